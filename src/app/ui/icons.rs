//! Small signs, drawn as strokes so that they are sharp at any size.

use egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};

use crate::app::draw::Palette;
use crate::app::view::{Icon, Mark};

/// Points given from -1 to 1, scaled to `radius` around `centre`.
fn path(centre: Pos2, radius: f32, points: &[(f32, f32)]) -> Vec<Pos2> {
    let place = |&(x, y): &(f32, f32)| centre + vec2(x, y) * radius;
    points.iter().map(place).collect()
}

/// The points of an arc. Its angles are in turns, clockwise from the right.
fn arc(from: f32, to: f32, radius: f32, (x, y): (f32, f32)) -> Vec<(f32, f32)> {
    let angle = |step: u8| std::f32::consts::TAU * egui::lerp(from..=to, f32::from(step) / 16.0);
    let point = |angle: f32| (x + radius * angle.cos(), y + radius * angle.sin());
    (0..=16).map(angle).map(point).collect()
}

pub(super) fn icon(icon: Icon, centre: Pos2, colour: Color32) -> Shape {
    let stroke = Stroke::new(2.0, colour);
    let line = |points: &[_]| Shape::line(path(centre, 8.0, points), stroke);
    let solid = |points| Shape::convex_polygon(path(centre, 8.0, points), colour, Stroke::NONE);
    let bar = |x: f32| {
        let rect = Rect::from_center_size(centre + vec2(x * 8.0, 0.0), vec2(4.0, 15.0));
        Shape::rect_filled(rect, 1.0, colour)
    };
    let facing = |side: f32, points: &[(f32, f32)]| {
        line(
            &points
                .iter()
                .map(|&(x, y)| (x * side, y))
                .collect::<Vec<_>>(),
        )
    };
    let turning = |side: f32| {
        let bend = arc(-0.25, 0.25, 0.7, (0.3, 0.25));
        let hook = [vec![(-1.0, -0.45)], bend, vec![(-0.3, 0.95)]].concat();
        let head = [(-0.45, -1.0), (-1.0, -0.45), (-0.45, 0.1)];
        vec![facing(side, &hook), facing(side, &head)]
    };
    let magnifier = || {
        let lens = line(&arc(0.0, 1.0, 0.95, (-0.2, -0.2)));
        let handle = line(&[(0.5, 0.5), (1.2, 1.2)]);
        vec![lens, handle, line(&[(-0.65, -0.2), (0.25, -0.2)])]
    };
    let ring = |side: f32| {
        let bend = arc(-0.25, 0.25, 0.6, (0.65, 0.0));
        let half = [vec![(0.2, -0.6)], bend, vec![(0.2, 0.6)]].concat();
        facing(side, &half)
    };
    Shape::Vec(match icon {
        Icon::Minus => vec![line(&[(-0.9, 0.0), (0.9, 0.0)])],
        Icon::Plus => vec![
            line(&[(-0.9, 0.0), (0.9, 0.0)]),
            line(&[(0.0, -0.9), (0.0, 0.9)]),
        ],
        Icon::Close => vec![cross(centre, 6.5, colour)],
        Icon::StepBack => vec![line(&[(0.4, -0.9), (-0.5, 0.0), (0.4, 0.9)])],
        Icon::StepOn => vec![line(&[(-0.4, -0.9), (0.5, 0.0), (-0.4, 0.9)])],
        Icon::Replay => vec![
            line(&arc(-0.42, 0.42, 0.95, (0.0, 0.0))),
            line(&[(-1.0, -1.1), (-1.0, -0.35), (-0.25, -0.35)]),
        ],
        Icon::Play => vec![solid(&[(-0.6, -1.0), (1.0, 0.0), (-0.6, 1.0)])],
        Icon::Pause => vec![bar(-0.45), bar(0.45)],
        Icon::SkipToEnd => vec![
            solid(&[(-0.85, -0.9), (0.5, 0.0), (-0.85, 0.9)]),
            line(&[(0.8, -0.9), (0.8, 0.9)]),
        ],
        Icon::ZoomOut => magnifier(),
        Icon::ZoomIn => [magnifier(), vec![line(&[(-0.2, -0.65), (-0.2, 0.25)])]].concat(),
        Icon::Help => vec![
            line(
                &[
                    arc(-0.5, 0.16, 0.55, (0.0, -0.5)),
                    vec![(0.0, 0.2), (0.0, 0.45)],
                ]
                .concat(),
            ),
            Shape::circle_filled(centre + vec2(0.0, 7.5), 1.4, colour),
        ],
        Icon::Link => vec![ring(1.0), ring(-1.0), line(&[(-0.55, 0.0), (0.55, 0.0)])],
        Icon::Undo => turning(1.0),
        Icon::Redo => turning(-1.0),
    })
}

pub(super) fn cross(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let stroke = Stroke::new((radius * 0.36).max(1.8), colour);
    let diagonal = |slope: f32| path(centre, radius, &[(-1.0, -slope), (1.0, slope)]);
    let lines = [1.0, -1.0].map(|slope| Shape::line(diagonal(slope), stroke));
    Shape::Vec(lines.into())
}

pub(super) fn tick(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let points = path(centre, radius, &[(-1.15, 0.1), (-0.35, 0.9), (1.2, -0.9)]);
    Shape::line(points, Stroke::new(radius * 0.4, colour))
}

/// The sign for one answer. Each kind differs in shape as well as colour.
pub(super) fn mark(palette: &Palette, mark: Mark, centre: Pos2, radius: f32) -> Shape {
    let square = Rect::from_center_size(centre, vec2(1.6, 1.6) * radius);
    match mark {
        Mark::Right => Shape::circle_filled(centre, radius, palette.right),
        Mark::Wrong => cross(centre, radius * 0.85, palette.wrong),
        Mark::Hidden => Shape::rect_filled(square, 2.0, palette.quiet),
        Mark::Empty => Shape::circle_stroke(centre, radius - 0.7, (1.3, palette.faint)),
    }
}
