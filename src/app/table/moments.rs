//! A short flourish behind the pieces, for each thing worth marking. It never holds anything up.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Color32, Order, Pos2, Rect, Shape, Vec2, vec2};

use super::TableStep;
use crate::app::draw::{CanvasParam, Palette, StageArea, faded, glow};
use crate::app::events::Perform;
use crate::app::table::panes::Panes;
use crate::app::view::Shown;
use crate::screens::common::{Effect, Sound};

/// How far along a flourish stands when motion is reduced.
const STILL: f32 = 0.45;

/// The glow lies behind the numbers on the table, which must still be read.
const GLOW_OPACITY: f32 = 0.8;

/// The flourish on show, and when it began.
#[derive(Resource)]
pub struct Moment {
    pub cue: Sound,
    began: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let steps = (begin_moment, paint_moment).chain();
    app.add_systems(EguiPrimaryContextPass, steps.in_set(TableStep::Floor));
}

fn length(cue: Sound) -> Option<Duration> {
    Some(Duration::from_millis(match cue {
        Sound::Counter | Sound::Wrong => return None,
        Sound::Right => 550,
        Sound::Run => 850,
        Sound::LevelUp | Sound::Win => 1300,
        Sound::CourseDone => 1900,
    }))
}

fn begin_moment(
    mut commands: Commands,
    mut effects: MessageReader<Perform>,
    time: Res<Time<Real>>,
) {
    for effect in effects.read() {
        if let Effect::Sound(cue) = effect.0
            && length(cue).is_some()
        {
            commands.insert_resource(Moment {
                cue,
                began: time.elapsed(),
            });
        }
    }
}

fn paint_moment(
    mut commands: Commands,
    moment: If<Res<Moment>>,
    (time, shown, area, panes): (
        Res<Time<Real>>,
        Res<Shown>,
        Res<StageArea>,
        Option<Res<Panes>>,
    ),
    mut param: CanvasParam,
) {
    let (length, age) = (
        length(moment.cue).unwrap_or_default(),
        time.elapsed() - moment.began,
    );
    if age >= length || shown.dialog.is_some() {
        return commands.remove_resource::<Moment>();
    }
    let canvas = &mut param.open("moment", Order::Background);
    let along = if canvas.theme.reduced_motion {
        canvas.next.within(length - age);
        STILL
    } else {
        canvas.next.at_once();
        age.div_duration_f32(length)
    };
    // It keeps to the table, away from any words.
    let room = panes
        .filter(|_| shown.scene().is_some())
        .map_or(area.0, |panes| panes.table());
    let shapes = flourish(&canvas.theme.palette, moment.cue, room, along);
    canvas.ui.painter_at(room).extend(shapes);
}

/// The picture when it is so far along, from 0 to 1.
fn flourish(palette: &Palette, cue: Sound, room: Rect, along: f32) -> Vec<Shape> {
    let (reach, spread) = (
        room.size().min_elem() * 0.5,
        EaseFunction::CubicOut.sample_clamped(along),
    );
    let ink = |colour: Color32| faded(colour, 1.0 - along.powi(3));
    let light = || {
        let size = room.size().min(Vec2::splat(reach * 3.0)) * (0.5 + 0.5 * spread);
        let opacity = GLOW_OPACITY * (1.0 - along.powi(2));
        let oval = Rect::from_center_size(room.center(), size);
        glow(oval, |strength| {
            faded(palette.glow, opacity * strength * strength)
        })
    };
    // An even scatter from 0 to 1, which is the same every time.
    let scatter = |index: u32, stride: f32| (index as f32 * stride).fract();
    let across = |index: u32| room.left() + room.width() * (0.04 + 0.92 * scatter(index, 0.618));
    let scrap = |index: u32, centre: Pos2| {
        let turn = Vec2::angled(TAU * scatter(index, 0.382) + along * 9.0) * reach * 0.035;
        Shape::line_segment(
            [centre - turn, centre + turn],
            (reach * 0.035, ink(palette.block(index))),
        )
    };
    match cue {
        Sound::Counter | Sound::Wrong => Vec::new(),
        Sound::Right => vec![light()],
        Sound::Run => {
            let ray = |index: u32| {
                let way = Vec2::angled(TAU * index as f32 / 14.0) * reach;
                let ends = [0.45 + 0.35 * spread, 0.5 + 0.48 * spread]
                    .map(|share| room.center() + way * share);
                Shape::line_segment(ends, (4.0, ink(palette.brass)))
            };
            [light()].into_iter().chain((0..14).map(ray)).collect()
        }
        Sound::LevelUp => {
            let arrow = |index: u32| {
                let rise =
                    0.35 * scatter(index, 0.755) + along * (0.55 + 0.45 * scatter(index, 0.57));
                let (tip, arm) = (
                    egui::pos2(across(index), room.bottom() - room.height() * rise),
                    reach * 0.08,
                );
                Shape::line(
                    vec![tip + vec2(-arm, arm), tip, tip + vec2(arm, arm)],
                    (
                        arm * 0.4,
                        ink(if index.is_multiple_of(2) {
                            palette.right
                        } else {
                            palette.brass
                        }),
                    ),
                )
            };
            (0..18).map(arrow).collect()
        }
        Sound::Win => {
            let thrown = |index: u32| {
                let way =
                    Vec2::angled(TAU * scatter(index, 0.618)) * (0.3 + 0.9 * scatter(index, 0.755));
                scrap(
                    index,
                    room.center() + (way * spread + vec2(0.0, 0.5 * along * along - 0.15)) * reach,
                )
            };
            (0..56).map(thrown).collect()
        }
        Sound::CourseDone => {
            let falling = |index: u32| {
                let down =
                    along * (0.9 + 0.6 * scatter(index, 0.57)) - 0.6 * scatter(index, 0.755) + 0.1;
                let sway = (along * 8.0 + index as f32).sin() * 8.0;
                scrap(
                    index,
                    egui::pos2(across(index) + sway, room.top() + room.height() * down),
                )
            };
            (0..90).map(falling).collect()
        }
    }
}
