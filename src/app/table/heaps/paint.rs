//! Paints the heaps and their counters where their motions have got to.

use bevy::prelude::{Children, Has, If, Local, Query, Res};
use egui::{Order, Shape, vec2};

use super::arrange::Arrangements;
use super::{Counter, HeapEntity, floor, grab, labels, marks, token};
use crate::app::draw::{CanvasParam, faded};
use crate::app::table::coin::{Coin, FLATTENING};
use crate::app::table::panes::Panes;
use crate::app::table::{Leaving, Motion};
use crate::app::view::{Look, Shown};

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
        if heap.size > 0 {
            coin.stamp_shadow(&mut mesh, &base);
        }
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
                pose.place.y -= (single * 0.35).min(6.0);
            }
            let worth = worths.iter().find(|(below, _)| *below == counter.below);
            if let Some(&(below, wins)) = worth.filter(|_| !is_leaving) {
                // A tick can be taller than a thin counter, so the counter's own colour points it out.
                if wins && counter.look == Look::Plain {
                    pose.tint = pose.tint.lerp_to_gamma(palette.right, 0.75);
                }
                marked.push((pose, below, wins));
            }
            posed.push((counter, pose, single, is_leaving));
        }
    }
    // Lower counters go first, so that each covers the face of the one beneath. Those that are
    // leaving pass in front of the other heaps.
    posed.sort_by(|a, b| a.3.cmp(&b.3).then(b.1.place.y.total_cmp(&a.1.place.y)));
    for (_, pose, ..) in &posed {
        coin.stamp(&mut mesh, palette, pose);
    }
    // A counter in the air stays off the caption and the heading.
    canvas.ui.painter_at(panes.table().expand(3.0)).add(mesh);

    for (counter, pose, single, _) in &posed {
        labels::paint_on_rim(canvas, counter, pose, *single);
    }
    for (board, arrangement) in boards() {
        for (heap, stack) in board.heaps.iter().zip(&arrangement.stacks) {
            labels::paint_size(canvas, board, heap, stack.cell, arrangement.scale);
            labels::paint_powers(canvas, stack, arrangement);
        }
        if let Some(token) = &board.token {
            token::paint(canvas, token, arrangement);
        }
    }
    marks::paint(canvas, &marked);
}
