//! Ten questions on what the player chose.

use rand_pcg::Pcg64;

use super::Round;
use crate::model::drill::{Aim, Answer, Purpose, Question, Settings};
use crate::rules::Position;
use crate::screens::common::{Facts, Outbox};
use crate::screens::train::header::{Header, row};
use crate::screens::train::summary::{Closing, Results, again};
use crate::view::Block;

pub struct Aimed {
    aim: Aim,
    answered: Vec<Position>,
}

impl Aimed {
    pub fn new(aim: Aim) -> Self {
        let answered = Vec::new();
        Self { aim, answered }
    }
}

impl Round for Aimed {
    fn purpose(&self) -> Purpose {
        Purpose::Aimed
    }

    fn settings(&self, chosen: &Settings) -> Settings {
        Settings {
            freehand: chosen.freehand && !self.aim.needs_options(),
            ..chosen.for_practice()
        }
    }

    fn next_question(&self, rng: &mut Pcg64, facts: &Facts) -> Option<Question> {
        if self.answered.len() >= Aim::LENGTH {
            return None;
        }
        let settings = self.settings(&facts.profile.settings);
        let level = |rules: &_| facts.profile.standing(rules).level();
        self.aim.question(level, &settings, &self.answered, rng)
    }

    fn count(&mut self, answer: &Answer, _: &mut Outbox) {
        self.answered.push(answer.question.position.clone());
    }

    fn header(&self, results: &[bool]) -> Header {
        Header::titled(self.aim.name(), row(results, Aim::LENGTH))
    }

    fn closing(&self, results: &Results, _: &Facts) -> Closing {
        let name = self.aim.name();
        Closing {
            headline: results.headline().into(),
            remark: format!("{name}: practice never moves your level."),
            figures: results.figures(),
            details: vec![Block::Marks(row(&results.right, Aim::LENGTH))],
            onward: Some(again("Ten more")),
        }
    }
}
