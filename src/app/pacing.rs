//! Lets the game sleep whenever nothing moves.

use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::clock::Clock;
use super::model::Game;

/// How often an idle game looks around, for a new day or another window's answers.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// When this frame wants the next. The platform sets an alarm by it at the end of the frame.
#[derive(Resource, Default)]
pub struct NextFrame {
    within: Duration,
}

impl NextFrame {
    pub fn within(&mut self, delay: Duration) {
        self.within = self.within.min(delay);
    }

    pub fn at_once(&mut self) {
        self.within = Duration::ZERO;
    }

    pub fn delay(&self) -> Duration {
        self.within
    }
}

pub(super) fn plugin(app: &mut App) {
    // Bevy's own timer, and reacting to the alarm itself, would each draw two frames for one.
    let on_redraw = UpdateMode::Reactive {
        wait: Duration::from_secs(3600),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings {
        focused_mode: on_redraw,
        unfocused_mode: on_redraw,
    });
    app.init_resource::<NextFrame>();
    app.add_systems(First, |mut next: ResMut<NextFrame>| next.within = HEARTBEAT);
    app.add_systems(
        PreUpdate,
        drop_modifier_reports
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, (wake_for_session, wake_after_resize));
    // Otherwise new glyphs reach the renderer a frame late, and that frame may never come.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event with a repaint.
fn drop_modifier_reports(mut input: Single<&mut EguiInput>) {
    input
        .events
        .retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
}

fn wake_for_session(game: Res<Game>, clock: Res<Clock>, mut next: ResMut<NextFrame>) {
    if let Some(delay) = game.next_wake().filter(|_| !clock.is_paused()) {
        next.within(delay);
    }
}

/// egui takes its size from the camera, which learns of a resize only after the frame's layout.
fn wake_after_resize(
    window: Single<&Window>,
    mut laid_out: Local<(UVec2, f32)>,
    mut next: ResMut<NextFrame>,
) {
    let size = (window.physical_size(), window.scale_factor());
    if std::mem::replace(&mut *laid_out, size) != size {
        next.at_once();
    }
}
