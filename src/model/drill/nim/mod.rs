//! The examiner for games that Bouton's theory solves, whose traps are all ways of getting the
//! nim-sum wrong.

pub(super) mod glance;
pub(super) mod moves;
pub(super) mod positions;
pub(super) mod slips;
pub(super) mod traps;

use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use super::examiner::Examiner;
use super::{Kind, Offer, Question, Reply, Rung, Settings, Trap};
use crate::rules::{Bouton, Position, Take, tallest};
use crate::words::{heap_name, number};

pub struct NimExaminer(pub Bouton);

impl NimExaminer {
    /// The kind to ask. Normal play's ladder has every kind, and misère play's only its own.
    fn kind(&self, wanted: Kind) -> Kind {
        match self.0 {
            Bouton::Normal => wanted,
            Bouton::Misere => Kind::Misere,
        }
    }
}

impl Examiner for NimExaminer {
    fn rung(&self, level: u64, settings: &Settings) -> Rung {
        Rung::at(level, settings.most_heaps)
    }

    fn top_level(&self, _settings: &Settings) -> Option<u64> {
        None
    }

    fn place(&self, wanted: Kind, position: &Position, _: &Settings) -> Option<(Kind, u64)> {
        (tallest(position) > 0).then(|| (self.kind(wanted), Rung::level_for(position)))
    }

    fn draw(
        &mut self,
        level: u64,
        settings: &Settings,
        previous: Option<&Position>,
        rng: &mut Pcg64,
    ) -> Option<(Kind, Position)> {
        let wanted = settings.kinds.iter().copied().choose(rng);
        let kind = self.kind(wanted.unwrap_or(Kind::Move));
        let rung = self.rung(level, settings);
        Some((kind, positions::random_position(kind, rung, previous, rng)))
    }

    fn replies(&mut self, question: &Question, most: usize, rng: &mut Pcg64) -> Option<Vec<Reply>> {
        Some((question.kind.definition().replies)(question, most, rng))
    }

    fn allows(&self, question: &Question, reply: &Reply) -> bool {
        let kind = question.kind;
        kind == self.kind(kind) && (kind.definition().allows)(&question.position, reply)
    }

    fn trap(&mut self, question: &Question, reply: &Reply) -> Option<Trap> {
        (question.kind.definition().trap)(question, reply)
    }

    fn is_sound(&mut self, question: &Question, offer: &Offer) -> bool {
        self.allows(question, &offer.reply) && offer.trap == self.trap(question, &offer.reply)
    }

    fn label(&self, from: &Position, to: &Position) -> String {
        let Some(take) = Take::between(from, to) else {
            return String::new();
        };
        let counters = number(take.counters());
        format!("Take {counters} from {}", heap_name(take.heap))
    }

    fn explain(&self, question: &Question, reply: &Reply, trap: Trap) -> String {
        (question.kind.definition().explain)(question, reply, trap)
    }
}
