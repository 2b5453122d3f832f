//! Draws the screen on show with egui.
//!
//! Blocks are first laid out on a [`sheet::Sheet`], which knows its height before anything is
//! painted. That lets a screen share its room between the stage and the text in a single pass.

mod bar;
mod binary;
mod blocks;
mod board;
mod button;
mod chart;
mod data;
mod fields;
mod icons;
mod map;
mod overlay;
mod page;
pub(super) mod pen;
pub(super) mod sheet;
pub(super) mod surface;
pub(super) mod theme;

use bevy::camera::CameraOutputMode;
use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::input::Spots;
use super::table::TableArea;
use super::view::Shown;
use crate::app::view::Stage;
use surface::Surfaces;

/// The table is drawn after this, in the area that it leaves.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawScreen;

pub(super) fn plugin(app: &mut App) {
    // One texture or two are ever bound, so bindless mode would buy nothing.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.enable_ime = false;
    // The game keeps its own focus, which a gamepad shares.
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, fit_zoom);
    app.add_systems(EguiPrimaryContextPass, draw_screen.in_set(DrawScreen));
}

fn spawn_camera(mut commands: Commands) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    let [red, green, blue, _] = theme::GROUND.to_array();
    let camera = Camera {
        clear_color: Color::srgb_u8(red, green, blue).into(),
        output_mode: CameraOutputMode::Write {
            blend_state: None,
            clear_color: ClearColorConfig::None,
        },
        ..default()
    };
    // egui smooths its own edges.
    commands.spawn((Camera2d, camera, Msaa::Off, context, PrimaryEguiContext));
}

/// Larger windows get the same layout, magnified.
fn fit_zoom(
    window: Single<&Window>,
    mut context: Single<&mut EguiContext>,
    mut spots: ResMut<Spots>,
) {
    let fit = |width: f32, height: f32| (window.width() / width).min(window.height() / height);
    // In steps, since each new zoom redraws every glyph.
    let zoom = ((fit(1280.0, 720.0).max(fit(520.0, 860.0)) * 8.0).floor() / 8.0).max(1.0);
    if spots.zoom != zoom {
        spots.zoom = zoom;
        context.get_mut().set_zoom_factor(zoom);
    }
}

fn draw_screen(
    mut surfaces: Surfaces,
    shown: Res<Shown>,
    mut table: ResMut<TableArea>,
    mut steady: Local<page::Steady>,
) {
    let (mut surface, mut ui) = surfaces.open("screen");
    surface.forget_spots();
    surface.live = shown.dialog.is_none();
    let stage_area = page::draw(&mut surface, &mut ui, &shown, &mut steady);
    table.set_if_neq(TableArea(stage_area));
    match &shown.stage {
        Some(Stage::Board(stage)) => board::draw(&mut surface, &mut ui, stage_area, stage),
        Some(Stage::Map(stage)) => map::draw(&mut surface, &mut ui, stage_area, stage),
        Some(Stage::Table(_)) | None => {}
    }
    if let Some(dialog) = &shown.dialog {
        surface.live = true;
        overlay::draw(&mut surface, dialog);
    }
}
