//! How far the player has got with each daily ten.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::shared::Shared;
use crate::model::drill::{Answer, Question, daily};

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

/// Every result, by date.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Dailies(pub Shared<BTreeMap<NaiveDate, DailyTen>>);

impl Dailies {
    pub fn record(&mut self, date: NaiveDate, answer: &Answer) {
        let ten = self.0.entry(date).or_default();
        ten.results.push(answer.right);
        ten.millis = ten.millis.saturating_add(answer.millis);
    }
}
