//! The system's colour scheme, as Windows and macOS tell it to a window.

use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowTheme, WindowThemeChanged};

use crate::app::facts::Machine;
use crate::app::schedule::FrameStep;
use crate::profile::Scheme;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_system.in_set(FrameStep::Receive));
}

fn follow_system(
    mut created: MessageReader<WindowCreated>,
    mut changes: MessageReader<WindowThemeChanged>,
    window: Single<&Window>,
    mut machine: ResMut<Machine>,
) {
    let at_first = created.read().filter_map(|_| window.window_theme);
    for theme in at_first.chain(changes.read().map(|change| change.theme)) {
        machine.scheme = Some(match theme {
            WindowTheme::Light => Scheme::Light,
            WindowTheme::Dark => Scheme::Dark,
        });
    }
}
