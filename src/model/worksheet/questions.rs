//! The questions that a seed gives.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::model::drill::{Question, Settings, next_question};
use crate::rules::{Position, RulesSpec};

/// Makes each question only when it is wanted. One fits in a frame, but a whole set may not.
#[derive(Clone, Debug)]
pub struct Questions {
    rules: RulesSpec,
    level: u64,
    settings: Settings,
    left: u64,
    previous: Option<Position>,
    rng: Pcg64,
}

impl Questions {
    pub fn new(rules: &RulesSpec, level: u64, settings: Settings, count: u64, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            level,
            settings,
            left: count,
            previous: None,
            rng: Pcg64::seed_from_u64(seed),
        }
    }
}

impl Iterator for Questions {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        self.left = self.left.checked_sub(1)?;
        let (previous, rng) = (self.previous.as_ref(), &mut self.rng);
        let question = next_question(&self.rules, self.level, &self.settings, previous, rng)?;
        self.previous = Some(question.position.clone());
        Some(question)
    }
}
