//! Past answers: the latest 20,000 one by one, and all of them as totals.

pub(super) mod answers;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Day, PastAnswer, Tally, Totals};
use answers::Answers;

/// What is wrong with a history that no playing could have led to.
pub(super) const UNSOUND: &str = "its history does not add up";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Exported", into = "Exported")]
pub struct History {
    pub(super) totals: Totals,
    /// The days as played, so a date recurs if the clock went back. Only the last ever changes.
    pub(super) days: Vec<Day>,
    pub(super) answers: Answers,
}

impl History {
    /// At least this many of the latest answers are kept singly.
    pub const KEPT: u64 = 20_000;
    /// This many of the latest are always at hand.
    pub const RECENT: u64 = 750;
    /// The most days that a history can hold: over a century.
    pub(super) const MOST_DAYS: usize = 40_000;

    /// How many answers have ever been recorded, practice included.
    pub fn count(&self) -> u64 {
        self.answers.count
    }

    /// The latest answers, oldest first.
    pub fn recent(&self) -> &[PastAnswer] {
        self.answers.recent()
    }

    /// Every answer that is kept, oldest first. It unpacks them all, so it is not for each frame.
    pub fn answers(&self) -> Vec<PastAnswer> {
        self.answers.since(0)
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Right answers out of all but practice and placements.
    pub fn first_tries(&self) -> Tally {
        let mut right = Tally::default();
        self.days.iter().for_each(|day| right.add(day.right));
        right
    }

    /// The totals of each date that has an answer, if only in practice, in date order.
    pub fn days(&self) -> Vec<Day> {
        by_date(self.days.iter().copied()).into_values().collect()
    }

    pub(super) fn record(&mut self, answer: PastAnswer) {
        if answer.purpose.counts() {
            self.totals.count(&answer);
        }
        let day = Day::of(&answer);
        match self.days.last_mut() {
            Some(last) if last.date == day.date => last.add(&day),
            _ => self.days.push(day),
        }
        self.answers.push(answer);
    }
}

pub(super) fn by_date(days: impl IntoIterator<Item = Day>) -> BTreeMap<chrono::NaiveDate, Day> {
    let mut dates = BTreeMap::<_, Day>::new();
    for day in days {
        let total = dates.entry(day.date);
        total.and_modify(|total| total.add(&day)).or_insert(day);
    }
    dates
}

/// A history as an export has it, with nothing packed.
#[derive(Serialize, Deserialize)]
struct Exported {
    count: u64,
    totals: Totals,
    days: Vec<Day>,
    recent: Vec<PastAnswer>,
}

impl From<History> for Exported {
    fn from(history: History) -> Self {
        Self {
            count: history.count(),
            recent: history.answers(),
            totals: history.totals,
            days: history.days,
        }
    }
}

impl TryFrom<Exported> for History {
    type Error = &'static str;

    fn try_from(file: Exported) -> Result<Self, Self::Error> {
        let counts = file.recent.len() as u64..=u32::MAX.into();
        if !counts.contains(&file.count) || file.days.len() > Self::MOST_DAYS {
            return Err(UNSOUND);
        }
        Ok(Self {
            totals: file.totals,
            days: file.days,
            answers: Answers::new(file.count, &file.recent),
        })
    }
}
