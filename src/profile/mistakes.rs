//! "Practise my mistakes": what comes back, and when.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Time;
use crate::model::drill::{Kind, Question, Trap};
use crate::rules::{Position, RulesSpec};

/// The most mistakes kept. The oldest go first.
const MOST_MISTAKES: usize = 40;
/// The wait after a miss in practice, long enough for the answer to be forgotten.
const RETRY: TimeDelta = TimeDelta::minutes(2);
/// The waits after each right answer: about a day, then three. One more retires the mistake.
const INTERVALS: [TimeDelta; 2] = [TimeDelta::hours(16), TimeDelta::hours(64)];
/// Fresh questions on the weakest trap come this many at a time.
const FRESH_ROUND: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    Missed(Question),
    /// A position in which a game's win was thrown away.
    Position {
        rules: RulesSpec,
        position: Position,
    },
    /// A new plain-Nim question that offers this trap.
    Fresh(Trap),
}

impl Practice {
    fn subject(&self) -> Option<(&RulesSpec, Kind, &Position)> {
        match self {
            Self::Missed(question) => Some((&question.rules, question.kind, &question.position)),
            Self::Position { rules, position } => Some((rules, Kind::Move, position)),
            Self::Fresh(_) => None,
        }
    }
}

/// Something to practise, and how the practice has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    item: Practice,
    /// Right answers in a row.
    streak: u8,
    /// When it was last practised.
    seen: Option<Time>,
}

impl Mistake {
    /// How many right answers in a row earn the next interval.
    fn round(&self) -> usize {
        match self.item {
            Practice::Fresh(_) => FRESH_ROUND,
            _ => 1,
        }
    }

    fn left_in_round(&self) -> usize {
        self.round() - usize::from(self.streak) % self.round()
    }

    fn is_learnt(&self) -> bool {
        usize::from(self.streak) / self.round() > INTERVALS.len()
    }

    fn wait(&self, now: Time) -> TimeDelta {
        let interval = match usize::from(self.streak) / self.round() {
            _ if self.left_in_round() < self.round() => TimeDelta::zero(),
            0 => RETRY,
            rounds => INTERVALS.get(rounds - 1).copied().unwrap_or_default(),
        };
        // A time still to come means that the clock was put back, so the wait cannot be known.
        let waited = self.seen.filter(|&seen| seen <= now).map(|seen| now - seen);
        waited.map_or(TimeDelta::zero(), |waited| {
            (interval - waited).max(TimeDelta::zero())
        })
    }
}

/// The mistakes, in the order in which they will be asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
    /// Queues `item`, replacing any earlier one on its position. Only one trap is queued at a time.
    pub fn add(&mut self, item: Practice) {
        self.remove(&item);
        self.0.push(Mistake {
            item,
            streak: 0,
            seen: None,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_MISTAKES));
    }

    /// Takes in the other's mistakes on new positions, as far as there is room.
    pub fn join(&mut self, other: &Self) {
        for mistake in &other.0 {
            let is_same = |mine: &Mistake| mine.item.subject() == mistake.item.subject();
            if self.0.len() < MOST_MISTAKES && !self.0.iter().any(is_same) {
                self.0.push(mistake.clone());
            }
        }
    }

    pub fn remove(&mut self, item: &Practice) {
        self.0
            .retain(|mistake| mistake.item.subject() != item.subject());
    }

    /// Records an answer against the due mistake on its position, or else against the trap.
    pub fn practised(&mut self, question: &Question, right: bool, now: Time) {
        let asked = Some((&question.rules, question.kind, &question.position));
        let find = |subject| {
            self.0.iter().position(|mistake| {
                mistake.item.subject() == subject && mistake.wait(now).is_zero()
            })
        };
        let Some(index) = find(asked).or_else(|| find(None)) else {
            return;
        };
        let mut mistake = self.0.remove(index);
        mistake.streak = if right {
            mistake.streak.saturating_add(1)
        } else {
            0
        };
        mistake.seen = Some(now);
        if !mistake.is_learnt() {
            self.0.push(mistake);
        }
    }

    fn due(&self, now: Time) -> impl Iterator<Item = &Mistake> {
        self.0
            .iter()
            .filter(move |mistake| mistake.wait(now).is_zero())
    }

    pub fn due_items(&self, now: Time) -> impl Iterator<Item = &Practice> {
        self.due(now).map(|mistake| &mistake.item)
    }

    pub fn count_due(&self, now: Time) -> usize {
        self.due(now).map(Mistake::left_in_round).sum()
    }

    pub fn wait(&self, now: Time) -> Option<TimeDelta> {
        self.0.iter().map(|mistake| mistake.wait(now)).min()
    }
}
