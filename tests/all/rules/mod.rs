//! The rulesets, the solver and the command line.

mod classics;
mod command_line;
mod disguises;
pub mod oracle;
mod papers;
mod process;
mod properties;
mod reference;
mod refusals;
mod search;
mod solver;
mod sums;
mod typing;
mod wording;

use nimsum::rules::{Rules, RulesSpec, variants};

/// Rules from a key such as `subtraction;takes=2,5`.
fn rules(key: &str) -> Rules {
    Rules::new(&RulesSpec::from_key(key)).unwrap()
}

/// Every ruleset with its defaults, then with other parameters.
fn every_ruleset() -> Vec<Rules> {
    let others = [
        "exact-slow-nim;k=1",
        "exact-slow-nim;k=3",
        "exact-slow-nim;k=4",
        "misere-exact-slow-nim;k=3",
        "bounded-greedy-nim;k=5",
        "misere-bounded-greedy-nim;k=1",
        "chromatic-nim;red=evil",
        "chromatic-nim;red=multiples-of-3",
        "mixed-radix-nim;radices=2",
        "mixed-radix-nim;radices=4,3",
        "circular-nim;k=1",
        "circular-nim;k=3",
        "shrinking-circular-nim;k=3",
        "subtraction;takes=2,4,7",
        "subtraction;takes=5",
        "subtraction;takes=4,9,13,62,100",
        "seeded-subtraction;seed=0,1;takes=3,7",
        "seeded-subtraction;seed=1,1,0,1,0,0,0,1,1;takes=2,5",
        "bachet;m=1",
        "bachet;m=10",
        "mark;t=2",
        "mark;t=5",
        "misere-mark;t=2",
        "misere-mark;t=4",
        "maximum-nim;divisor=3;offset=7",
        "maximum-nim;divisor=5;offset=-4",
        "maximum-nim;divisor=1;offset=-2",
        "minimum-nim;divisor=3;offset=5",
        "turn-limited-nim;slope=3",
        "step-wythoff;b=3",
        "maharaja-nim;leap=2,2",
        "maharaja-nim;leap=3,1",
        "imitation-nim;limit=3",
        "triangular-wythoff;c=2",
        "octal;code=4,1,6",
        "octal;code=0,0,1",
        "moores-nim;k=1",
        "moores-nim;k=3",
        "blocking-wythoff;k=1",
        "blocking-wythoff;k=4",
        "multiplicative-modular-nim;m=7",
        "multiplicative-modular-nim;m=12",
        "cut;cuts=1",
        "cut;cuts=2,4",
    ];
    variants()
        .map(|variant| variant.id)
        .chain(others)
        .map(rules)
        .collect()
}
