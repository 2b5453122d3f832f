//! The clock: real time, counted only while the player is attending.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Step;
use super::model::Game;
use crate::session::Action;

/// The window gained or lost the player's attention, perhaps long before this frame.
#[derive(Message)]
pub struct Attention {
    pub attending: bool,
    pub at: Instant,
}

/// Counts from instants, not frame times, since a sleeping game can go minutes without a frame.
#[derive(Resource, Default)]
pub struct Clock {
    paused: bool,
    counted_to: Option<Instant>,
}

impl Clock {
    /// The attended time since the last call.
    fn count_to(&mut self, now: Instant) -> Duration {
        let last = self.counted_to.unwrap_or(now);
        self.counted_to = Some(now.max(last));
        if self.paused {
            Duration::ZERO
        } else {
            now.saturating_duration_since(last)
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Attention>().init_resource::<Clock>();
    app.add_systems(Update, (read_calendar, tick).chain().in_set(Step::Tick));
}

fn read_calendar(mut game: ResMut<Game>) {
    let now = chrono::Local::now().fixed_offset();
    if game.bypass_change_detection().cx.set_time(now) {
        game.set_changed();
    }
}

fn tick(
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut changes: MessageReader<Attention>,
    mut actions: MessageWriter<Action>,
) {
    let count_to = |clock: &mut Clock, instant| {
        let elapsed = clock.count_to(instant);
        (!elapsed.is_zero()).then_some(Action::Tick(elapsed))
    };
    for change in changes.read() {
        if change.attending == clock.paused {
            actions.write_batch(count_to(&mut clock, change.at));
            clock.paused = !change.attending;
            actions.write(Action::Attention(change.attending));
        }
    }
    actions.write_batch(time.last_update().and_then(|now| count_to(&mut clock, now)));
}
