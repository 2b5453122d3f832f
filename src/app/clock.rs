//! The clock: it times the open question, and says when its time has run out.

use std::time::Duration;

use bevy::prelude::*;

use super::events::Act;
use super::pacing::NextFrame;
use super::presence::Attended;
use super::schedule::FrameStep;
use super::states::{Paused, TabState};
use super::view::{Shown, StageId};
use crate::route::Tab;

/// Eight steps a second look smooth on a long bar, and let the game sleep in between.
const COUNTDOWN_STEP: Duration = Duration::from_millis(125);

/// The latest question to be open, known by its stage, and the time spent on it so far. That is
/// kept while something else is on show. It is marked as changed only while a countdown shows it.
#[derive(Resource, Default)]
pub struct Clock(Option<(StageId, Duration)>);

impl Clock {
    pub fn reading(&self) -> Option<(StageId, Duration)> {
        self.0
    }

    fn time_on(&self, stage: Option<StageId>) -> Duration {
        let same = self.0.filter(|&(timed, _)| Some(timed) == stage);
        same.map_or(Duration::ZERO, |(_, elapsed)| elapsed)
    }
}

pub fn plugin(app: &mut App) {
    let running = || in_state(TabState(Tab::Train)).and_then(not(in_state(Paused)));
    app.init_resource::<Clock>()
        .add_systems(
            PreUpdate,
            time_question.in_set(FrameStep::Tick).run_if(running()),
        )
        .add_systems(
            Update,
            wake_for_countdown
                .in_set(FrameStep::Publish)
                .run_if(running()),
        );
}

fn time_question(
    shown: Res<Shown>,
    time: Res<Time<Attended>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(question) = &shown.question else {
        return;
    };
    let before = clock.time_on(shown.stage_id);
    let elapsed = (before + time.delta()).min(question.limit.unwrap_or(Duration::MAX));
    clock.bypass_change_detection().0 = shown.stage_id.zip(Some(elapsed));
    if let Some(limit) = question.limit {
        clock.set_changed();
        if elapsed == limit {
            commands.trigger(Act(question.time_out.clone()));
        }
    }
}

fn wake_for_countdown(shown: Res<Shown>, clock: Res<Clock>, mut next: ResMut<NextFrame>) {
    if let Some(limit) = shown.question.as_ref().and_then(|question| question.limit) {
        next.within(
            limit
                .saturating_sub(clock.time_on(shown.stage_id))
                .min(COUNTDOWN_STEP),
        );
    }
}
