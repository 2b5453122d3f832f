//! What makes and marks the questions of one ruleset.

use rand_pcg::Pcg64;

use super::nim::NimExaminer;
use super::{Kind, Offer, Question, Reply, Rung, Settings, Trap};
use crate::rules::{Position, Rules, RulesSpec, Solver};

pub trait Examiner {
    /// The size of the positions at a level.
    fn rung(&self, level: u64, settings: &Settings) -> Rung;

    /// The last level, if the ladder has one.
    fn top_level(&self, settings: &Settings) -> Option<u64>;

    /// The kind to ask about a given position, and its level. `None` if there is nothing to ask.
    fn place(&self, wanted: Kind, position: &Position, settings: &Settings) -> Option<(Kind, u64)>;

    /// The kind to ask next at a level, and a random position other than `previous`.
    fn draw(
        &mut self,
        level: u64,
        settings: &Settings,
        previous: Option<&Position>,
        rng: &mut Pcg64,
    ) -> Option<(Kind, Position)>;

    /// Up to `most` replies to list, of which exactly one is right.
    fn replies(&mut self, question: &Question, most: usize, rng: &mut Pcg64) -> Option<Vec<Reply>>;

    /// Whether a reply is of the question's kind, and legal.
    fn allows(&self, question: &Question, reply: &Reply) -> bool;

    /// What is wrong with an allowed reply: `None` for a right one.
    fn trap(&mut self, question: &Question, reply: &Reply) -> Option<Trap>;

    /// Whether an option from a save is allowed and, where that is quick to tell, rightly marked.
    fn is_sound(&mut self, question: &Question, offer: &Offer) -> bool {
        self.allows(question, &offer.reply)
    }

    /// A move's name as an option.
    fn label(&self, from: &Position, to: &Position) -> String;

    /// Why a reply is wrong, in a sentence or two.
    fn explain(&self, question: &Question, reply: &Reply, trap: Trap) -> String;
}

/// The examiner that suits what the rules declare. `None` for rules that do not exist.
pub fn examiner(spec: &RulesSpec) -> Option<Box<dyn Examiner>> {
    let rules = Rules::new(spec).ok()?;
    Some(match rules.bouton() {
        Some(theory) => Box::new(NimExaminer(theory)),
        None => Box::new(Solver::new(rules)),
    })
}
