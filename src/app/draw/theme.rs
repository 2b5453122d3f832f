//! The look of this frame: the palette, the player's preferences and the size of the screen.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use egui::style::ScrollStyle;

use super::{DrawStep, Palette};
use crate::app::facts::Machine;
use crate::app::input::Device;
use crate::app::player::Player;
use crate::app::view::Key;
use crate::profile::Scheme;

/// Gathered at the start of each egui pass, and marked as changed only when it differs.
#[derive(Resource, Default, PartialEq)]
pub struct Theme {
    pub egui: egui::Context,
    pub palette: Palette,
    pub text_scale: f32,
    pub reduced_motion: bool,
    /// The screen is the size of a phone's, either way up.
    pub compact: bool,
    pub device: Device,
}

impl Theme {
    /// A length that depends on the size of the screen.
    pub fn by_screen(&self, roomy: f32, compact: f32) -> f32 {
        if self.compact { compact } else { roomy }
    }

    /// The name of `key` on the device last used, if that device has such a key.
    pub fn key_name(&self, key: Key) -> Option<String> {
        let name = match (self.device, key) {
            (Device::Touch, _) => return None,
            (Device::Gamepad, Key::Space) => "Start",
            (Device::Gamepad, Key::Enter) => "A",
            (Device::Gamepad, Key::Escape) => "B",
            (Device::Gamepad, _) | (_, Key::Backspace) => return None,
            (_, Key::Space) => "Space",
            (_, Key::Enter) => "Enter",
            (_, Key::Escape) => "Esc",
            (_, Key::Digit(digit)) => return Some(digit.to_string()),
            (_, Key::Letter(letter)) => return Some(letter.to_ascii_uppercase().to_string()),
        };
        Some(name.to_owned())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::DARK).init_resource::<Theme>();
    let systems = (
        choose_palette,
        gather_theme,
        restyle.run_if(resource_changed::<Palette>),
    )
        .chain();
    app.add_systems(EguiPrimaryContextPass, systems.in_set(DrawStep::Theme));
}

fn choose_palette(
    (player, machine): (Res<Player>, Res<Machine>),
    mut in_force: Local<Option<Scheme>>,
    mut palette: ResMut<Palette>,
) {
    let scheme = player.preferences.scheme_given(machine.scheme);
    if in_force.replace(scheme) != Some(scheme) {
        *palette = Palette::of(scheme);
    }
}

fn gather_theme(
    (player, machine): (Res<Player>, Res<Machine>),
    palette: Res<Palette>,
    mut context: Single<&mut EguiContext>,
    mut theme: ResMut<Theme>,
) {
    let window = context.get_mut().viewport_rect();
    theme.set_if_neq(Theme {
        egui: context.get_mut().clone(),
        palette: *palette,
        text_scale: player.preferences.text_scale(),
        reduced_motion: player.preferences.reduces_motion(machine.reduces_motion),
        compact: window.width() < 700.0 || window.height() < 560.0,
        device: machine.device,
    });
}

/// Colours what Bevy and egui draw by themselves: the ground, scroll bars and the axes of charts.
fn restyle(palette: Res<Palette>, theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    let [red, green, blue, _] = palette.ground.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
    theme.egui.all_styles_mut(|style| {
        for font in style.text_styles.values_mut() {
            *font = egui::FontId::proportional(14.0);
        }
        style.visuals.override_text_color = Some(palette.quiet);
        style.visuals.extreme_bg_color = palette.panel;
        let widgets = &mut style.visuals.widgets;
        widgets.noninteractive.bg_stroke.color = palette.line;
        widgets.inactive.fg_stroke.color = palette.scroll_bar;
        widgets.hovered.fg_stroke.color = palette.text;
        widgets.active.fg_stroke.color = palette.text;
        style.spacing.scroll = ScrollStyle {
            floating_width: 3.0,
            bar_width: 6.0,
            floating_allocated_width: 0.0,
            dormant_handle_opacity: 0.7,
            ..ScrollStyle::floating()
        };
    });
}
