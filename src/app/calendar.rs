//! The local date and time, which say when an answer was given but never how long it took.

use bevy::prelude::*;
use chrono::TimeDelta;

use super::events::Notify;
use super::schedule::FrameStep;
use crate::profile::Time;

/// The most by which a system corrects its own clock. A larger step back is worth a notice.
const DRIFT: TimeDelta = TimeDelta::minutes(1);

/// Marked as changed only on a new day.
#[derive(Resource)]
pub struct Calendar {
    pub now: Time,
    /// Where the time is read from on each frame.
    pub source: Box<dyn Fn() -> Time + Send + Sync>,
}

impl Default for Calendar {
    fn default() -> Self {
        let source = || chrono::Local::now().fixed_offset();
        Self {
            now: source(),
            source: Box::new(source),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Calendar>()
        .add_systems(PreUpdate, read_calendar.in_set(FrameStep::Receive));
}

/// A jump forward goes unremarked, since it looks just like waking from sleep.
fn read_calendar(mut calendar: ResMut<Calendar>, mut commands: Commands) {
    let now = (calendar.source)();
    let before = std::mem::replace(&mut calendar.bypass_change_detection().now, now);
    if now.offset() != before.offset() || before - now > DRIFT {
        let news = "The clock or time zone has changed. Your progress is safe, and new answers \
                    count on the date that it now shows.";
        commands.trigger(Notify(news.to_owned()));
    }
    if now.date_naive() != before.date_naive() {
        calendar.set_changed();
    }
}
