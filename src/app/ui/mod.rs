//! Draws the screen on show with egui, and leaves the stage its area.
//!
//! Blocks are first laid out in a [`column::Column`], which knows its height before anything is
//! painted. That lets a screen share its room between the stage and the text in a single pass.

mod bar;
mod binary;
mod blocks;
mod button;
mod calendar;
mod chart;
mod column;
mod data;
mod dialog;
mod fields;
mod icons;
mod map;
mod meters;
mod page;
mod scroll;
mod table;
mod text_field;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::Order;
pub use map::png as map_png;

use super::draw::{CanvasParam, DrawStep, StageArea};
use super::view::Shown;
use super::view::Stage;

/// The least size of anything that can be pressed.
const TOUCH: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_screen.in_set(DrawStep::Screen));
}

fn draw_screen(
    mut param: CanvasParam,
    shown: Res<Shown>,
    mut stage_area: ResMut<StageArea>,
    mut tallest: Local<page::TallestBody>,
    mut map_cache: Local<map::MapCache>,
) {
    let mut canvas = param.open("screen", Order::Background);
    canvas.spots.controls.clear();
    canvas.spots.scrolling = None;
    stage_area.set_if_neq(StageArea(page::draw(&mut canvas, &shown, &mut tallest)));
    if let Some(Stage::Map(map)) = &shown.stage {
        map::draw(&mut canvas, stage_area.0, map, &mut map_cache);
    }
    if let Some(dialog) = &shown.dialog {
        dialog::draw(&mut param.open("dialog", Order::Foreground), dialog);
    }
}
