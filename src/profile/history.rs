//! Past answers: the latest one by one, and all of them as totals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Day, PastAnswer, Tally, Totals};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub(super) count: u64,
    pub(super) totals: Totals,
    /// The days as played, so a date recurs if the clock went back. Only the last ever changes.
    pub(super) days: Vec<Day>,
    pub(super) recent: Vec<PastAnswer>,
}

impl History {
    /// At least this many of the latest answers are kept singly.
    pub const RECENT: u64 = 750;
    /// Old answers are dropped, and saved, this many at a time.
    pub(super) const CHUNK: u64 = 25;
    /// The most days that a history can hold: over a century.
    pub(super) const MOST_DAYS: usize = 40_000;

    /// How many answers have ever been recorded, practice included.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The latest answers, oldest first.
    pub fn recent(&self) -> &[PastAnswer] {
        &self.recent
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Right answers out of all but practice.
    pub fn first_tries(&self) -> Tally {
        let mut right = Tally::default();
        self.days.iter().for_each(|day| right.add(day.right));
        right
    }

    /// The totals of each date that has an answer, in date order.
    pub fn days(&self) -> Vec<Day> {
        let mut days: BTreeMap<_, Day> = BTreeMap::new();
        for day in &self.days {
            days.entry(day.date)
                .and_modify(|total| total.add(day))
                .or_insert(*day);
        }
        days.into_values().collect()
    }

    pub(super) fn record(&mut self, answer: PastAnswer) {
        // Practice repeats what has been seen, so it would flatter every figure.
        if answer.purpose.counts() {
            self.totals.count(&answer);
            let day = Day::of(&answer);
            match self.days.last_mut() {
                Some(last) if last.date == day.date => last.add(&day),
                _ => self.days.push(day),
            }
        }
        self.recent.push(answer);
        self.count = self.count.saturating_add(1);
        let surplus = self.oldest_to_keep().saturating_sub(self.oldest());
        self.recent.drain(..surplus as usize);
    }

    /// The number of the first recent answer, counting every answer from 0.
    pub(super) fn oldest(&self) -> u64 {
        self.count.saturating_sub(self.recent.len() as u64)
    }

    fn oldest_to_keep(&self) -> u64 {
        self.count.saturating_sub(Self::RECENT) / Self::CHUNK * Self::CHUNK
    }

    /// The recent answers from this number on.
    pub(super) fn since(&self, number: u64) -> &[PastAnswer] {
        let skipped = number.min(self.count).saturating_sub(self.oldest());
        self.recent.get(skipped as usize..).unwrap_or_default()
    }

    /// Whether playing could have led to a history of this shape.
    pub(super) fn is_sound(&self) -> bool {
        (self.recent.len() as u64..=u32::MAX.into()).contains(&self.count)
            && self.oldest() >= self.oldest_to_keep()
            && self.days.len() <= Self::MOST_DAYS
    }
}
