//! The questions that a seed gives.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{Code, QuestionSet};
use crate::model::drill::{Question, Settings, describe_level, next_question};
use crate::rules::{Position, Rules};

/// Makes each question only when it is wanted. One fits in a frame, but a whole set may not.
#[derive(Clone, Debug)]
pub struct Questions {
    rules: Rules,
    level: u64,
    settings: Settings,
    count: u64,
    seed: u64,
    left: u64,
    previous: Option<Position>,
    rng: Pcg64,
}

impl Questions {
    pub fn new(rules: &Rules, level: u64, settings: Settings, count: u64, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            level,
            settings,
            count,
            seed,
            left: count,
            previous: None,
            rng: Pcg64::seed_from_u64(seed),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn level(&self) -> u64 {
        self.level
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// `4 heaps of up to 7`.
    pub fn size(&self) -> String {
        describe_level(self.rules.spec(), self.level, &self.settings)
    }

    /// The code that gives these questions, unless they have settings that no set has.
    pub(super) fn code(&self) -> Option<Code> {
        let kind = *self.settings.kinds.first()?;
        let set = QuestionSet::new(self.rules.clone(), self.level, self.count, kind, self.seed);
        let set = set
            .ok()
            .filter(|set| set.questions().settings == self.settings)?;
        set.code()
    }
}

impl Iterator for Questions {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        self.left = self.left.checked_sub(1)?;
        let (previous, rng) = (self.previous.as_ref(), &mut self.rng);
        let question = next_question(self.rules.spec(), self.level, &self.settings, previous, rng)?;
        self.previous = Some(question.position.clone());
        Some(question)
    }
}
