//! Finds a player's level in a few questions.
//!
//! It holds a belief in each level that the ladder might keep the player at. Each question is at the
//! level whose result would say the most, and Bayes' rule weighs that result, so one slip or one
//! lucky guess is outweighed by the rest.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;

use super::{Kind, Question, Reply, Rung, Settings, next_question};
use crate::rules::{Position, RulesSpec};

const LEVELS: RangeInclusive<u64> = 1..=Placement::HIGHEST;
/// The best first question would be near level 24. This one costs little, and frightens fewer.
const FIRST_LEVEL: u64 = 10;
/// Few players are above this, so it takes more to be placed there.
const SELDOM_ABOVE: u64 = 44;
/// The belief in a level, give or take its margin, that ends a placement early.
const SURE_ENOUGH: f64 = 0.97;
/// How often a player misses what they can do.
const SLIPS: f64 = 0.05;
/// The odds against a player working out a question at their own level.
const ODDS_AT_OWN_LEVEL: f64 = 0.33;
/// Those odds grow as this power of the question's level.
const STEEPNESS: i32 = 12;

#[derive(Clone, Debug)]
pub struct Placement {
    most_heaps: u64,
    /// One for each of [`LEVELS`]. They add up to 1.
    beliefs: Vec<f64>,
    answered: usize,
}

impl Placement {
    pub const MOST_QUESTIONS: usize = 12;
    pub const HIGHEST: u64 = 60;

    /// For the ladder that has at most this many heaps.
    pub fn new(most_heaps: u64) -> Self {
        let prior = |level| if level > SELDOM_ABOVE { 0.3 } else { 1.0 } / margin(level).sqrt();
        Self {
            most_heaps,
            beliefs: shares(LEVELS.map(prior).collect()),
            answered: 0,
        }
    }

    /// The level to ask at next, or `None` once the player is placed.
    pub fn next_level(&self) -> Option<u64> {
        match self.answered {
            0 => Some(FIRST_LEVEL),
            Self::MOST_QUESTIONS.. => None,
            _ if self.belief_near(self.level()) > SURE_ENOUGH => None,
            _ => Some(best_level(|level| self.information(level))),
        }
    }

    /// The next question, to be answered on the heaps, where a guess seldom wins. The position is
    /// always won, since "No winning move" is too easy a guess.
    pub fn question(&self, previous: Option<&Position>, rng: &mut Pcg64) -> Option<Question> {
        let (level, nim) = (self.next_level()?, RulesSpec::nim());
        let settings = Settings {
            most_heaps: self.most_heaps,
            kinds: [Kind::Move].into(),
            ..Settings::default()
        };
        std::iter::from_fn(|| next_question(&nim, level, &settings, previous, rng))
            .find(|question| matches!(question.right_reply(), Some(Reply::Move(_))))
    }

    pub fn record(&mut self, asked: u64, right: bool) {
        let weigh = |(own, belief)| {
            let chance = self.chance(own, asked);
            belief * if right { chance } else { 1.0 - chance }
        };
        self.beliefs = shares(self.each_belief().map(weigh).collect());
        self.answered += 1;
    }

    /// The level that is likeliest to be within the margin of the player's own.
    pub fn level(&self) -> u64 {
        best_level(|level| self.belief_near(level))
    }

    fn each_belief(&self) -> impl Iterator<Item = (u64, f64)> {
        LEVELS.zip(self.beliefs.iter().copied())
    }

    /// Nearer levels weigh a little more, which picks the middle of several that would do.
    fn belief_near(&self, level: u64) -> f64 {
        let weigh = |(own, belief): (u64, f64)| match own.abs_diff(level) as f64 {
            distance if distance <= margin(own) => belief * (1.0 - 0.02 * distance),
            _ => 0.0,
        };
        self.each_belief().map(weigh).sum()
    }

    /// The chance that a player of level `own` is right at the level `asked`.
    fn chance(&self, own: u64, asked: u64) -> f64 {
        let rung = Rung::at(asked, self.most_heaps);
        // About two moves win, of half as many as there would be were every heap full.
        let guess = (4.0 / (rung.heaps as f64 * rung.size as f64)).min(0.35);
        // The ladder holds a player a little below the point between two levels.
        let stretch = asked as f64 / (own as f64 + 0.3);
        let knows = 1.0 / (1.0 + ODDS_AT_OWN_LEVEL * stretch.powi(STEEPNESS));
        guess + (1.0 - SLIPS - guess) * knows
    }

    /// How much a result at this level is expected to say about the player's own.
    fn information(&self, asked: u64) -> f64 {
        let (mut right, mut noise) = (0.0, 0.0);
        for (own, belief) in self.each_belief() {
            let chance = self.chance(own, asked);
            right += belief * chance;
            noise += belief * entropy(chance);
        }
        entropy(right) - noise
    }
}

/// How far from a level still counts as finding it: a tenth of it, or 2.
fn margin(level: u64) -> f64 {
    (level as f64 / 10.0).max(2.0)
}

fn best_level(worth: impl Fn(u64) -> f64) -> u64 {
    let weighed = LEVELS.map(|level| (level, worth(level)));
    (weighed.max_by(|a, b| a.1.total_cmp(&b.1))).map_or(1, |(level, _)| level)
}

fn shares(weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

fn entropy(chance: f64) -> f64 {
    -chance * chance.ln() - (1.0 - chance) * (1.0 - chance).ln()
}
