//! "Practise my mistakes": what comes back, and when.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Time;
use crate::model::drill::{Kind, Question, Trap};
use crate::rules::{Position, RulesSpec};

/// The oldest mistakes make way beyond this.
const MOST_MISTAKES: usize = 40;
/// After a miss in practice: long enough that the answer must be worked out, not remembered.
const RETRY: TimeDelta = TimeDelta::minutes(2);
/// After each right answer in a row: about a day, then three. The next one retires the mistake.
const INTERVALS: [TimeDelta; 2] = [TimeDelta::hours(16), TimeDelta::hours(64)];
/// Fresh questions on the weakest trap come this many at a time.
const FRESH_ROUND: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    Missed(Question),
    /// Where a win was thrown away in a game.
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Card {
    item: Practice,
    /// Right answers in a row.
    streak: u8,
    /// When it was last practised.
    seen: Option<Time>,
}

impl Card {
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

/// In the order in which they will be asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistakes(pub Vec<Card>);

impl Mistakes {
    /// There is one card for each position, and one for the weakest trap.
    pub fn add(&mut self, item: Practice) {
        self.remove(&item);
        self.0.push(Card {
            item,
            streak: 0,
            seen: None,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_MISTAKES));
    }

    pub fn remove(&mut self, item: &Practice) {
        self.0.retain(|card| card.item.subject() != item.subject());
    }

    /// Moves on the card that `question` came from, which is the trap's if no due position matches.
    pub fn practised(&mut self, question: &Question, right: bool, now: Time) {
        let asked = Some((&question.rules, question.kind, &question.position));
        let find = |subject| {
            self.0
                .iter()
                .position(|card| card.item.subject() == subject && card.wait(now).is_zero())
        };
        let Some(index) = find(asked).or_else(|| find(None)) else {
            return;
        };
        let mut card = self.0.remove(index);
        card.streak = if right {
            card.streak.saturating_add(1)
        } else {
            0
        };
        card.seen = Some(now);
        if !card.is_learnt() {
            self.0.push(card);
        }
    }

    fn due(&self, now: Time) -> impl Iterator<Item = &Card> {
        self.0.iter().filter(move |card| card.wait(now).is_zero())
    }

    pub fn due_items(&self, now: Time) -> impl Iterator<Item = &Practice> {
        self.due(now).map(|card| &card.item)
    }

    pub fn count_due(&self, now: Time) -> usize {
        self.due(now).map(Card::left_in_round).sum()
    }

    pub fn wait(&self, now: Time) -> Option<TimeDelta> {
        self.0.iter().map(|card| card.wait(now)).min()
    }
}
