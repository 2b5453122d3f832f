//! Each move's worth, on the rim of the counter that makes it.

use egui::{Pos2, vec2};

use crate::app::draw::Canvas;
use crate::app::table::coin::FLATTENING;
use crate::app::table::motion::Pose;
use crate::app::table::sign;

/// A counter's pose on the screen, how many lie below it, and whether its move wins.
pub(super) type Marked = (Pose, u64, bool);

pub(super) fn paint(canvas: &Canvas, marked: &[Marked]) {
    let palette = &canvas.theme.palette;
    let shown = || marked.iter().filter(|(pose, ..)| pose.opacity > 0.6);
    for (pose, ..) in shown().filter(|(.., wins)| !wins) {
        let radius = (pose.thickness * 0.24).clamp(1.5, 4.5);
        canvas.add(sign::losing(palette.on_counter, on_rim(pose, LEFT), radius));
    }
    // A tick may be taller than its counter, so it goes on top, and steps aside for a neighbour's.
    for (pose, below, _) in shown().filter(|(.., wins)| *wins) {
        let is_crowded = pose.thickness < 2.0 * sign::LEAST_RADIUS;
        let steps_aside = is_crowded && below % 2 == 1;
        let centre = on_rim(pose, if steps_aside { -LEFT } else { LEFT });
        let radius = (pose.thickness * 0.5).min(11.0);
        canvas.add(sign::winning(palette, centre, radius));
    }
}

/// Left of the rim's middle, which a red counter's dot or a block's number may have.
const LEFT: f32 = -0.5;

/// The point halfway up the rim, from -1 at its left end to 1 at its right.
fn on_rim(pose: &Pose, across: f32) -> Pos2 {
    let bulge = pose.width * FLATTENING * (1.0 - across * across).sqrt();
    let offset = vec2(across * pose.width / 2.0, bulge - pose.thickness / 2.0);
    (pose.place + offset).to_pos2()
}
