//! Questions about Nim and misère Nim, whose traps are all ways of getting the nim-sum wrong.

mod explain;
mod glance;
mod moves;
mod positions;
mod slips;
mod sums;
mod theory;
mod traps;

use rand_pcg::Pcg64;

pub(super) use explain::{explain, label};
pub(super) use theory::LastCounter;
pub use traps::lures;

use super::{Kind, Offer, Question, Reply, Rung, Settings};
use crate::rules::{Position, RulesSpec, Take};

/// Misère Nim's own ladder asks nothing but misère questions.
pub(super) fn kind_under(rules: &RulesSpec, wanted: Kind) -> Kind {
    if *rules == RulesSpec::misere_nim() {
        Kind::Misere
    } else {
        wanted
    }
}

pub(super) fn question(
    kind: Kind,
    level: u64,
    settings: &Settings,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Question {
    let position = positions::deal(kind, Rung::at(level, settings.most_heaps), previous, rng);
    question_about(kind, level, position, settings, rng)
}

pub(super) fn question_about(
    kind: Kind,
    level: u64,
    position: Position,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Question {
    let last_counter = LastCounter::of(kind);
    let count = settings.moves_listed();
    let replies: Vec<Reply> = match kind {
        Kind::Move | Kind::Misere => (moves::listed(last_counter, &position, count, rng)
            .into_iter())
        .map(Reply::Move)
        .chain([Reply::NoWinningMove])
        .collect(),
        Kind::NimSum => (sums::listed(&position, count + 1, rng).into_iter())
            .map(Reply::NimSum)
            .collect(),
        Kind::WhoWins => vec![Reply::Wins(true), Reply::Wins(false)],
    };
    let offer = |reply| Offer {
        trap: last_counter.trap_of(&position, &reply),
        reply,
    };
    let options = replies.into_iter().map(offer).collect();
    Question::new(RulesSpec::nim(), kind, level, position, options)
}

/// Whether every option is of the question's kind, legal, and marked as the rules mark it.
pub(super) fn is_sound(question: &Question) -> bool {
    let (from, kind) = (&question.position, question.kind);
    let fits = |reply: &Reply| match reply {
        Reply::Move(to) => kind.asks_for_move() && Take::between(from, to).is_some(),
        Reply::NoWinningMove => kind.asks_for_move(),
        Reply::NimSum(_) => kind == Kind::NimSum,
        Reply::Wins(_) => kind == Kind::WhoWins,
    };
    let sound = |offer: &Offer| {
        fits(&offer.reply) && offer.trap == LastCounter::of(kind).trap_of(from, &offer.reply)
    };
    kind == kind_under(&question.rules, kind) && question.options.iter().all(sound)
}
