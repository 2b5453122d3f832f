//! The shapes of a skittle, a turtle and a block.

use egui::emath::Rot2;
use egui::{Color32, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::draw::{Palette, faded};
use crate::app::table::motion::Pose;

/// A skittle's half width at each height, as shares of its height.
const PROFILE: [(f32, f32); 15] = [
    (0.0, 0.1),
    (0.06, 0.135),
    (0.16, 0.17),
    (0.28, 0.185),
    (0.4, 0.17),
    (0.5, 0.13),
    (0.58, 0.09),
    (0.65, 0.07),
    (0.71, 0.068),
    (0.78, 0.085),
    (0.85, 0.105),
    (0.91, 0.103),
    (0.96, 0.075),
    (0.99, 0.04),
    (1.0, 0.0),
];
/// The stretch of the profile that the band round its neck covers.
const NECK: usize = 7;

/// A skittle that has lost height is toppling, and is drawn at full `height` and leaning.
pub(super) fn skittle(palette: &Palette, pose: &Pose, height: f32) -> Shape {
    let lean = Rot2::from_angle((1.0 - pose.thickness / height).max(0.0) * 1.6);
    let at = |(up, across): (f32, f32)| (pose.place + lean * vec2(across, -up) * height).to_pos2();
    let ink = |colour: Color32| faded(colour, pose.opacity);
    let shaded = pose.tint.lerp_to_gamma(palette.shadow, 0.22);
    let mut shapes = vec![Shape::ellipse_filled(
        pose.place.to_pos2(),
        vec2(0.2, 0.05) * height,
        faded(palette.shadow, 0.3 * pose.opacity),
    )];
    // The outline is concave, so it is filled a slice at a time, and each overlaps the next.
    let slices = |from: f32, to: f32, tint: Color32| {
        PROFILE.windows(2).enumerate().map(move |(index, ends)| {
            let ((low, wide), (high, narrow)) = (ends[0], ends[1]);
            let low = (low - 0.012).max(0.0);
            let corners = [
                (low, wide * from),
                (high, narrow * from),
                (high, narrow * to),
                (low, wide * to),
            ];
            let fill = if index == NECK {
                tint.lerp_to_gamma(palette.red_counter, 0.85)
            } else {
                tint
            };
            Shape::convex_polygon(corners.map(at).into(), ink(fill), Stroke::NONE)
        })
    };
    shapes.extend(slices(-1.0, 1.0, shaded));
    shapes.extend(slices(-0.92, 0.45, pose.tint));
    shapes.extend(slices(
        -0.6,
        -0.25,
        pose.tint.lerp_to_gamma(palette.shine, 0.45),
    ));
    Shape::Vec(shapes)
}

/// A turtle from the side. As it turns over, it flattens and comes back the other way up.
pub(super) fn turtle(palette: &Palette, pose: &Pose) -> Shape {
    let up = 2.0 * pose.thickness - 1.0;
    let scale = vec2(1.0, -up) * pose.width;
    let at = |x: f32, y: f32| (pose.place + vec2(x - 0.05, y - 0.1) * scale).to_pos2();
    let ink = |share: f32| faded(pose.tint.lerp_to_gamma(palette.shadow, share), pose.opacity);
    let blob = |x, y, size: Vec2, fill| Shape::ellipse_filled(at(x, y), size * scale.abs(), fill);
    let dome = |size: f32, fill| {
        let rim = (0..=12).map(|step| Vec2::angled(step as f32 * std::f32::consts::PI / 12.0));
        let mut rim: Vec<_> = rim
            .map(|it| at(it.x * 0.42 * size, it.y * 0.46 * size))
            .collect();
        // egui smooths the edge of a polygon only if its corners run clockwise.
        if up > 0.0 {
            rim.reverse();
        }
        Shape::convex_polygon(rim, fill, Stroke::NONE)
    };
    let seam = |x: f32| {
        Shape::line_segment(
            [at(x, 0.02), at(x * 0.55, 0.4)],
            (pose.width * 0.035, ink(0.35)),
        )
    };
    Shape::Vec(vec![
        blob(-0.24, -0.1, vec2(0.085, 0.15), ink(0.3)),
        blob(0.22, -0.1, vec2(0.085, 0.15), ink(0.3)),
        blob(0.47, 0.1, vec2(0.14, 0.115), ink(0.2)),
        blob(0.51, 0.13, Vec2::splat(0.025), ink(0.9)),
        dome(1.0, ink(0.35)),
        dome(0.9, ink(0.0)),
        seam(-0.17),
        seam(0.17),
    ])
}

/// A red tile with a cross on it.
pub(super) fn block(palette: &Palette, pose: &Pose) -> Shape {
    let tile = Rect::from_center_size(pose.place.to_pos2(), Vec2::splat(pose.width));
    let (cross, stroke) = (
        tile.shrink(pose.width * 0.28),
        (pose.width * 0.11, faded(palette.on_brass, pose.opacity)),
    );
    Shape::Vec(vec![
        Shape::rect_filled(tile, pose.width * 0.18, faded(pose.tint, pose.opacity)),
        Shape::line_segment([cross.left_top(), cross.right_bottom()], stroke),
        Shape::line_segment([cross.left_bottom(), cross.right_top()], stroke),
    ])
}
