//! Sprint and Streak: rising questions, for a score.

use std::time::Duration;

use super::{Answer, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// Against the clock, where a miss costs time.
    Sprint,
    /// Until the first miss.
    Streak,
}

impl Challenge {
    pub const SPRINT_TIME: Duration = Duration::from_secs(3 * 60);
    /// Enough that guessing quickly scores less than working slowly.
    pub const PENALTY: Duration = Duration::from_secs(10);

    pub fn name(self) -> &'static str {
        match self {
            Self::Sprint => "Sprint",
            Self::Streak => "Streak",
        }
    }

    pub fn purpose(self) -> Purpose {
        match self {
            Self::Sprint => Purpose::Sprint,
            Self::Streak => Purpose::Streak,
        }
    }
}

/// One go at a challenge. Everyone starts at level 1, so that scores can be compared.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub challenge: Challenge,
    /// The right answers.
    pub score: u32,
    pub misses: Vec<Answer>,
    /// The time on the questions, and the penalties.
    spent: Duration,
}

impl Attempt {
    pub fn new(challenge: Challenge) -> Self {
        Self {
            challenge,
            score: 0,
            misses: Vec::new(),
            spent: Duration::ZERO,
        }
    }

    /// The level to ask at next, or `None` once the attempt is over.
    pub fn next_level(&self) -> Option<u64> {
        let score = u64::from(self.score);
        match self.challenge {
            Challenge::Sprint => (self.spent < Challenge::SPRINT_TIME).then_some(1 + score / 2),
            Challenge::Streak => self.misses.is_empty().then_some(1 + score),
        }
    }

    /// `None` where there is no clock.
    pub fn time_left(&self) -> Option<Duration> {
        (self.challenge == Challenge::Sprint)
            .then(|| Challenge::SPRINT_TIME.saturating_sub(self.spent))
    }

    pub fn record(&mut self, answer: &Answer) {
        self.spent += Duration::from_millis(answer.millis.into());
        if answer.right {
            self.score += 1;
        } else {
            self.spent += Challenge::PENALTY;
            self.misses.push(answer.clone());
        }
    }
}
