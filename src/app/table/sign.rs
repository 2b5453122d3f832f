//! The signs for a move's worth. They differ in shape and size as well as colour.

use egui::{Color32, Pos2, Shape, vec2};

use crate::app::draw::Palette;

/// The least radius at which a tick can be made out on a phone.
pub(super) const LEAST_RADIUS: f32 = 7.5;

/// A tick on a disc, for a move that wins.
pub(super) fn winning(palette: &Palette, centre: Pos2, radius: f32) -> Shape {
    let radius = radius.max(LEAST_RADIUS);
    let tick = [(-0.48, 0.04), (-0.14, 0.38), (0.5, -0.36)];
    let tick = tick.map(|(x, y)| centre + vec2(x, y) * radius);
    Shape::Vec(vec![
        Shape::circle_filled(centre, radius + 1.5, palette.ground),
        Shape::circle_filled(centre, radius, palette.right),
        Shape::line(tick.into(), (radius * 0.24, palette.ground)),
    ])
}

/// A bare cross, for a move that loses. Most do, so it is the quieter sign.
pub(super) fn losing(ink: Color32, centre: Pos2, radius: f32) -> Shape {
    let stroke = ((radius * 0.4).clamp(1.0, 2.2), ink);
    let diagonal = |slope: f32| {
        let reach = vec2(radius, radius * slope);
        Shape::line_segment([centre - reach, centre + reach], stroke)
    };
    Shape::Vec(vec![diagonal(1.0), diagonal(-1.0)])
}
