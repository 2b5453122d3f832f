//! The working of every other ruleset.

use nimsum::model::drill::Kind;
use nimsum::model::explain::{Subject, Working};
use nimsum::model::play::Table;
use nimsum::rules::{Position, Rules, RulesSpec, Solver, variants};
use nimsum::screens::common::table;

use super::working::{scene, steps};

fn working(rules: &RulesSpec, position: &Position, played: Option<&Position>) -> Working {
    let subject = Subject {
        rules,
        kind: Kind::Move,
        position,
        played,
        winning: None,
        part: None,
    };
    Working::new(&subject).solved()
}

#[test]
fn every_ruleset_refutes_a_miss_and_ends_on_a_winning_move() {
    let mut refuted = 0;
    for variant in variants() {
        let spec = RulesSpec::new(variant.id);
        let rules = Rules::new(&spec).unwrap();
        if rules.is_graded() {
            continue;
        }
        let small: Vec<u64> = rules
            .sizes(&rules.default_start())
            .iter()
            .map(|&size| size.min(7))
            .collect();
        let (from, mut solver) = (rules.start(&small), Solver::new(rules.clone()));
        let miss = rules
            .moves(&from)
            .find(|to| solver.wins(to) && !rules.is_over(to));
        let mut wins_to = |from: &Table, shown: &Working| {
            let is_shown = |to: &Position| table::spoken(&from.after(to)) == scene(shown).spoken();
            solver.winning_moves(from.position()).iter().any(is_shown)
        };
        let table = Table::new(&rules, &from);
        let working = working(&spec, &from, miss.as_ref());
        if let Some(miss) = miss {
            assert!(
                wins_to(&table.after(&miss), &steps(working.clone())[2]),
                "{}",
                variant.id
            );
            refuted += 1;
        }
        let lost = working.spoken().contains("No winning move");
        let is_shown = |step: &Working| match rules.bouton() {
            Some(_) => rules
                .formula(&Position::new(&super::sizes(&scene(step))))
                .is_some_and(|it| !it.wins),
            None => wins_to(&table, step),
        };
        assert!(
            lost || steps(working).last().is_some_and(is_shown),
            "{}",
            variant.id
        );
        assert_eq!(lost, !solver.wins(&from), "{}", variant.id);
    }
    assert!(refuted > 30, "{refuted}");
}

#[test]
fn a_position_that_the_rules_refuse_has_no_working() {
    for id in ["wythoff", "no-such-game"] {
        let working = working(&RulesSpec::new(id), &Position::new(&[1, 2, 3]), None);
        assert!(working.spoken().contains("No working") && working.hold().is_none());
    }
}

#[test]
fn the_working_of_exact_slow_nim_names_the_heap_that_its_answer_spares() {
    let rules = Rules::new(&RulesSpec::new("exact-slow-nim")).unwrap();
    let (mut solver, mut by_the_rule) = (Solver::new(rules.clone()), [0, 0]);
    for digits in 0..6 * 6 * 6 {
        let from = Position::new(&[digits / 36, digits / 6 % 6, digits % 6]);
        for to in solver.winning_moves(&from) {
            let working = working(rules.spec(), &from, Some(&to));
            let why = working.conclusion().why.lines().last().unwrap();
            let spared = (0..3).find(|&heap| from[heap] == to[heap]).unwrap();
            let named = why.split([' ', ',', ':', '.']);
            let named: Vec<_> = named.filter(|it| ["A", "B", "C"].contains(it)).collect();
            if !rules.is_over(&to) {
                assert_eq!(named, [["A", "B", "C"][spared]], "{from:?}: {why}");
                let evens = from.iter().filter(|&size| size % 2 == 0);
                let is_smallest_even = evens.min() == Some(&from[spared]);
                assert_eq!(why.contains("smallest even"), is_smallest_even, "{why}");
                by_the_rule[usize::from(is_smallest_even)] += 1;
            }
        }
    }
    assert!(
        by_the_rule.iter().all(|&moves| moves > 10),
        "{by_the_rule:?}"
    );
}
