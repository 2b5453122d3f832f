//! Whole games: entering moves, the opponent, and the Play tab.

mod counting;
mod entry;
mod flow;
mod marks;
mod opponent;
pub mod player;
mod review;
mod saving;

use nimsum::rules::{Rules, RulesSpec, variants};

fn rules(id: &str) -> Rules {
    Rules::new(&RulesSpec::new(id)).unwrap()
}

fn every_ruleset() -> impl Iterator<Item = Rules> {
    variants().map(|variant| rules(variant.id))
}
