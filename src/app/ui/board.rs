//! Draws a [`Board`], and lets a pointer choose a square.

use std::time::Duration;

use bevy::math::curve::{Curve, EaseFunction};
use egui::{
    Align, Align2, CursorIcon, Id, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::pen::{Pen, Type};
use super::sheet::text_at;
use super::surface::Surface;
use super::theme::{self, Weight};
use crate::app::view::Setter;
use crate::app::view::{Board, MOVE_TIME, Square};

const LARGEST_SQUARE: f32 = 64.0;
/// Room for the numbers along the left and the bottom.
const MARGIN: f32 = 26.0;
/// On small squares, a touch this near to one within reach means that one.
const FINGER: f32 = 16.0;

/// Where the squares are on the screen.
#[derive(Clone, Copy)]
struct Grid {
    frame: Rect,
    side: f32,
    corner: Square,
}

/// The queen's last move, in squares, kept from frame to frame.
#[derive(Clone, Copy, Default)]
struct Glide {
    deal: u64,
    from: Vec2,
    to: Vec2,
    start: Duration,
}

pub(super) fn draw(surface: &mut Surface, ui: &mut Ui, mut area: Rect, board: &Board) {
    let painter = ui.painter().clone();
    if let Some(caption) = &board.caption {
        let pen = &surface.pen;
        let height = pen.pick(56.0, 42.0) * pen.text_scale;
        let (band, rest) = area.split_top_bottom_at_y(area.top() + height);
        let style = Type(pen.pick(20.0, 16.0), Weight::Medium);
        let words = pen.wrapped(caption, style, theme::TEXT, band.width(), Align::Center);
        painter.add(text_at(band.center(), Align2::CENTER_CENTER, words));
        area = rest;
    }
    let grid = Grid::fitting(area, board.corner);
    paint_squares(&painter, grid, board);
    paint_numbers(&painter, &surface.pen, grid, board);
    let pointed = (board.grab.as_ref().filter(|_| surface.live))
        .and_then(|grab| follow_pointer(surface, ui, grid, board, grab));
    if let Some(square) = pointed {
        let ring = Stroke::new(1.5, theme::PICKED);
        painter.rect_stroke(grid.square(square), 3.0, ring, StrokeKind::Inside);
    }
    if let Some(aim) = board.aim {
        paint_aim(&painter, grid, board, aim);
    }
    let queen = grid.place(glide(surface, ui, board));
    paint_queen(&painter, queen, grid.side, theme::BRASS);
    if let Some(control) = &board.control {
        surface.focusable(ui, grid.frame.expand(2.0), control);
    }
}

fn in_squares([column, row]: Square) -> Vec2 {
    vec2(column as f32, row as f32)
}

impl Grid {
    fn fitting(area: Rect, corner: Square) -> Self {
        let squares = in_squares(corner) + Vec2::splat(1.0);
        let room = area.size() - vec2(2.0, 1.7) * MARGIN;
        let side = (room / squares)
            .min_elem()
            .clamp(1.0, LARGEST_SQUARE)
            .floor();
        let centre = area.center() - vec2(0.0, 0.15 * MARGIN);
        let frame = Rect::from_min_size((centre - squares * side / 2.0).round(), squares * side);
        Self {
            frame,
            side,
            corner,
        }
    }

    /// The centre of a square, or a point between squares.
    fn place(self, squares: Vec2) -> Pos2 {
        self.frame.left_bottom() + vec2(squares.x + 0.5, -squares.y - 0.5) * self.side
    }

    fn square(self, square: Square) -> Rect {
        Rect::from_center_size(self.place(in_squares(square)), Vec2::splat(self.side))
    }

    fn square_at(self, point: Pos2) -> Square {
        let along = |distance: f32, last: u64| ((distance / self.side) as u64).min(last);
        [
            along(point.x - self.frame.left(), self.corner[0]),
            along(self.frame.bottom() - point.y, self.corner[1]),
        ]
    }
}

fn paint_squares(painter: &Painter, grid: Grid, board: &Board) {
    painter.rect_filled(grid.frame.expand(3.0), 5.0, theme::LINE);
    painter.rect_filled(grid.frame, 0.0, theme::PANEL);
    for column in 0..=grid.corner[0] {
        for row in (column % 2..=grid.corner[1]).step_by(2) {
            painter.rect_filled(grid.square([column, row]), 0.0, theme::RAISED);
        }
    }
    let home = grid.square([0, 0]).shrink(grid.side * 0.08);
    let edge = Stroke::new((grid.side * 0.05).max(1.0), theme::BRASS);
    painter.rect_stroke(home, grid.side * 0.12, edge, StrokeKind::Inside);
    let dot = theme::faded(theme::PICKED, 0.55);
    for &square in &board.reachable {
        painter.circle_filled(grid.square(square).center(), grid.side * 0.13, dot);
    }
}

/// As many numbers as fit, with the queen's own column and row picked out.
fn paint_numbers(painter: &Painter, pen: &Pen, grid: Grid, board: &Board) {
    let every = [1, 2, 5]
        .into_iter()
        .find(|&every| every as f32 * grid.side >= 17.0);
    let every: u64 = every.unwrap_or(10);
    let points = (grid.side * 0.4).clamp(12.0, 16.0) / pen.text_scale;
    let write = |text: &str, point: Pos2, strong: bool| {
        let (weight, ink) = if strong {
            (Weight::Bold, theme::TEXT)
        } else {
            (Weight::Regular, theme::QUIET)
        };
        let words = pen.line(text, Type(points, weight), ink);
        painter.add(text_at(point, Align2::CENTER_CENTER, words));
    };
    let edge = grid.frame.left_bottom() + vec2(-0.7, 0.65) * MARGIN;
    for axis in 0..2 {
        let queen = board.queen[axis];
        let is_clear = |index: u64| index.abs_diff(queen) as f32 * grid.side >= 17.0;
        for index in 0..=grid.corner[axis] {
            if index == queen || (index.is_multiple_of(every) && is_clear(index)) {
                let mut point = edge;
                point[axis] = grid.square([index, index]).center()[axis];
                write(&index.to_string(), point, index == queen);
            }
        }
    }
    write("A", pos2(grid.frame.right() + 0.5 * MARGIN, edge.y), true);
    write("B", pos2(edge.x, grid.frame.top() - 0.4 * MARGIN), true);
}

/// A line to a pale queen, or a cross on a square out of reach.
fn paint_aim(painter: &Painter, grid: Grid, board: &Board, aim: Square) {
    let square = grid.square(aim);
    let width = (grid.side * 0.07).max(1.5);
    if !board.reachable.contains(&aim) {
        let (cross, stroke) = (
            square.shrink(grid.side * 0.3),
            Stroke::new(width, theme::QUIET),
        );
        painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
        painter.line_segment([cross.left_bottom(), cross.right_top()], stroke);
        return;
    }
    let path = [grid.square(board.queen).center(), square.center()];
    painter.line_segment(path, Stroke::new(width, theme::PICKED));
    paint_queen(painter, square.center(), grid.side, theme::PICKED);
}

/// A counter with a crown on it.
fn paint_queen(painter: &Painter, centre: Pos2, side: f32, colour: egui::Color32) {
    let radius = (side * 0.44).max(5.0);
    let rim = colour.lerp_to_gamma(theme::GROUND, 0.35);
    painter.circle_filled(centre + vec2(0.0, radius * 0.1), radius, rim);
    painter.circle_filled(centre - vec2(0.0, radius * 0.04), radius, colour);
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    for tip in [at(-0.58, -0.36), at(0.0, -0.58), at(0.58, -0.36)] {
        let spike = vec![tip, at(0.4, 0.4), at(-0.4, 0.4)];
        painter.add(Shape::convex_polygon(spike, theme::GROUND, Stroke::NONE));
    }
}

/// Sends the square under a press, and returns the one under a hovering mouse.
fn follow_pointer(
    surface: &mut Surface,
    ui: &Ui,
    grid: Grid,
    board: &Board,
    grab: &Setter<Square>,
) -> Option<Square> {
    let meant = |point: Pos2| {
        let distance = |square: &Square| grid.square(*square).center().distance(point);
        let squares = board.reachable.iter().chain([&board.queen]);
        let nearest = squares.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        (nearest.filter(|square| distance(square) <= FINGER).copied())
            .unwrap_or_else(|| grid.square_at(point))
    };
    let response = ui.interact(grid.frame, Id::new("board"), Sense::CLICK | Sense::DRAG);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let pressed = response.is_pointer_button_down_on() || response.clicked();
    let touched = response
        .interact_pointer_pos()
        .filter(|_| pressed)
        .map(meant);
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(response.id), touched));
    if let Some(square) = touched.filter(|_| touched != before) {
        surface.send(grab.to(square));
    }
    response.hover_pos().map(meant)
}

/// Where the queen is now, on her way to her square.
fn glide(surface: &mut Surface, ui: &Ui, board: &Board) -> Vec2 {
    let (id, to, now) = (Id::new("queen"), in_squares(board.queen), surface.now);
    let place = |glide: Glide| {
        let time = now.saturating_sub(glide.start).div_duration_f32(MOVE_TIME);
        let eased = EaseFunction::CubicInOut.sample_clamped(time);
        glide.from + (glide.to - glide.from) * eased
    };
    let last = ui.data(|data| data.get_temp::<Glide>(id));
    let last = last.filter(|last| last.deal == 0 && !surface.reduced_motion);
    let glide = last.filter(|last| last.to == to).unwrap_or(Glide {
        deal: 0,
        from: last.map_or(to, place),
        to,
        start: now,
    });
    ui.data_mut(|data| data.insert_temp(id, glide));
    if glide.from != to && now < glide.start + MOVE_TIME {
        surface.next.at_once();
    }
    place(glide)
}
