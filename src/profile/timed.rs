//! The question that was open against the clock on each ladder, when it was last seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::drill::Question;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    pub question: Question,
    /// The whole seconds spent on it so far.
    pub seconds: u32,
}

/// By the key of the ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct TimedQuestions(pub BTreeMap<String, Timed>);

impl TimedQuestions {
    /// Makes the changes from `base` to `mine`, except on ladders that have moved on to another question.
    pub fn merge(&mut self, base: &Self, mine: &Self) {
        for ladder in base.0.keys().chain(mine.0.keys()) {
            let (before, now) = (base.0.get(ladder), mine.0.get(ladder));
            let [asked, open] = [before, self.0.get(ladder)].map(|it| Some(&it?.question));
            if before != now && asked == open {
                self.0.remove(ladder);
                self.0.extend(now.map(|now| (ladder.clone(), now.clone())));
            }
        }
    }
}
