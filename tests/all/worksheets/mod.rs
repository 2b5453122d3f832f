//! Tests of the sets for a class, their codes and their sheets.

mod codes;
mod command_line;
#[cfg(feature = "game")]
mod screen;
mod sets;
mod sheets;

use nimsum::model::drill::Kind;
use nimsum::model::worksheet::QuestionSet;
use nimsum::rules::{Rules, RulesSpec, variants};

/// Rules by their key: `subtraction;takes=2,5`.
fn rules(key: &str) -> Rules {
    Rules::new(&RulesSpec::from_key(key)).unwrap()
}

fn set(key: &str, level: u64, count: u64, kind: Kind, seed: u64) -> QuestionSet {
    QuestionSet::new(rules(key), level, count, kind, seed).unwrap()
}

/// Every ruleset with every kind of question that it has.
fn subjects() -> impl Iterator<Item = (Rules, Kind)> {
    variants().flat_map(|variant| {
        let rules = rules(variant.id);
        (Kind::of(&rules).iter()).map(move |&kind| (rules.clone(), kind))
    })
}

/// Rules with each sort of parameter changed.
const CHANGED: [&str; 8] = [
    "bachet;m=7",
    "subtraction;takes=2,5",
    "seeded-subtraction;seed=0,1;takes=1,2",
    "maximum-nim;divisor=3;offset=-2",
    "maharaja-nim;leap=1,3",
    "mixed-radix-nim;radices=4,2",
    "chromatic-nim;red=evil",
    "cut;cuts=1,3",
];
