//! Personal bests, the offers that are made only once, and the place in a class's set.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::SubsecRound;
use serde::{Deserialize, Serialize};

use super::Time;
use crate::model::drill::Challenge;

/// How many results are kept for each challenge.
const MOST_BESTS: usize = 5;

/// A screen changes these by asking for others to be joined to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    sprint: Bests,
    streak: Bests,
    /// "Find my level" has been offered, or taken unasked.
    pub placement_offered: bool,
    /// The latest set that the player has begun.
    pub class_set: Option<SetProgress>,
}

impl Records {
    /// The score so far of the attempt that began then.
    pub fn of_score(challenge: Challenge, score: u32, began: Time) -> Self {
        let began = began.trunc_subsecs(0);
        let bests = Bests(vec![Best { score, began }]);
        let mut records = Self::default();
        match challenge {
            Challenge::Sprint => records.sprint = bests,
            Challenge::Streak => records.streak = bests,
        }
        records
    }

    pub fn of_placement_offer() -> Self {
        Self {
            placement_offered: true,
            ..Self::default()
        }
    }

    pub fn of_class_set(progress: SetProgress) -> Self {
        Self {
            class_set: Some(progress),
            ..Self::default()
        }
    }

    /// The highest first, and of equal scores the earliest.
    pub fn bests(&self, challenge: Challenge) -> &[Best] {
        match challenge {
            Challenge::Sprint => &self.sprint.0,
            Challenge::Streak => &self.streak.0,
        }
    }

    pub fn best_score(&self, challenge: Challenge) -> Option<u32> {
        self.bests(challenge).first().map(|best| best.score)
    }

    /// Keeps the best of both, whichever way round and however often.
    pub fn join(&mut self, other: &Self) {
        self.sprint.join(&other.sprint);
        self.streak.join(&other.streak);
        self.placement_offered |= other.placement_offered;
        self.class_set = self.class_set.take().max(other.class_set.clone());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    /// It also tells one attempt from another.
    pub began: Time,
}

/// The top scores in order, each attempt once. Loading makes it so.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Best>")]
struct Bests(Vec<Best>);

impl From<Vec<Best>> for Bests {
    fn from(mut bests: Vec<Best>) -> Self {
        bests.sort_by_key(|best| (Reverse(best.score), best.began));
        let mut attempts = BTreeSet::new();
        bests.retain(|best| attempts.insert(best.began));
        bests.truncate(MOST_BESTS);
        Self(bests)
    }
}

impl Bests {
    fn join(&mut self, other: &Self) {
        *self = [&self.0[..], &other.0].concat().into();
    }
}

/// How far a player has got in a class's set. By the order of its fields, the greater of two is the
/// later set, or else the one that has got further.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct SetProgress {
    /// How many sets were begun before it.
    pub number: u64,
    /// The key of its rules, and its slug.
    pub set: String,
    pub results: Vec<bool>,
    pub millis: u64,
}
