//! Small signs, drawn as strokes so that they are sharp at any size.

use egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};

use super::theme;
use crate::app::view::{Icon, Mark};

/// Points run from -1 to 1 across `radius`.
fn path(centre: Pos2, radius: f32, points: &[(f32, f32)]) -> Vec<Pos2> {
    points
        .iter()
        .map(|&(x, y)| centre + vec2(x, y) * radius)
        .collect()
}

/// From one angle to another, in turns clockwise from the right.
fn arc(from: f32, to: f32, radius: f32, (x, y): (f32, f32)) -> Vec<(f32, f32)> {
    let angles = (0..=16u8)
        .map(|step| std::f32::consts::TAU * egui::lerp(from..=to, f32::from(step) / 16.0));
    angles
        .map(|angle| (x + radius * angle.cos(), y + radius * angle.sin()))
        .collect()
}

pub(super) fn icon(icon: Icon, centre: Pos2, colour: Color32) -> Shape {
    let line =
        |points: &[(f32, f32)]| Shape::line(path(centre, 8.0, points), Stroke::new(2.0, colour));
    let solid = |points: &[(f32, f32)]| {
        Shape::convex_polygon(path(centre, 8.0, points), colour, Stroke::NONE)
    };
    let turning = |side: f32| {
        let hook = [
            vec![(-1.0, -0.45)],
            arc(-0.25, 0.25, 0.7, (0.3, 0.25)),
            vec![(-0.3, 0.95)],
        ]
        .concat();
        let head = vec![(-0.45, -1.0), (-1.0, -0.45), (-0.45, 0.1)];
        [hook, head]
            .map(|part| line(&part.iter().map(|&(x, y)| (x * side, y)).collect::<Vec<_>>()))
            .into()
    };
    let magnifier = || {
        let lens = line(&arc(0.0, 1.0, 0.95, (-0.2, -0.2)));
        vec![
            lens,
            line(&[(0.5, 0.5), (1.2, 1.2)]),
            line(&[(-0.65, -0.2), (0.25, -0.2)]),
        ]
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
        Icon::Pause => [-0.45, 0.45]
            .map(|x| {
                Shape::rect_filled(
                    Rect::from_center_size(centre + vec2(x * 8.0, 0.0), vec2(4.0, 15.0)),
                    1.0,
                    colour,
                )
            })
            .into(),
        Icon::SkipToEnd => vec![
            solid(&[(-0.85, -0.9), (0.5, 0.0), (-0.85, 0.9)]),
            line(&[(0.8, -0.9), (0.8, 0.9)]),
        ],
        Icon::ZoomOut => magnifier(),
        Icon::ZoomIn => [magnifier(), vec![line(&[(-0.2, -0.65), (-0.2, 0.25)])]].concat(),
        Icon::Help | Icon::Link => vec![],
        Icon::Undo => turning(1.0),
        Icon::Redo => turning(-1.0),
    })
}

pub(super) fn cross(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    let stroke = Stroke::new((radius * 0.36).max(1.8), colour);
    let diagonal = |slope: f32| {
        Shape::line(
            path(centre, radius, &[(-1.0, -slope), (1.0, slope)]),
            stroke,
        )
    };
    Shape::Vec(vec![diagonal(1.0), diagonal(-1.0)])
}

pub(super) fn tick(centre: Pos2, radius: f32, colour: Color32) -> Shape {
    Shape::line(
        path(centre, radius, &[(-1.15, 0.1), (-0.35, 0.9), (1.2, -0.9)]),
        Stroke::new(radius * 0.4, colour),
    )
}

/// Each kind differs in shape as well as colour.
pub(super) fn mark(mark: Mark, centre: Pos2, radius: f32) -> Shape {
    match mark {
        Mark::Right => Shape::circle_filled(centre, radius, theme::RIGHT),
        Mark::Wrong => cross(centre, radius * 0.85, theme::WRONG),
        Mark::Hidden => Shape::rect_filled(
            Rect::from_center_size(centre, vec2(1.6, 1.6) * radius),
            2.0,
            theme::QUIET,
        ),
        Mark::Empty => Shape::circle_stroke(centre, radius - 0.7, Stroke::new(1.3, theme::FAINT)),
    }
}
