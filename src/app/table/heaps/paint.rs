//! Paints the heaps and their counters where their motions have got to.

use bevy::prelude::{Children, Has, If, Local, Query, Res};
use egui::{Order, Pos2, Rect, Shape, StrokeKind, pos2, vec2};

use super::arrange::Arrangement;
use super::coin::{Coin, FLATTENING};
use super::{Counter, HeapEntity, grab, labels, marks};
use crate::app::draw::{Canvas, CanvasParam, StageArea, faded, panel};
use crate::app::table::{Leaving, Motion, caption, sign};
use crate::app::view::Shown;
use crate::app::view::{Look, Token};

pub(super) fn paint_heaps(
    (shown, area, arrangement): (Res<Shown>, Res<StageArea>, If<Res<Arrangement>>),
    heaps: Query<(&HeapEntity, &Motion, Option<&Children>)>,
    counters: Query<(&Counter, &Motion, Has<Leaving>)>,
    mut param: CanvasParam,
    mut coin: Local<Option<Coin>>,
    mut drag: Local<Option<grab::Drag>>,
) {
    let Some(scene) = shown.scene() else { return };
    let canvas = &mut param.open("heaps", Order::Background);
    let (palette, scale) = (&canvas.theme.palette, arrangement.scale);
    if scene.covered {
        return paint_cover(canvas, area.0);
    }
    if scene.ring && scene.heaps.len() > 2 {
        paint_ring(canvas, &arrangement);
    }
    let hovered = grab::follow_pointer(canvas, scene, &arrangement, area.0, &mut drag);

    let coin = Coin::cached(&mut coin, canvas.theme, scale.coin_width);
    let mut mesh = coin.mesh();
    let (mut posed, mut marked) = (Vec::new(), Vec::new());
    for (heap, motion, children) in &heaps {
        let base = motion.pose();
        let Some(children) = children else {
            // An empty heap leaves a ring where it stood.
            let radii = vec2(0.5, FLATTENING) * base.width * 0.92;
            let line = (1.5, faded(palette.cancelled, base.opacity));
            canvas.add(Shape::ellipse_stroke(base.place.to_pos2(), radii, line));
            continue;
        };
        coin.stamp_shadow(&mut mesh, &base);
        let in_scene = scene.heaps.iter().find(|shown| shown.key == heap.key);
        let worths = in_scene.map_or(&[][..], |shown| &shown.worths);
        for (counter, motion, is_leaving) in counters.iter_many(children) {
            let mut pose = motion.pose().shifted(base.place);
            let would_go = |(key, left)| key == heap.key && counter.below >= left;
            if counter.look == Look::Plain && hovered.is_some_and(would_go) {
                pose.tint = pose.tint.lerp_to_gamma(palette.shine, 0.4);
            }
            let worth = worths.iter().find(|(below, _)| *below == counter.below);
            if let Some(&(below, wins)) = worth.filter(|_| !is_leaving) {
                // A tick can be taller than a thin counter, so the counter's own colour points it out.
                if wins && counter.look == Look::Plain {
                    pose.tint = pose.tint.lerp_to_gamma(palette.right, 0.75);
                }
                marked.push((pose, below, wins));
            }
            posed.push((counter, pose));
        }
    }
    // Lower counters go first, so that each covers the face of the one beneath.
    posed.sort_by(|(_, a), (_, b)| b.place.y.total_cmp(&a.place.y));
    for (_, pose) in &posed {
        coin.stamp(&mut mesh, palette, pose);
    }
    canvas.add(mesh);

    for (counter, pose) in &posed {
        labels::paint_on_rim(canvas, counter, pose, scale);
    }
    for (heap, stack) in scene.heaps.iter().zip(&arrangement.stacks) {
        labels::paint_size(canvas, scene, heap, stack.cell, scale);
        labels::paint_powers(canvas, stack, &arrangement);
    }
    marks::paint(canvas, &marked);
    caption::paint(canvas, arrangement.caption, &scene.caption);
    if let Some(token) = &scene.token {
        paint_token(canvas, token, &arrangement);
    }
}

fn paint_cover(canvas: &Canvas, area: Rect) {
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    let cloth = area.shrink(theme.by_screen(24.0, 6.0));
    let font = theme.font(theme.by_screen(26.0, 20.0)).bold().quiet();
    let words = font.fitted("The clock is paused", cloth.width());
    canvas.add(panel(cloth, 18.0, palette.panel, (1.5, palette.line)));
    canvas.add(words.centred_on(cloth.center()));
}

/// A track that joins each heap to its neighbours.
fn paint_ring(canvas: &Canvas, arrangement: &Arrangement) {
    let bases: Vec<Pos2> = arrangement.stacks.iter().map(|stack| stack.base).collect();
    let track = Rect::from_points(&bases).expand2(vec2(arrangement.scale.coin_width * 0.8, 0.0));
    let radius = track.size().min_elem() * 0.4;
    let line = (2.5, canvas.theme.palette.faint);
    canvas.add(Shape::rect_stroke(track, radius, line, StrokeKind::Middle));
}

/// A round marker that stands on the right of the heaps.
fn paint_token(canvas: &mut Canvas, token: &Token, arrangement: &Arrangement) {
    let (palette, stacks) = (&canvas.theme.palette, &arrangement.stacks);
    let radius = (arrangement.token.width() / 2.0 - 6.0).min(40.0);
    let left = stacks.iter().map(|s| s.cell.right()).fold(0.0, f32::max);
    let floor = stacks.last().map_or(arrangement.token.center(), |s| s.base);
    let lift = if token.picked { 14.0 } else { 0.0 };
    let bottom = floor.y + arrangement.scale.half_face() - lift;
    let centre = pos2(left + radius + 8.0, bottom - radius);
    let rect = Rect::from_center_size(centre, vec2(2.0, 2.0) * radius);
    let pointer = token.control.as_ref().map(|c| canvas.pressable(rect, c));
    let glow = pointer.and_then(|p| p.hover).map_or(0.0, |_| 0.5);
    let resting = palette.place(1).lerp_to_gamma(palette.picked_counter, glow);
    let (text, fill, ink) = match token {
        Token { spent: true, .. } => ("Spent", palette.panel, palette.faint),
        Token { picked: true, .. } => (&*token.label, palette.picked_counter, palette.on_brass),
        _ => (&*token.label, resting, palette.on_brass),
    };
    let (painter, rim) = (
        canvas.ui.painter(),
        fill.lerp_to_gamma(palette.on_brass, 0.45),
    );
    painter.circle_filled(centre + vec2(0.0, 3.0), radius, rim);
    painter.circle_filled(centre, radius, fill);
    painter.circle_stroke(centre, radius - 4.0, (1.2, fill.lerp_to_gamma(ink, 0.35)));
    let font = canvas.theme.font(17.0).bold().ink(ink);
    canvas.add(font.fitted(text, radius * 1.5).centred_on(centre));
    let above = centre - vec2(0.0, radius + 14.0);
    match token.wins {
        Some(true) => canvas.add(sign::winning(palette, above, 10.0)),
        Some(false) => canvas.add(sign::losing(palette.wrong, above, 5.0)),
        None => {}
    }
}
