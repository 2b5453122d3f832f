//! Paints the heaps and their counters where their motions have got to.

use bevy::prelude::{Children, Has, If, Local, Query, Res};
use egui::{Order, Rect, Shape, pos2, vec2};

use super::arrange::{Arrangement, Arrangements};
use super::{Counter, HeapEntity, floor, grab, labels, marks};
use crate::app::draw::{Canvas, CanvasParam, faded};
use crate::app::table::coin::{Coin, FLATTENING};
use crate::app::table::panes::Panes;
use crate::app::table::{Leaving, Motion, sign};
use crate::app::view::{Look, Shown, Token};

pub(in crate::app::table) fn paint_heaps(
    (shown, panes, arrangements): (Res<Shown>, If<Res<Panes>>, If<Res<Arrangements>>),
    heaps: Query<(&HeapEntity, &Motion, Option<&Children>)>,
    counters: Query<(&Counter, &Motion, Has<Leaving>)>,
    mut param: CanvasParam,
    mut coin: Local<Option<Coin>>,
    mut drag: Local<Option<grab::Drag>>,
) {
    let Some(scene) = shown
        .scene()
        .filter(|scene| !scene.covered && !heaps.is_empty())
    else {
        return;
    };
    let canvas = &mut param.open("heaps", Order::Background);
    let (palette, boards) = (&canvas.theme.palette, || {
        scene.boards().iter().zip(&arrangements.0.0)
    });
    let (mut hovered, mut earlier, mut widest) = (None, drag.take(), 0.0);
    for ((board, arrangement), &area) in boards()
        .zip(&panes.floors)
        .filter(|it| !it.0.0.heaps.is_empty())
    {
        floor::paint(canvas, board, arrangement);
        hovered = grab::follow_pointer(canvas, board, arrangement, area, &mut earlier, &mut drag)
            .or(hovered);
        widest = arrangement.scale.coin_width.max(widest);
    }

    let coin = Coin::cached(&mut coin, canvas.theme, widest);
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
        let mut in_scene =
            boards().flat_map(|(board, it)| board.heaps.iter().map(|shown| (shown, it.scale)));
        let in_scene = in_scene.find(|(shown, _)| shown.key == heap.key);
        let worths = in_scene.map_or(&[][..], |(shown, _)| &shown.worths);
        let single = in_scene.map_or(0.0, |(_, scale)| scale.thickness);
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
            posed.push((counter, pose, single));
        }
    }
    // Lower counters go first, so that each covers the face of the one beneath.
    posed.sort_by(|(_, a, _), (_, b, _)| b.place.y.total_cmp(&a.place.y));
    for (_, pose, _) in &posed {
        coin.stamp(&mut mesh, palette, pose);
    }
    canvas.add(mesh);

    for (counter, pose, single) in &posed {
        labels::paint_on_rim(canvas, counter, pose, *single);
    }
    for (board, arrangement) in boards() {
        for (heap, stack) in board.heaps.iter().zip(&arrangement.stacks) {
            labels::paint_size(canvas, board, heap, stack.cell, arrangement.scale);
            labels::paint_powers(canvas, stack, arrangement);
        }
        if let Some(token) = &board.token {
            paint_token(canvas, token, arrangement);
        }
    }
    marks::paint(canvas, &marked);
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
