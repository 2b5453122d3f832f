//! What heaps stand on, where that is more than the bare table: a ring, stairs or a graph.

use egui::{Pos2, Rect, Shape, StrokeKind, vec2};

use super::arrange::Arrangement;
use crate::app::draw::Canvas;
use crate::app::view::{Floor, Scene};

pub(super) fn paint(canvas: &Canvas, scene: &Scene, arrangement: &Arrangement) {
    match &scene.floor {
        Floor::Graph(drawing) => super::graph::paint(canvas, drawing, arrangement),
        Floor::Ring if scene.heaps.len() > 2 => paint_ring(canvas, arrangement),
        Floor::Stairs => paint_stairs(canvas, arrangement),
        _ => {}
    }
}

/// A track that joins each heap to its neighbours.
fn paint_ring(canvas: &Canvas, arrangement: &Arrangement) {
    let bases: Vec<Pos2> = arrangement.stacks.iter().map(|stack| stack.base).collect();
    let track = Rect::from_points(&bases).expand2(vec2(arrangement.scale.coin_width * 0.8, 0.0));
    let radius = track.size().min_elem() * 0.4;
    let line = (2.5, canvas.theme.palette.faint);
    canvas.add(Shape::rect_stroke(track, radius, line, StrokeKind::Middle));
}

/// A tread under each heap, and a riser from that to the ground.
fn paint_stairs(canvas: &Canvas, arrangement: &Arrangement) {
    let (palette, depth) = (&canvas.theme.palette, arrangement.scale.half_face() + 3.0);
    for stack in &arrangement.stacks {
        let step = stack
            .cell
            .with_min_y(stack.base.y - depth)
            .shrink2(vec2(0.5, 0.0));
        canvas.add(Shape::rect_filled(step, 3.0, palette.raised));
        canvas.add(Shape::rect_filled(
            step.with_max_y(stack.base.y + depth),
            3.0,
            palette.cancelled,
        ));
    }
}
