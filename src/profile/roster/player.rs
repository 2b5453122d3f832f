//! One player's place on the roster: their profile, and those that an undo would bring back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::profile::shared::Shared;
use crate::profile::{Profile, Tally, Time, coach};
use crate::rules::RulesSpec;

/// A replacement can be undone until this many answers have been given since the last.
const UNDO_ANSWERS: u64 = 100;
/// Each undo holds a whole profile, and a browser's storage has room for only a few.
const MOST_UNDOS: usize = 3;

/// The number that a profile's keys start with in the store.
pub type Slot = u64;

/// The slot of the player's first profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub Slot);

/// A profile in its slot. What replaces a profile gets a new slot, so that one write makes the change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version {
    pub slot: Slot,
    #[serde(skip)]
    pub(in crate::profile) profile: Shared<Profile>,
}

impl Version {
    pub fn new(slot: Slot, profile: Profile) -> Self {
        let profile = profile.into();
        Self { slot, profile }
    }
}

/// What took the place of a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Replacement {
    Import,
    FreshStart,
}

/// It is saved with slots in place of its profiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub(in crate::profile) id: PlayerId,
    pub(in crate::profile) now: Version,
    /// What each undo would bring back, the oldest first.
    pub(in crate::profile) earlier: Vec<(Replacement, Version)>,
    /// The count of answers at which those are all forgotten.
    pub(in crate::profile) until: u64,
    pub(in crate::profile) deleted: Option<Time>,
}

/// A player's row in the table of players.
pub struct Summary {
    pub name: String,
    pub level: u64,
    pub right: Tally,
    pub weakest_point: Option<String>,
    pub last_played: Option<NaiveDate>,
}

impl Player {
    pub(in crate::profile) fn new(now: Version) -> Self {
        Self {
            id: PlayerId(now.slot),
            now,
            earlier: Vec::new(),
            until: 0,
            deleted: None,
        }
    }

    pub fn id(&self) -> PlayerId {
        self.id
    }

    pub fn profile(&self) -> &Profile {
        &self.now.profile
    }

    /// Only the first player on a device can be without a name of their own.
    pub fn name(&self) -> &str {
        self.profile().name().unwrap_or("Player 1")
    }

    pub fn level(&self) -> u64 {
        self.profile().standing(&RulesSpec::nim()).level()
    }

    pub fn summary(&self) -> Summary {
        let history = self.profile().history();
        Summary {
            name: self.name().to_owned(),
            level: self.level(),
            right: history.first_tries(),
            weakest_point: coach::weakest_point(self.profile()),
            last_played: history.days.iter().map(|day| day.date).max(),
        }
    }

    /// What the next undo would take back, and the profile that it would bring.
    pub fn undo_on_offer(&self) -> Option<(Replacement, &Profile)> {
        let (replacement, before) = self.earlier.last()?;
        Some((*replacement, &before.profile))
    }

    pub(in crate::profile) fn versions(&self) -> impl Iterator<Item = &Version> {
        let earlier = self.earlier.iter().map(|(_, version)| version);
        [&self.now].into_iter().chain(earlier)
    }

    pub(super) fn replace(&mut self, replacement: Replacement, with: Version) {
        let before = std::mem::replace(&mut self.now, with);
        self.earlier.push((replacement, before));
        // The oldest is the player's own progress. The others came from files, which they still have.
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(1);
        }
        self.restart_undo_count();
    }

    pub(super) fn undo(&mut self) {
        if let Some((_, before)) = self.earlier.pop() {
            self.now = before;
            self.restart_undo_count();
        }
    }

    pub(super) fn expire(&mut self) {
        if self.profile().history().count() >= self.until {
            self.earlier.clear();
        }
    }

    fn restart_undo_count(&mut self) {
        let answers = self.profile().history().count();
        self.until = answers.saturating_add(UNDO_ANSWERS);
    }
}
