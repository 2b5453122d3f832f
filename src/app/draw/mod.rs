//! What the screen and the table both draw with: egui, a [`Theme`] and a [`Canvas`].

mod canvas;
mod palette;
mod shapes;
mod text;
mod theme;

use bevy::camera::CameraOutputMode;
use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::input::Spots;
pub(super) use canvas::{Canvas, CanvasParam, PointerState, ROUNDING};
pub use palette::Palette;
pub(super) use palette::faded;
pub(super) use shapes::{glow, outline, panel};
pub(super) use text::{Font, Text, power_name};
pub(super) use theme::Theme;

/// The steps of the egui pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DrawStep {
    Theme,
    /// Lays out and paints the screen, which sets the [`StageArea`].
    Screen,
    Table,
}

/// The part of the window that the layout has left for the stage.
#[derive(Resource, PartialEq)]
pub(super) struct StageArea(pub egui::Rect);

pub(super) fn plugin(app: &mut App) {
    // One texture or two are ever bound, so bindless mode would buy nothing.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.enable_ime = false;
    // The game keeps its own focus, which a gamepad shares.
    let input = &mut settings.input_system_settings;
    input.run_write_keyboard_input_messages_system = false;

    let steps = (DrawStep::Theme, DrawStep::Screen, DrawStep::Table);
    app.configure_sets(EguiPrimaryContextPass, steps.chain())
        .insert_resource(StageArea(egui::Rect::ZERO))
        .add_plugins(theme::plugin)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit_zoom);
}

fn spawn_camera(mut commands: Commands) {
    let mut context = EguiContext::default();
    context.get_mut().set_fonts(text::typefaces());
    context.get_mut().options_mut(|options| {
        options.theme_preference = egui::ThemePreference::Dark;
        // Nothing needs a second pass, which would run the table's systems twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // A slow press, or one that rolls a little as a fingertip does, is still a click.
        options.input_options.max_click_duration = 30.0;
        options.input_options.max_click_dist = 10.0;
    });
    let camera = Camera {
        output_mode: CameraOutputMode::Write {
            blend_state: None,
            clear_color: ClearColorConfig::None,
        },
        ..default()
    };
    // egui smooths its own edges.
    commands.spawn((Camera2d, camera, Msaa::Off, context, PrimaryEguiContext));
}

/// Gives larger windows the same layout, magnified.
fn fit_zoom(window: Single<&Window>, mut egui: Single<&mut EguiContext>, mut spots: ResMut<Spots>) {
    let fit = |width: f32, height: f32| (window.width() / width).min(window.height() / height);
    // The zoom goes in eighths, since each new zoom redraws every glyph.
    let zoom = ((fit(1280.0, 720.0).max(fit(520.0, 860.0)) * 8.0).floor() / 8.0).max(1.0);
    if spots.zoom != zoom {
        spots.zoom = zoom;
        egui.get_mut().set_zoom_factor(zoom);
    }
}
