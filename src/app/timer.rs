//! Runs the wait that the screen on show asks for, and sends its action when the wait is over.

use bevy::prelude::*;

use super::events::Act;
use super::pacing::NextFrame;
use super::presence::Attended;
use super::schedule::{Acted, FrameStep};
use super::states::Presence;
use super::view::{Shown, StageId};

/// A wait goes on as its screen is redescribed, and starts again on another screen or stage.
#[derive(Resource, Default)]
struct Wait {
    owner: (String, Option<StageId>),
    timer: Option<Timer>,
}

pub(super) fn plugin(app: &mut App) {
    let here = || in_state(Presence::Here);
    app.init_resource::<Wait>()
        .add_systems(PreUpdate, tick_wait.in_set(FrameStep::Wait).run_if(here()))
        .add_systems(
            Update,
            follow_screen.in_set(FrameStep::Publish).run_if(here()),
        );
}

fn tick_wait(
    shown: Res<Shown>,
    time: Res<Time<Attended>>,
    acted: Res<Acted>,
    mut wait: ResMut<Wait>,
    mut commands: Commands,
) {
    let finished = wait
        .timer
        .take_if(|timer| timer.tick(time.delta()).is_finished() && !acted.0);
    if let Some((_, action)) = finished.and(shown.after.as_ref()) {
        commands.trigger(Act(action.clone()));
    }
}

fn follow_screen(shown: Res<Shown>, mut wait: ResMut<Wait>, mut next: ResMut<NextFrame>) {
    let length = shown.after.as_ref().map(|&(length, _)| length);
    let owner = (shown.id.clone(), shown.stage_id);
    if wait.owner != owner || wait.timer.as_ref().map(Timer::duration) != length {
        let timer = length.map(|length| Timer::new(length, TimerMode::Once));
        *wait = Wait { owner, timer };
    }
    if let Some(timer) = &wait.timer {
        next.within(timer.remaining());
    }
}
