//! Parameters that turn a ruleset into a game that is solved.

use nimsum::rules::{ParameterKind, Position, Rules, RulesSpec, Variant, nim_sum, variants};

use super::oracle::Oracle;
use super::rules;

/// The ruleset with each of its parameters in turn set to small values.
fn with_small_parameters(variant: &Variant) -> Vec<Rules> {
    let mut specs = Vec::new();
    for parameter in variant.parameters {
        let values: Vec<String> = match &parameter.kind {
            ParameterKind::Choice(choices) => choices.iter().map(|it| it.0.to_owned()).collect(),
            ParameterKind::Number(_) => (-2..=3).map(|value| value.to_string()).collect(),
            _ => (1..=5)
                .flat_map(|long| (1..=long).map(move |short| format!("{short},{long}")))
                .collect(),
        };
        let spec = |value| RulesSpec::new(variant.id).with(parameter.name, value);
        specs.extend(values.into_iter().map(spec));
    }
    let built = specs.iter().map(Rules::new);
    built.filter_map(Result::ok).collect()
}

#[test]
fn a_game_with_one_lost_heap_has_a_secret() {
    for (key, left) in [("", "leaves 0"), (";offset=-2", "leaves 2")] {
        let secret = rules(&format!("maximum-nim;divisor=1{key}")).secret();
        assert!(secret.is_some_and(|it| it.contains(left)), "{key}");
    }
}

#[test]
fn a_ruleset_without_a_secret_is_no_solved_game_in_disguise() {
    let mut wythoff = Oracle::new(&rules("wythoff"));
    let mut disguised = Vec::new();
    for rules in variants().flat_map(with_small_parameters) {
        // A graph of one edge is one heap, and needs no secret.
        if rules.secret().is_some()
            || rules
                .shape()
                .graph
                .as_ref()
                .is_some_and(|it| it.links.len() == 1)
        {
            continue;
        }
        let heaps = rules.shape().opening.len();
        let size = [30, 30, 14, 6, 3, 2][heaps.min(5)];
        let mut oracle = Oracle::new(&rules);
        oracle.value(&rules.start(&vec![size; heaps]));
        let mut alike = [true; 4];
        for (position, &value) in &oracle.values {
            let heaps = Position::new(rules.heaps(position));
            let parity = heaps.iter().sum::<u64>() % 2;
            let as_queen = (heaps.len() == 2).then(|| wythoff.value(&heaps));
            let others = [
                Some(nim_sum(&heaps)),
                as_queen,
                Some(parity),
                Some(1 - parity),
            ];
            for (alike, other) in alike.iter_mut().zip(others) {
                *alike &= other == Some(value);
            }
        }
        disguised.extend(alike.contains(&true).then(|| rules.spec().key()));
    }
    assert_eq!(disguised, [""; 0]);
}

#[test]
fn a_disguise_is_named_and_its_formula_holds() {
    for (key, name, start) in [
        ("circular-nim;k=1", "plain Nim", &[3, 4, 5][..]),
        ("shrinking-circular-nim;k=1", "plain Nim", &[3, 4, 5]),
        ("circular-nim;k=7", "Moore’s Nim", &[1, 2, 1, 1, 2, 1, 1, 2]),
        ("step-wythoff;b=1", "Wythoff’s game", &[14, 14]),
        ("maharaja-nim;leap=2,2", "Wythoff’s game", &[14, 14]),
        ("bounded-greedy-nim;k=1", "even", &[3, 4, 5]),
        ("misere-bounded-greedy-nim;k=1", "odd", &[3, 4, 5]),
        ("misere-exact-slow-nim;k=1", "odd", &[3, 4, 5]),
    ] {
        let rules = rules(key);
        assert!(rules.secret().is_some_and(|it| it.contains(name)), "{key}");
        assert_formula_holds(&rules, start);
    }
}

fn assert_formula_holds(rules: &Rules, start: &[u64]) {
    let mut oracle = Oracle::new(rules);
    oracle.value(&rules.start(start));
    for (position, &value) in &oracle.values {
        let wins = rules.formula(position).map(|verdict| verdict.wins);
        assert_eq!(wins, Some(value != 0), "{rules:?} {position:?}");
    }
}

/// Seeded questions and saved levels rest on the limits, so a secret must not move them.
#[test]
fn a_disguise_keeps_the_limits_of_a_search() {
    for (key, searched) in [
        ("step-wythoff;b=1", "step-wythoff"),
        ("maharaja-nim;leap=2,2", "maharaja-nim"),
    ] {
        let limits = |key| (rules(key).quick_limit(2), rules(key).limit(2));
        assert_eq!(limits(key), limits(searched));
    }
}
