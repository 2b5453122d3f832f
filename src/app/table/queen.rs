//! The board of Wythoff's game: a queen on a grid of squares. Her pose is measured in squares.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Color32, Id, Order, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::motion::{Motion, Path, Pose};
use super::{TableStep, caption, sign};
use crate::app::draw::{Canvas, CanvasParam, Palette, StageArea, Theme, faded, outline};
use crate::app::view::Shown;
use crate::app::view::{Board, Square, Stage};

const LARGEST_SQUARE: f32 = 64.0;
/// Room for the numbers along the left and the bottom.
const MARGIN: f32 = 26.0;
/// The least distance between those numbers.
const NUMBER_PITCH: f32 = 17.0;
/// How far a touch may miss a square that is within reach, and still mean it.
const FINGER: f32 = 16.0;

#[derive(Component)]
pub struct Queen;

pub(super) fn plugin(app: &mut App) {
    let place = place_queen.in_set(TableStep::Place);
    let paint = paint_board.in_set(TableStep::Paint);
    app.add_systems(EguiPrimaryContextPass, (place, paint));
}

fn place_queen(
    mut commands: Commands,
    (shown, theme): (Res<Shown>, Res<Theme>),
    mut queen: Query<&mut Motion, With<Queen>>,
) {
    let Some(Stage::Board(board)) = &shown.stage else {
        return;
    };
    let to = Pose::flat(in_squares(board.queen), 1.0, theme.palette.brass);
    match queen.single_mut() {
        Ok(mut motion) if motion.to.place == to.place => *motion = motion.redirected(to),
        Ok(mut motion) => *motion = Motion::new(motion.pose(), to, Path::Slide),
        Err(_) => _ = commands.spawn((Queen, Motion::new(to, to, Path::Rest))),
    }
}

fn paint_board(
    queen: Single<&Motion, With<Queen>>,
    (shown, area): (Res<Shown>, Res<StageArea>),
    mut param: CanvasParam,
    mut last_pressed: Local<Option<Square>>,
) {
    let Some(Stage::Board(board)) = &shown.stage else {
        return;
    };
    let canvas = &mut param.open("board", Order::Background);
    let (band, area) = caption::split(canvas.theme, area.0, &board.caption);
    let grid = Grid::fitting(area, board);
    caption::paint(canvas, band, &board.caption);
    grid.paint_squares(canvas);
    grid.paint_reach(canvas);
    grid.paint_numbers(canvas);
    if let Some(grab) = &board.grab {
        let pointer = canvas.draggable(grid.frame, Id::new("board"));
        let pressed = pointer.press.map(|point| grid.square_meant(point));
        if let Some(square) = pressed.filter(|_| pressed != *last_pressed) {
            canvas.send(grab.to(square));
        }
        *last_pressed = pressed;
        if let Some(point) = pointer.hover {
            let square = grid.square(grid.square_meant(point));
            canvas.add(outline(square, 3.0, (1.5, canvas.theme.palette.picked)));
        }
    }
    if let Some(aim) = board.aim {
        grid.paint_aim(canvas, aim);
    }
    grid.paint_queen(canvas, queen.pose().place, queen.pose().tint);
    if let Some(control) = &board.control {
        canvas.focusable(grid.frame.expand(2.0), control);
    }
}

fn in_squares([column, row]: Square) -> Vec2 {
    vec2(column as f32, row as f32)
}

/// A board, and where its squares are on the screen.
struct Grid<'a> {
    board: &'a Board,
    frame: Rect,
    side: f32,
}

impl<'a> Grid<'a> {
    fn fitting(area: Rect, board: &'a Board) -> Self {
        let squares = in_squares(board.corner) + Vec2::splat(1.0);
        let room = (area.size() - vec2(2.0, 1.7) * MARGIN) / squares;
        let side = room.min_elem().clamp(1.0, LARGEST_SQUARE).floor();
        let centre = area.center() - vec2(0.0, 0.15 * MARGIN);
        let frame = Rect::from_min_size((centre - squares * side / 2.0).round(), squares * side);
        Self { board, frame, side }
    }

    /// The centre of a square, or a point between squares.
    fn point(&self, squares: Vec2) -> Pos2 {
        self.frame.left_bottom() + vec2(squares.x + 0.5, -squares.y - 0.5) * self.side
    }

    fn square(&self, square: Square) -> Rect {
        Rect::from_center_size(self.point(in_squares(square)), Vec2::splat(self.side))
    }

    /// The queen's square or one within her reach, if it is near `point`; or else the one under it.
    fn square_meant(&self, point: Pos2) -> Square {
        let distance = |square: &Square| self.square(*square).center().distance(point);
        let squares = self.board.reachable.iter().chain([&self.board.queen]);
        let near = squares.filter(|square| distance(square) <= FINGER);
        let nearest = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let along = (point - self.frame.left_bottom()) * vec2(1.0, -1.0) / self.side;
        let under = [0, 1].map(|axis| (along[axis] as u64).min(self.board.corner[axis]));
        nearest.copied().unwrap_or(under)
    }

