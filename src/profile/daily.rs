//! How far the player has got with each recent daily ten.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::model::drill::{Answer, Question, daily};

const DATES_KEPT: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTen {
    /// Whether each question so far was answered right. The next one asked is `results.len()`.
    pub results: Vec<bool>,
    pub millis: u32,
}

impl DailyTen {
    pub fn is_finished(&self) -> bool {
        self.results.len() >= daily::LENGTH
    }

    pub fn is_under_way(&self) -> bool {
        !self.results.is_empty() && !self.is_finished()
    }

    pub fn is_next(&self, question: &Question) -> bool {
        daily::place_of(question) == Some(self.results.len())
    }

    pub fn right(&self) -> usize {
        self.results.iter().filter(|&&right| right).count()
    }
}

/// The results by date. Several are kept, so that a change of time zone gives no second try.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Dailies(pub BTreeMap<NaiveDate, DailyTen>);

impl Dailies {
    pub fn record(&mut self, date: NaiveDate, answer: &Answer) {
        let ten = self.0.entry(date).or_default();
        ten.results.push(answer.right);
        ten.millis = ten.millis.saturating_add(answer.millis);
        // Drop the furthest date, not the earliest, in case the clock was once far ahead.
        let distance = |other: &NaiveDate| (*other - date).abs();
        if self.0.len() > DATES_KEPT
            && let Some(furthest) = self.0.keys().copied().max_by_key(distance)
        {
            self.0.remove(&furthest);
        }
    }
}
