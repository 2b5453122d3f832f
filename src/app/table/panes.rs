//! Shares the stage between a scene's caption and its boards, and paints what is around them.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Align2, Id, Order, Rect, Shape, vec2};

use super::packing::{Packing, Wanted};
use super::{TableStep, caption};
use crate::app::draw::{Canvas, CanvasParam, StageArea, Theme, faded, panel};
use crate::app::view::{Footprint, Scene, Shown, StageId};

/// Even a few boards can be enlarged, if they have less than this share of their comfortable size.
const CROWDED: f32 = 0.7;
const ENLARGEMENT: f32 = 2.5;
/// The room in a title for the sign that a board can be enlarged.
const SIGN_ROOM: f32 = 14.0;
/// With less room than this, a title is only its numeral.
const LEAST_NAME_ROOM: f32 = 56.0;

/// Where each of the scene's boards lies.
#[derive(Resource)]
pub(super) struct Panes {
    caption: Rect,
    frames: Vec<Rect>,
    /// The stage that they were laid out for, and how.
    packing: (Option<StageId>, Packing),
    /// The boards are so small that one can be enlarged.
    is_crowded: bool,
    /// The room for each board's pieces, inside its frame and under its title.
    pub floors: Vec<Rect>,
}

/// The board that the player has enlarged, and its stage.
#[derive(Resource, Default)]
pub(super) struct Enlarged(Option<(Option<StageId>, usize)>);

impl Enlarged {
    fn on(&self, shown: &Shown) -> Option<usize> {
        self.0
            .and_then(|(stage, board)| (stage == shown.stage_id).then_some(board))
    }
}

impl Panes {
    /// The room of all the boards together.
    pub fn table(&self) -> Rect {
        self.floors
            .iter()
            .fold(Rect::NOTHING, |all, &floor| all.union(floor))
    }
}

pub(super) fn plugin(app: &mut App) {
    let (lay, paint) = (
        lay_panes.in_set(TableStep::Lay),
        (paint_panes, press_panes).chain().in_set(TableStep::Floor),
    );
    app.init_resource::<Enlarged>()
        .add_systems(EguiPrimaryContextPass, (lay, paint));
}

fn lay_panes(
    mut commands: Commands,
    (shown, area, theme): (Res<Shown>, Res<StageArea>, Res<Theme>),
    (last, enlarged): (Option<Res<Panes>>, Res<Enlarged>),
) {
    let Some(scene) = shown.scene() else { return };
    let (caption, rest) = caption::split(&theme, area.0, &scene.caption);
    let earlier = last.filter(|last| last.packing.0 == shown.stage_id);
    let boards = scene.boards();
    let framed = rest.with_min_y(rest.top() + 4.0);
    let room = Rect::from_center_size(framed.center(), framed.size().min(vec2(1100.0, 620.0)));
    let mut wanted: Vec<_> = boards.iter().map(|it| wanted_size(&theme, it)).collect();
    let packing = Packing::best(room, &wanted, earlier.map(|last| last.packing.1));
    let is_crowded =
        scene.is_crowded() || (boards.len() > 2 && packing.comfort(room, &wanted) < CROWDED);
    let frames = match enlarged
        .on(&shown)
        .filter(|&board| is_crowded && board < boards.len())
    {
        Some(board) => {
            wanted[board].size *= ENLARGEMENT;
            Packing::best(room, &wanted, None).frames(room, &wanted)
        }
        None => packing.frames(room, &wanted),
    };
    let frames = match boards {
        [only] if only.title.is_empty() => vec![rest],
        _ => frames
            .iter()
            .map(|frame| frame.shrink(gap(&theme)))
            .collect::<Vec<_>>(),
    };
    let floor = |(frame, board): (&Rect, &Scene)| match title_lines(board) {
        0 => *frame,
        lines => frame
            .with_min_y(frame.top() + 4.0 + line_height(&theme) * lines as f32)
            .shrink2(vec2(4.0, 0.0)),
    };
    let floors = frames.iter().zip(scene.boards()).map(floor).collect();
    commands.insert_resource(Panes {
        caption,
        frames,
        packing: (shown.stage_id, packing),
        is_crowded,
        floors,
    });
}

fn title_lines(board: &Scene) -> usize {
    usize::from(!board.title.is_empty()) + usize::from(!board.subtitle.is_empty())
}

fn line_height(theme: &Theme) -> f32 {
    theme.by_screen(24.0, 18.0) * theme.text_scale
}

/// The space around each board's frame.
fn gap(theme: &Theme) -> f32 {
    theme.by_screen(6.0, 3.0)
}

