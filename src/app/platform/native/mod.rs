//! The desktop as a host.

mod accessibility;
mod alarm;
pub mod audio;
pub mod files;
mod graphics;
pub mod pads;
#[cfg(target_os = "linux")]
mod portal;
mod scheme;
mod startup;
mod typing;

use bevy::ecs::system::NonSendMarker;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowEvent};
use bevy::winit::WINIT_WINDOWS;
pub(in crate::app) use graphics::graphics;
pub(in crate::app) use startup::prepare;

use crate::app::presence::PresenceChanged;
use crate::app::schedule::FrameStep;
use crate::app::states::Presence;

const ICON: &[u8] = include_bytes!("../../../../assets/icon-64.rgba");

pub(in crate::app) fn window() -> Window {
    Window {
        // The smallest that every screen is laid out for, either way up.
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_plugins((
        listeners,
        alarm::plugin,
        audio::plugin,
        files::plugin,
        pads::plugin,
    ));
    #[cfg(target_os = "linux")]
    portal::watch_scheme(app.world().resource::<super::Inbox>().clone());
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// The part of the host that needs no real window or device, so tests add it too.
pub fn listeners(app: &mut App) {
    app.add_plugins((accessibility::plugin, scheme::plugin, typing::plugin));
    app.add_systems(PreUpdate, watch_presence.in_set(FrameStep::Receive));
}

#[derive(Default)]
struct Absence {
    unfocused: bool,
    hidden: bool,
}

fn watch_presence(
    mut events: MessageReader<WindowEvent>,
    mut absence: Local<Absence>,
    time: Res<Time<Real>>,
    mut changes: MessageWriter<PresenceChanged>,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(event) => absence.unfocused = !event.focused,
            WindowEvent::WindowOccluded(event) => absence.hidden = event.occluded,
            _ => continue,
        }
        let at = time.last_update().unwrap_or_else(Instant::now);
        let is_away = absence.unfocused || absence.hidden;
        let presence = if is_away {
            Presence::Away
        } else {
            Presence::Here
        };
        changes.write(PresenceChanged(presence, at));
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(ICON.to_vec(), 64, 64).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
