//! Formulas, shortcuts and the solver, against plain search.

use nimsum::rules::{Position, Reach, Rules, Solver};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::every_ruleset;
use super::oracle::Oracle;

/// Solves ever bigger starts, as far as a test's time allows.
fn explore(rules: &Rules, heaps: usize, work: u64) -> Oracle {
    let mut oracle = Oracle::new(rules);
    for size in 1..=rules.limit(heaps) {
        for shorter in [size, size.div_ceil(2), size * 5 / 8 + 1] {
            let sizes: Vec<u64> = (0..heaps)
                .map(|heap| if heap == 0 { shorter } else { size })
                .collect();
            oracle.value(&rules.start(&sizes));
        }
        if oracle.work > work {
            break;
        }
    }
    oracle
}

#[test]
fn formulas_and_the_solver_agree_with_plain_search() {
    compare_with_search(4000, 15);
}

#[test]
#[ignore = "slow; run it after changing a formula"]
fn formulas_and_the_solver_agree_with_a_long_search() {
    compare_with_search(200_000, 100);
}

/// The step that a search takes, at sizes that no search in a test could reach: a position is lost
/// when no move leads to a lost one, and its Grundy value is the least that no move leads to.
#[test]
fn formulas_hold_between_big_positions_and_their_moves() {
    let mut rng = Pcg64::seed_from_u64(1);
    for rules in single_games() {
        for heaps in rules
            .heap_counts()
            .take(2)
            .filter(|&heaps| rules.reach(heaps) != Reach::Search)
        {
            let listable = |&size: &u64| {
                rules
                    .moves(&rules.start(&vec![size; heaps]))
                    .nth(1500)
                    .is_none()
            };
            let sizes = [1_000_000_000_000, 400, 100, 30, 10]
                .map(|size| rules.quick_limit(heaps).min(size));
            let largest = sizes.into_iter().find(listable).unwrap_or(5);
            let mut checked = 0;
            for _ in 0..3 {
                let sizes: Vec<u64> = (0..heaps)
                    .map(|_| rng.random_range(largest / 2..=largest))
                    .collect();
                let start = rules.start(&sizes);
                if rules.moves(&start).nth(5000).is_some() {
                    continue;
                }
                // Lost positions are rare, so go on to one.
                if let Some(lost) = check_step(&rules, &start) {
                    check_step(&rules, &lost);
                }
                checked += 1;
            }
            assert!(checked > 0, "{rules:?} with {heaps} heaps");
        }
    }
}

/// Sums have no formula of their own, and tests of their own.
fn single_games() -> impl Iterator<Item = Rules> {
    every_ruleset().into_iter().filter(|rules| !rules.is_sum())
}

fn check_step(rules: &Rules, position: &Position) -> Option<Position> {
    let verdict = rules.formula(position).unwrap();
    let reached: Vec<_> = rules
        .moves(position)
        .map(|to| (rules.formula(&to).unwrap(), to))
        .collect();
    let mut winning: Vec<Position> = reached
        .iter()
        .filter(|(next, _)| !next.wins)
        .map(|(_, to)| to.clone())
        .collect();
    winning.sort();
    assert_eq!(
        verdict.wins,
        rules.result(position).unwrap_or(!winning.is_empty()),
        "{rules:?} {position:?}"
    );
    assert_eq!(
        Solver::new(rules.clone()).winning_moves(position),
        winning,
        "{rules:?} {position:?}"
    );
    if verdict.grundy.is_some() {
        let values: FxHashSet<u64> = reached
            .iter()
            .map(|(next, _)| next.grundy.unwrap())
            .collect();
        assert_eq!(
            verdict.grundy,
            (0..).find(|value| !values.contains(value)),
            "{rules:?} {position:?}"
        );
    }
    winning.pop()
}

fn compare_with_search(work: u64, samples: usize) {
    for rules in single_games().filter(|rules| !rules.is_graded()) {
        for heaps in rules.heap_counts().take(3) {
            let mut oracle = explore(&rules, heaps, work);
            let mut known: Vec<(Position, u64)> = oracle.values.clone().into_iter().collect();
            known.sort();
            for (position, value) in &known {
                let verdict = rules.formula(position);
                match rules.reach(rules.sizes(position).len()) {
                    Reach::Search => {}
                    Reach::Outcome => assert!(verdict.is_some(), "{rules:?} {position:?}"),
                    Reach::Grundy => {
                        assert!(verdict.unwrap().grundy.is_some(), "{rules:?} {position:?}")
                    }
                }
                if let Some(verdict) = verdict {
                    assert_eq!(verdict.wins, *value != 0, "{rules:?} {position:?}");
                    assert_eq!(
                        verdict.grundy.unwrap_or(*value),
                        *value,
                        "{rules:?} {position:?}"
                    );
                }
            }
            let mut solver = Solver::new(rules.clone());
            for (position, value) in known.iter().step_by(known.len() / samples + 1) {
                assert_eq!(
                    solver.winning_moves(position),
                    oracle.winning_moves(position),
                    "{rules:?} {position:?}"
                );
                let grundy = solver.solve(position).grundy;
                // Past the limit for values, a lost position's 0 still comes for nothing.
                let is_free = rules.grundy_limit(heaps).is_some() && *value == 0;
                assert_eq!(
                    grundy,
                    (rules.has_grundy(position) || is_free).then_some(*value),
                    "{rules:?} {position:?}"
                );
            }
        }
    }
}
