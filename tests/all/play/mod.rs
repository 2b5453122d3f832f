//! Whole games: entering moves, the opponent, and the Play tab.

mod boards;
mod counting;
mod entry;
mod flow;
mod marks;
mod opponent;
pub mod player;
mod review;
mod saving;
mod shelf;

use nimsum::rules::{Rules, RulesSpec, variants};

fn rules(id: &str) -> Rules {
    Rules::new(&RulesSpec::new(id)).unwrap()
}

/// Those that are played on one board of heaps.
fn every_heap_game() -> impl Iterator<Item = Rules> {
    every_ruleset().filter(|rules| {
        !rules.is_sum() && !rules.shape().style.has_squares() && rules.shape().dice.is_empty()
    })
}

fn every_ruleset() -> impl Iterator<Item = Rules> {
    variants().map(|variant| rules(variant.id))
}
