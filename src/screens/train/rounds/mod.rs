//! The runs that keep their own count and come to an end by themselves. None is on a ladder.

mod aimed;
mod challenge;
mod class_set;
mod placing;

use rand_pcg::Pcg64;

use super::TrainAction;
use super::header::Header;
use super::summary::{Closing, Results};
use crate::model::drill::{Answer, Purpose, Question, Settings};
use crate::screens::common::{Facts, Outbox};
use crate::view::Countdown;

pub(super) use aimed::Aimed;
pub(super) use challenge::Contest;
pub(super) use class_set::ClassSet;
pub(super) use placing::{Placing, is_placement_on_offer};

/// What sets one such run apart. [`Run`](super::run::Run) does the rest.
pub(super) trait Round: Send + Sync {
    fn purpose(&self) -> Purpose;

    /// The settings in force, given those that the player has chosen.
    fn settings(&self, chosen: &Settings) -> Settings {
        chosen.plain()
    }

    /// `None` once the round is over.
    fn next_question(&self, rng: &mut Pcg64, facts: &Facts) -> Option<Question>;

    /// The time left, where one clock runs through all the questions.
    fn clock(&self) -> Option<Countdown> {
        None
    }

    fn count(&mut self, answer: &Answer, out: &mut Outbox);

    /// `results` are those of the run so far.
    fn header(&self, results: &[bool]) -> Header;

    /// The last question is behind, or the player has stopped, and the summary comes next.
    fn finish(&mut self, _facts: &Facts, _out: &mut Outbox) {}

    fn closing(&self, results: &Results, facts: &Facts) -> Closing;

    /// An action of a control that [`Self::closing`] has put on the summary.
    fn update(&mut self, _action: &TrainAction, _facts: &Facts, _out: &mut Outbox) {}

    /// The misses that had no verdict, which the player has asked to see.
    fn misses_to_review(&mut self) -> Vec<Answer> {
        Vec::new()
    }

    /// The player wants another go, where a round would otherwise open on its saved result.
    fn forget_if_finished(&mut self, _facts: &Facts) {}
}