    fn paint_squares(&self, canvas: &Canvas) {
        let (painter, palette) = (canvas.ui.painter(), &canvas.theme.palette);
        painter.rect_filled(self.frame.expand(3.0), 5.0, palette.line);
        painter.rect_filled(self.frame, 0.0, palette.panel);
        for column in 0..=self.board.corner[0] {
            for row in (column % 2..=self.board.corner[1]).step_by(2) {
                painter.rect_filled(self.square([column, row]), 0.0, palette.raised);
            }
        }
        let home = self.square([0, 0]).shrink(self.side * 0.08);
        let edge = ((self.side * 0.05).max(1.0), palette.accent);
        painter.add(outline(home, self.side * 0.12, edge));
    }

    /// A dot on each square within reach, or its move's worth.
    fn paint_reach(&self, canvas: &Canvas) {
        let (palette, winning) = (&canvas.theme.palette, self.board.winning.as_deref());
        let wins = |square: &Square| winning.is_some_and(|winning| winning.contains(square));
        let (won, others): (Vec<Square>, _) = self.board.reachable.iter().copied().partition(wins);
        for centre in others.iter().map(|&square| self.square(square).center()) {
            canvas.add(match winning {
                Some(_) => sign::losing(palette.wrong, centre, (self.side * 0.13).max(1.8)),
                None => Shape::circle_filled(
                    centre,
                    self.side * 0.13,
                    palette.picked.lerp_to_gamma(palette.panel, 0.2),
                ),
            });
        }
        for square in won {
            let centre = self.square(square).center();
            canvas.add(sign::winning(palette, centre, self.side * 0.3));
        }
    }

    /// As many numbers as fit, with the queen's own column and row picked out.
    fn paint_numbers(&self, canvas: &Canvas) {
        let is_clear = |squares: &u64| *squares as f32 * self.side >= NUMBER_PITCH;
        let every = [1, 2, 5].into_iter().find(is_clear).unwrap_or(10);
        let font = canvas.theme.exact_font((self.side * 0.4).clamp(12.0, 16.0));
        let edge = self.frame.left_bottom() + vec2(-0.7, 0.65) * MARGIN;
        for (axis, &queen) in self.board.queen.iter().enumerate() {
            let others = (0..=self.board.corner[axis]).step_by(every as usize);
            let others = others.filter(|index| is_clear(&index.abs_diff(queen)));
            let others = others.map(|index| (index, font.quiet()));
            for (index, font) in others.chain([(queen, font.bold())]) {
                let mut point = edge;
                point[axis] = self.square([index, index]).center()[axis];
                canvas.add(font.line(&index.to_string()).centred_on(point));
            }
        }
        let far = self.frame.right_top() + vec2(0.5, -0.4) * MARGIN;
        canvas.add(font.bold().line("A").centred_on(pos2(far.x, edge.y)));
        canvas.add(font.bold().line("B").centred_on(pos2(edge.x, far.y)));
    }

    /// A line to a second queen in the picked colour, or a cross on a square out of reach.
    fn paint_aim(&self, canvas: &Canvas, aim: Square) {
        let (painter, palette) = (canvas.ui.painter(), &canvas.theme.palette);
        let (square, width) = (self.square(aim), (self.side * 0.07).max(1.5));
        if self.board.reachable.contains(&aim) {
            let path = [self.square(self.board.queen).center(), square.center()];
            painter.line_segment(path, (width, palette.picked));
            self.paint_queen(canvas, in_squares(aim), palette.picked_counter);
        } else {
            let (cross, stroke) = (square.shrink(self.side * 0.3), (width, palette.quiet));
            painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            painter.line_segment([cross.left_bottom(), cross.right_top()], stroke);
        }
    }

    fn paint_queen(&self, canvas: &Canvas, place: Vec2, tint: Color32) {
        canvas.add(figure(
            &canvas.theme.palette,
            self.point(place),
            (self.side * 0.44).max(5.0),
            tint,
        ));
    }
}

/// A counter with a crown on it.
pub(super) fn figure(palette: &Palette, centre: egui::Pos2, radius: f32, tint: Color32) -> Shape {
    let (ink, at) = (
        faded(palette.on_brass, f32::from(tint.a()) / 255.0),
        |x: f32, y: f32| centre + vec2(x, y) * radius,
    );
    let spike =
        |tip| Shape::convex_polygon(vec![tip, at(0.4, 0.4), at(-0.4, 0.4)], ink, Stroke::NONE);
    let mut shapes = vec![
        Shape::circle_filled(at(0.0, 0.1), radius, tint.lerp_to_gamma(ink, 0.35)),
        Shape::circle_filled(at(0.0, -0.04), radius, tint),
    ];
    shapes.extend([at(-0.58, -0.36), at(0.0, -0.58), at(0.58, -0.36)].map(spike));
    Shape::Vec(shapes)
}
