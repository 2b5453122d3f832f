//! The runs that keep their own count and come to an end by themselves. None is on a ladder.

mod aimed;

use rand_pcg::Pcg64;

use super::header::Header;
use super::summary::{Closing, Results};
use crate::model::drill::{Answer, Purpose, Question, Settings};
use crate::screens::common::{Facts, Outbox};

pub(super) use aimed::Aimed;

/// What sets one such run apart. [`Run`](super::run::Run) does the rest.
pub(super) trait Round: Send + Sync {
    fn purpose(&self) -> Purpose;

    /// The settings in force, given those that the player has chosen.
    fn settings(&self, chosen: &Settings) -> Settings {
        chosen.plain()
    }

    /// `None` once the round is over.
    fn next_question(&self, rng: &mut Pcg64, facts: &Facts) -> Option<Question>;

    fn count(&mut self, answer: &Answer, out: &mut Outbox);

    /// `results` are those of the run so far.
    fn header(&self, results: &[bool]) -> Header;

    fn closing(&self, results: &Results, facts: &Facts) -> Closing;
}
