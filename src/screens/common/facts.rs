//! What a screen may read. It can change none of it.

use std::time::Duration;

use chrono::NaiveDate;

use super::Environment;
use crate::profile::{Profile, Roster, Time};
use crate::view::StageId;

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    /// The present player's.
    pub profile: &'a Profile,
    pub roster: &'a Roster,
    pub environment: &'a Environment,
    /// The local date and time, which may jump either way.
    pub now: Time,
    /// An overlay is open, or the player is away.
    pub paused: bool,
    /// The latest question that the clock has timed, and how long it has been open.
    pub timed: Option<(StageId, Duration)>,
    /// How long ago the last frame began.
    pub frame_time: Duration,
}

impl Facts<'_> {
    pub fn today(&self) -> NaiveDate {
        self.now.date_naive()
    }

    /// How long the player has spent on the question that stands on this stage.
    pub fn time_on(&self, stage: StageId) -> Duration {
        let timed = self.timed.filter(|&(timed, _)| timed == stage);
        timed.map_or(Duration::ZERO, |(_, elapsed)| elapsed)
    }
}
