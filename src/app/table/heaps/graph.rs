//! The graph that heaps stand on, and the marker that walks along it.

use bevy::prelude::*;
use egui::{Order, Pos2, Shape, Stroke, vec2};

use super::arrange::{Arrangement, Arrangements};
use crate::app::draw::{Canvas, CanvasParam, Theme, faded};
use crate::app::table::Leaving;
use crate::app::table::motion::{Motion, Path, Pose};
use crate::app::view::{Floor, Shown};
use crate::model::play::GraphDrawing;

#[derive(Component, PartialEq)]
pub(super) struct Marker {
    board: usize,
    vertex: usize,
}

fn vertex_radius(arrangement: &Arrangement) -> f32 {
    (arrangement.scale.coin_width * 0.26).clamp(9.0, 18.0)
}

pub(super) fn paint(canvas: &Canvas, drawing: &GraphDrawing, arrangement: &Arrangement) {
    let (palette, graph) = (&canvas.theme.palette, &drawing.graph);
    for &[from, to] in &graph.links {
        if graph.directed {
            paint_arc(
                canvas,
                [from, to],
                graph.link(to, from).is_some(),
                arrangement,
            );
            continue;
        }
        let is_open = [Some(from), Some(to)].contains(&drawing.marker);
        let stroke = if is_open {
            (3.5, palette.picked)
        } else {
            (2.5, palette.cancelled)
        };
        canvas.add(Shape::line_segment(
            [from, to].map(|end| arrangement.vertices[end]),
            stroke,
        ));
    }
    let radius = vertex_radius(arrangement);
    for (vertex, &centre) in arrangement
        .vertices
        .iter()
        .enumerate()
        .filter(|_| !graph.directed)
    {
        canvas.add(Shape::circle_filled(centre, radius, palette.raised));
        canvas.add(Shape::circle_stroke(
            centre,
            radius,
            (1.5, palette.cancelled),
        ));
        let font = canvas.theme.exact_font(radius * 1.25).medium();
        canvas.add(font.line(&graph.vertex_name(vertex)).centred_on(centre));
    }
}

/// An arrow from the edge of one heap's cell to the next. Two opposite ones keep to their own sides.
fn paint_arc(canvas: &Canvas, ends: [usize; 2], has_twin: bool, arrangement: &Arrangement) {
    let [from, to] = ends.map(|end| arrangement.stacks[end].cell);
    let along = (to.center() - from.center()).normalized();
    let clear = (from.size() * 0.46 / along.abs().max(vec2(0.01, 0.01))).min_elem();
    let (aside, ink) = (along.rot90(), canvas.theme.palette.faint);
    let shift = aside * if has_twin { 8.0 } else { 0.0 };
    let (tail, tip): (Pos2, Pos2) = (
        from.center() + along * clear + shift,
        to.center() - along * clear + shift,
    );
    let neck = tip - along * 11.0;
    canvas.add(Shape::line_segment([tail, neck], (2.5, ink)));
    canvas.add(Shape::convex_polygon(
        vec![tip, neck - aside * 6.5, neck + aside * 6.5],
        ink,
        Stroke::NONE,
    ));
}

pub(super) fn place_markers(
    mut commands: Commands,
    (shown, theme, arrangements): (Res<Shown>, Res<Theme>, If<Res<Arrangements>>),
    markers: Query<(Entity, &Marker, &Motion), Without<Leaving>>,
) {
    let boards = shown.scene().map_or(&[][..], |scene| scene.boards());
    let mut unclaimed: Vec<_> = markers.iter().collect();
    for (board, (scene, arrangement)) in boards.iter().zip(&arrangements.0.0).enumerate() {
        let Floor::Graph(GraphDrawing {
            marker: Some(vertex),
            ..
        }) = scene.floor
        else {
            continue;
        };
        let Some(place) = arrangement.vertices.get(vertex) else {
            continue;
        };
        let pose = Pose::flat(
            place.to_vec2(),
            vertex_radius(arrangement) + 2.0,
            theme.palette.picked,
        );
        let marker = Marker { board, vertex };
        match unclaimed.extract_if(.., |it| it.1.board == board).next() {
            Some((entity, old, motion)) if *old == marker => {
                _ = commands.entity(entity).insert(motion.redirected(pose))
            }
            Some((entity, _, motion)) => {
                _ = commands
                    .entity(entity)
                    .insert((marker, Motion::new(motion.pose(), pose, Path::Slide)))
            }
            None => _ = commands.spawn((marker, Motion::fade_in(pose))),
        }
    }
    for (entity, _, motion) in unclaimed {
        commands.entity(entity).insert((Leaving, motion.fade_out()));
    }
}

/// A marker's width is its radius.
pub(super) fn paint_markers(
    shown: Res<Shown>,
    markers: Query<(&Marker, &Motion)>,
    mut param: CanvasParam,
) {
    if markers.is_empty() || shown.scene().is_none_or(|scene| scene.covered) {
        return;
    }
    let canvas = param.open("markers", Order::Background);
    for (marker, motion) in &markers {
        let (pose, theme) = (motion.pose(), canvas.theme);
        canvas.add(Shape::circle_filled(
            pose.place.to_pos2(),
            pose.width,
            faded(pose.tint, pose.opacity),
        ));
        let font = theme
            .exact_font(pose.width * 1.15)
            .bold()
            .ink(faded(theme.palette.on_accent, pose.opacity));
        canvas.add(
            font.line(&marker.vertex.to_string())
                .centred_on(pose.place.to_pos2()),
        );
    }
}