fn wanted_size(theme: &Theme, board: &Scene) -> Wanted {
    let (size, wraps) = match board.footprint() {
        Footprint::Heaps(heaps) => (vec2((62.0 * heaps as f32).max(120.0), 170.0), false),
        Footprint::Graph => (vec2(220.0, 220.0), false),
        Footprint::Squares([columns, 0 | 1]) => {
            (vec2((34.0 * columns as f32).max(120.0), 84.0), true)
        }
        Footprint::Squares([columns, rows]) => (
            vec2(28.0 * columns as f32 + 20.0, 30.0 * rows as f32 + 20.0),
            false,
        ),
    };
    let fixed = line_height(theme) * title_lines(board) as f32 + 2.0 * gap(theme);
    Wanted { size, fixed, wraps }
}

/// A press on a board, away from its pieces, chooses it if it is a choice. It also enlarges a
/// crowded board, and another puts that back.
fn press_panes(
    (shown, panes): (Res<Shown>, If<Res<Panes>>),
    mut enlarged: ResMut<Enlarged>,
    mut param: CanvasParam,
) {
    let Some(scene) = shown.scene().filter(|scene| !scene.covered) else {
        return;
    };
    let canvas = &mut param.open("pressing", Order::Background);
    for (index, (board, frame)) in scene.boards().iter().zip(&panes.frames).enumerate() {
        let is_enlarged = enlarged.on(&shown) == Some(index);
        if panes.is_crowded {
            paint_sign(canvas, *frame, is_enlarged);
        }
        let takes_presses = panes.is_crowded || board.press.is_some();
        if takes_presses && canvas.was_clicked(*frame, Id::new(("pane", index))) {
            enlarged.0 = (panes.is_crowded && !is_enlarged).then_some((shown.stage_id, index));
            if let Some(press) = board.press.clone() {
                canvas.send(press);
            }
            canvas.next.at_once();
        }
    }
}

/// Two corners, which point out of a board that can be enlarged and into one that has been.
fn paint_sign(canvas: &Canvas, frame: Rect, is_enlarged: bool) {
    let centre = frame.right_top() + vec2(-10.0, 11.0);
    for way in [vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
        let (tip, arm) = if is_enlarged { (1.0, 3.5) } else { (4.5, -3.5) };
        let tip = centre + way * tip;
        let corner = vec![
            tip + vec2(way.x * arm, 0.0),
            tip,
            tip + vec2(0.0, way.y * arm),
        ];
        canvas.add(Shape::line(corner, (1.3, canvas.theme.palette.picked)));
    }
}

fn paint_panes(
    shown: Res<Shown>,
    area: Res<StageArea>,
    panes: If<Res<Panes>>,
    mut param: CanvasParam,
) {
    let Some(scene) = shown.scene() else { return };
    let canvas = &param.open("panes", Order::Background);
    if scene.covered {
        return paint_cover(canvas, area.0);
    }
    caption::paint(canvas, panes.caption, &scene.caption);
    let (theme, palette) = (canvas.theme, &canvas.theme.palette);
    let font = theme.font(theme.by_screen(17.0, if scene.parts.is_empty() { 16.0 } else { 13.0 }));
    for (board, frame) in scene
        .boards()
        .iter()
        .zip(&panes.frames)
        .filter(|(it, _)| title_lines(it) > 0)
    {
        let edge = match board.picked {
            true => (2.0, palette.picked),
            false => (1.0, palette.line),
        };
        canvas.add(panel(*frame, 12.0, faded(palette.panel, 0.55), edge));
        let lines = [
            // A lone board has no need of a name, so its title is news.
            (
                &board.title,
                if scene.parts.is_empty() {
                    font.bold().ink(palette.accent)
                } else {
                    font.medium().quiet()
                },
            ),
            (
                &board.subtitle,
                theme
                    .font(theme.by_screen(18.0, 16.0))
                    .bold()
                    .ink(palette.accent),
            ),
        ];
        let sign = if panes.is_crowded { SIGN_ROOM } else { 0.0 };
        for (line, (text, font)) in lines.into_iter().enumerate() {
            let top =
                frame.center_top() + vec2(-sign / 2.0, 4.0 + line_height(theme) * line as f32);
            let room = frame.width() - 8.0 - sign;
            // Moves go by a game's numeral, which must never be cut.
            let text = match text.split_once(" · ") {
                Some((numeral, _)) if room < LEAST_NAME_ROOM * theme.text_scale => numeral,
                _ => text,
            };
            canvas.add(
                font.elided(text, room.max(SIGN_ROOM + 4.0))
                    .at(top, Align2::CENTER_TOP),
            );
        }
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
