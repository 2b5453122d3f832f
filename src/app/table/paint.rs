//! Paints the table's entities where their poses say.

use bevy::prelude::{Children, Local, Query, Res};
use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::arrange::Arrangement;
use super::coin::{Coin, FLATTENING};
use super::motion::Pose;
use super::sync::Table;
use super::{Counter, HeapEntity, TableArea, grab, labels};
use crate::app::ui::pen::{Pen, Type};
use crate::app::ui::sheet::text_at;
use crate::app::ui::surface::{Surface, Surfaces};
use crate::app::ui::theme::{self, Weight};
use crate::app::view::Shown;
use crate::app::view::{Look, Token};

pub(super) fn paint_table(
    mut surfaces: Surfaces,
    (shown, area, table): (Res<Shown>, Res<TableArea>, Res<Table>),
    heaps: Query<(&HeapEntity, &Pose, Option<&Children>)>,
    counters: Query<(&Counter, &Pose)>,
    mut coin: Local<Option<Coin>>,
    mut grip: Local<grab::Grip>,
) {
    let (Some(scene), Some(arrangement)) = (shown.scene(), &table.arrangement) else {
        return;
    };
    let (mut surface, ui) = surfaces.open("table");
    surface.live = shown.dialog.is_none();
    let painter = ui.painter();
    if scene.covered {
        return paint_cover(&surface.pen, painter, area.0);
    }
    if scene.ring {
        paint_ring(painter, arrangement);
    }
    let pointed = grip.follow_pointer(&mut surface, &ui, scene, arrangement, area.0);

    let coin = Coin::at_size(&mut coin, ui.ctx(), arrangement.coin_width);
    let mut mesh = coin.mesh();
    let mut drawn: Vec<(Pos2, Pose, &Counter)> = Vec::new();
    for (heap, base, children) in &heaps {
        match children {
            Some(_) => coin.stamp_shadow(&mut mesh, base),
            None => paint_empty_place(painter, base),
        }
        for (counter, &pose) in counters.iter_many(children.into_iter().flatten()) {
            let under_pointer =
                pointed.is_some_and(|(key, kept)| key == heap.key && counter.piece.below >= kept);
            let warmed = under_pointer && counter.piece.look == Look::Plain;
            let tint = if warmed {
                pose.tint.lerp_to_gamma(egui::Color32::WHITE, 0.4)
            } else {
                pose.tint
            };
            drawn.push((
                (base.place + pose.place).to_pos2(),
                Pose { tint, ..pose },
                counter,
            ));
        }
    }
    // Lower counters first, so that each covers the face of the one beneath.
    drawn.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
    for (underside, pose, _) in &drawn {
        coin.stamp(&mut mesh, *underside, pose);
    }
    painter.add(mesh);

    let pen = &surface.pen;
    for (underside, pose, counter) in &drawn {
        painter.extend(labels::on_rim(
            pen,
            *underside,
            pose,
            &counter.piece,
            arrangement,
        ));
    }
    for (heap, stack) in scene.heaps.iter().zip(&arrangement.stacks) {
        painter.extend(labels::under_heap(pen, scene, heap, stack, arrangement));
        painter.extend(labels::beside_powers(pen, heap, stack, arrangement));
    }
    painter.extend(
        scene
            .caption
            .as_ref()
            .map(|text| labels::caption(pen, text, arrangement.caption)),
    );
    if let Some(token) = &scene.token {
        paint_token(&mut surface, &ui, token, arrangement);
    }
}

/// A ring where a heap stood.
fn paint_empty_place(painter: &Painter, base: &Pose) {
    let radii = vec2(0.5, FLATTENING) * base.width * 0.92;
    let line = Stroke::new(1.5, theme::faded(theme::CANCELLED, base.opacity));
    painter.add(Shape::ellipse_stroke(base.place.to_pos2(), radii, line));
}

fn paint_cover(pen: &Pen, painter: &Painter, area: Rect) {
    let cloth = area.shrink(pen.pick(24.0, 6.0));
    painter.rect(
        cloth,
        18.0,
        theme::PANEL,
        Stroke::new(1.5, theme::LINE),
        StrokeKind::Inside,
    );
    let words = pen.fitted(
        "The clock is paused",
        Type(pen.pick(26.0, 20.0), Weight::Bold),
        theme::QUIET,
        cloth.width(),
    );
    painter.add(text_at(cloth.center(), Align2::CENTER_CENTER, words));
}

/// A track that joins each heap to its neighbours.
fn paint_ring(painter: &Painter, arrangement: &Arrangement) {
    let bases: Vec<Pos2> = arrangement.stacks.iter().map(|stack| stack.base).collect();
    let track = Rect::from_points(&bases).expand2(vec2(arrangement.coin_width * 0.8, 0.0));
    if bases.len() > 2 {
        painter.rect_stroke(
            track,
            track.size().min_elem() * 0.4,
            Stroke::new(4.0, theme::CANCELLED),
            StrokeKind::Middle,
        );
    }
}

fn paint_token(surface: &mut Surface, ui: &Ui, token: &Token, arrangement: &Arrangement) {
    let radius = (arrangement.token.width() / 2.0 - 6.0).min(40.0);
    let ground = arrangement
        .stacks
        .last()
        .map_or(arrangement.token.center().y, |stack| stack.base.y);
    let lift = if token.picked { 14.0 } else { 0.0 };
    let beside = arrangement
        .stacks
        .iter()
        .map(|stack| stack.cell.right())
        .fold(0.0, f32::max);
    let centre = Pos2::new(
        beside + radius + 8.0,
        ground + arrangement.coin_width * FLATTENING - radius - lift,
    );
    let rect = Rect::from_center_size(centre, vec2(2.0, 2.0) * radius);
    let hovered = token
        .control
        .as_ref()
        .is_some_and(|control| surface.pressable(ui, rect, control).hovered);
    let (fill, ink) = match token {
        Token { spent: true, .. } => (theme::PANEL, theme::FAINT),
        Token { picked: true, .. } => (theme::PICKED, theme::GROUND),
        _ => (
            theme::place(1).lerp_to_gamma(theme::PICKED, if hovered { 0.5 } else { 0.0 }),
            theme::GROUND,
        ),
    };
    let painter = ui.painter();
    painter.circle_filled(
        centre + vec2(0.0, 3.0),
        radius,
        fill.lerp_to_gamma(theme::GROUND, 0.45),
    );
    painter.circle_filled(centre, radius, fill);
    painter.circle_stroke(
        centre,
        radius - 4.0,
        Stroke::new(1.2, fill.lerp_to_gamma(ink, 0.35)),
    );
    let text = if token.spent { "Spent" } else { &token.label };
    let words = surface
        .pen
        .fitted(text, Type(17.0, Weight::Bold), ink, radius * 1.5);
    painter.add(text_at(centre, Align2::CENTER_CENTER, words));
}
