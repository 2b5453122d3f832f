//! The counts that are kept for ever.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize, Serializer};

use super::PastAnswer;
use crate::model::drill::{Purpose, Trap};

/// The most that one answer adds to a day's time. A longer one is taken to include a break.
const LONGEST_MILLIS: u32 = 5 * 60 * 1000;

/// How many times something happened, out of how many times it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub u32, pub u32);

impl Tally {
    pub fn count(&mut self, happened: bool) {
        self.add(Self(happened.into(), 1));
    }

    pub fn add(&mut self, other: Self) {
        *self = Self(
            self.0.saturating_add(other.0),
            self.1.saturating_add(other.1),
        );
    }

    /// The fraction of times that it happened, from 0 to 1.
    pub fn share(self) -> f64 {
        (f64::from(self.0) / f64::from(self.1.max(1))).min(1.0)
    }
}

/// One day's answers. It is saved as a row of these fields, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Day {
    pub date: NaiveDate,
    pub right: Tally,
    pub millis: u64,
    /// The level of the day's last answer on the plain-Nim ladder.
    pub level: Option<u64>,
    /// The answers in practice or a placement, which are in none of the other figures. The row omits a zero.
    #[serde(default)]
    pub practised: u32,
}

impl Day {
    pub(super) fn of(answer: &PastAnswer) -> Self {
        let on_ladder = answer.is_nim() && answer.purpose == Purpose::Ladder;
        let tries = u32::from(answer.purpose.counts());
        Self {
            date: answer.at.date_naive(),
            right: Tally(tries * u32::from(answer.right), tries),
            millis: (tries * answer.millis.min(LONGEST_MILLIS)).into(),
            level: on_ladder.then_some(answer.level),
            practised: 1 - tries,
        }
    }

    /// Every answer of the day, practice included.
    pub fn answers(&self) -> u32 {
        self.right.1.saturating_add(self.practised)
    }

    pub fn add(&mut self, later: &Self) {
        self.right.add(later.right);
        self.millis = self.millis.saturating_add(later.millis);
        self.level = later.level.or(self.level);
        self.practised = self.practised.saturating_add(later.practised);
    }

    pub fn seconds_an_answer(&self) -> f64 {
        self.millis as f64 / 1000.0 / f64::from(self.right.1.max(1))
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (date, right, millis, level) = (self.date, self.right, self.millis, self.level);
        match self.practised {
            0 => (date, right, millis, level).serialize(serializer),
            practised => (date, right, millis, level, practised).serialize(serializer),
        }
    }
}

/// Lifetime counts for plain Nim. A heap count or a trap means something else under other rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Times caught, out of the questions that offered it.
    pub traps: BTreeMap<Trap, Tally>,
    /// Right answers by the number of heaps.
    pub by_heaps: BTreeMap<u32, Tally>,
    /// Right answers by the exponent of the highest power of two in any heap.
    pub by_power: BTreeMap<u32, Tally>,
}

impl Totals {
    pub(super) fn count(&mut self, answer: &PastAnswer) {
        if !answer.is_nim() {
            return;
        }
        for trap in Trap::NIM {
            if answer.offered().any(|offered| offered == trap) {
                let tally = self.traps.entry(trap).or_default();
                tally.count(answer.trap == Some(trap));
            }
        }
        let heaps = answer.position.len() as u32;
        self.by_heaps.entry(heaps).or_default().count(answer.right);
        if let Some(power) = answer
            .position
            .iter()
            .filter_map(|heap| heap.checked_ilog2())
            .max()
        {
            self.by_power.entry(power).or_default().count(answer.right);
        }
    }
}
