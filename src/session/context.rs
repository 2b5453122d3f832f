//! What every tab shares, and how a tab asks for something outside the model.

use std::collections::VecDeque;

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{Action, Equipment, Tab};
use crate::model::drill::{Judgement, top_level};
use crate::profile::Profile;
use crate::profile::save::Fault;
use crate::rules::RulesSpec;

/// A system corrects its own clock by less than this.
const CLOCK_DRIFT: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Counter,
    Right,
    Wrong,
    LevelUp,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "game", derive(bevy::prelude::Message))]
pub enum Effect {
    /// The table makes the counters' sound itself, as they move.
    Sound(Sound),
    /// Reports an answer on the ladder to the adaptive level.
    Answered {
        ladder: RulesSpec,
        right: bool,
    },
    Copy(String),
    SaveFile {
        name: String,
        contents: String,
    },
    /// Asks for a file, of which no more than this is read.
    OpenFile {
        most_bytes: usize,
    },
}

pub struct Context {
    pub profile: Profile,
    /// Portable, so that a seed gives the same game everywhere.
    pub rng: Pcg64,
    /// The local wall clock, which may jump either way. Durations come from ticks instead.
    pub now: DateTime<FixedOffset>,
    /// Whether the window is visible and has the focus.
    pub attending: bool,
    /// Whether the latest input came through a screen reader, whose user sets their own pace.
    pub assisted: bool,
    /// `None` where the system states no preference, as on a desktop.
    pub system_reduces_motion: Option<bool>,
    /// What this machine turned out to lack.
    pub missing: Vec<Equipment>,
    /// Made as an answer was given, and kept until the run is ready to show it.
    pub judgement: Option<Judgement>,
    /// The tab that was showing before this one.
    pub came_from: Tab,
    /// Why progress is not being saved, while that lasts.
    pub save_fault: Option<Fault>,
    pub(super) notice: Option<String>,
    actions: VecDeque<Action>,
    effects: Vec<Effect>,
    deals: u64,
}

impl Context {
    pub fn new(profile: Profile, seed: u64, now: DateTime<FixedOffset>) -> Self {
        Self {
            profile,
            rng: Pcg64::seed_from_u64(seed),
            now,
            attending: true,
            assisted: false,
            system_reduces_motion: None,
            missing: Vec::new(),
            judgement: None,
            came_from: Tab::Train,
            save_fault: None,
            notice: None,
            actions: VecDeque::new(),
            effects: Vec::new(),
            deals: 0,
        }
    }

    pub fn today(&self) -> NaiveDate {
        self.now.date_naive()
    }

    /// Follows the wall clock, and returns whether that changes what is on screen. A jump forward
    /// goes unremarked, since it looks just like waking from sleep.
    pub fn set_time(&mut self, now: DateTime<FixedOffset>) -> bool {
        let before = std::mem::replace(&mut self.now, now);
        let was_reset = now.offset() != before.offset() || before - now > CLOCK_DRIFT;
        if was_reset {
            self.notify("The clock or time zone has changed. Your progress is safe, and new answers count on the date that it now shows.");
        }
        was_reset || now.date_naive() != before.date_naive()
    }

    pub fn count_towards_level(&mut self, ladder: &RulesSpec, right: bool) {
        let settings = self.profile.settings.clone();
        let top = top_level(ladder, &settings);
        self.judgement = self
            .profile
            .standing_mut(ladder)
            .record(right, &settings, top);
    }

    pub fn reduces_motion(&self) -> bool {
        self.profile
            .comfort
            .reduced_motion
            .or(self.system_reduces_motion)
            .unwrap_or(false)
    }

    /// A number for [`Scene::deal`](crate::view::Scene::deal) that no other scene has had.
    pub fn fresh_deal(&mut self) -> u64 {
        self.deals += 1;
        self.deals
    }

    /// Queues an action to follow the one being applied.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push_back(action.into());
    }

    /// Shows a short notice until it is dismissed.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn next_action(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }
}
