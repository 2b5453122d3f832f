//! Stopping and resuming a search, and what it saves by symmetry and sums.

use nimsum::rules::{Position, Solver};

use super::oracle::Oracle;
use super::rules;

#[test]
fn a_search_in_slices_keeps_to_its_budget_and_finds_the_same() {
    for (key, heaps) in [
        ("maharaja-nim", &[14, 19][..]),
        ("cut", &[9, 5]),
        ("misere-exact-slow-nim", &[5, 6, 8]),
    ] {
        let (rules, position) = (rules(key), Position::new(heaps));
        let mut solver = Solver::new(rules.clone());
        let mut slices = 0;
        let winning = loop {
            let before = solver.steps();
            let found = solver.advance_winning(&position, 10);
            assert!(solver.steps() - before <= 12);
            slices += 1;
            if let Some(winning) = found {
                break winning;
            }
        };
        assert!(slices > 3, "{key}");
        assert_eq!(
            winning,
            Oracle::new(&rules).winning_moves(&position),
            "{key}"
        );
    }
}

#[test]
fn abandoned_questions_do_not_spoil_later_answers() {
    let rules = rules("step-wythoff");
    let (mut solver, mut oracle) = (Solver::new(rules.clone()), Oracle::new(&rules));
    for size in 5..15 {
        let (dropped, asked) = (Position::new(&[30, size]), Position::new(&[size, 12]));
        assert_eq!(solver.advance(&Position::new(&[60, 70]), 30), None);
        assert_eq!(solver.advance_grundy(&dropped, 30), None);
        assert_eq!(solver.advance_winning(&dropped, 3), None);
        assert_eq!(solver.winning_moves(&asked), oracle.winning_moves(&asked));
        assert_eq!(solver.solve(&asked).grundy, Some(oracle.value(&asked)));
    }
}

#[test]
fn symmetric_positions_and_parts_of_sums_are_solved_once() {
    let cases: [(&str, &[u64], &[u64]); 3] = [
        ("sharing-nim", &[3, 6, 5], &[5, 3, 6]),
        ("circular-nim", &[1, 2, 3, 1, 2], &[3, 2, 1, 2, 1]),
        ("cut", &[20], &[7, 19, 12, 12]),
    ];
    for (key, first, second) in cases {
        let mut solver = Solver::new(rules(key));
        solver.solve(&Position::new(first));
        assert!(
            solver.advance_grundy(&Position::new(second), 0).is_some(),
            "{key}"
        );
    }
}

#[test]
fn a_very_long_game_does_not_overflow_the_stack() {
    let heap = Position::new(&[50_001]);
    let mut solver = Solver::new(rules("bounded-greedy-nim;k=1"));
    assert_eq!(solver.solve(&heap).grundy, Some(1));
}

#[test]
fn wythoff_is_exact_where_floats_are_not() {
    // Neighbouring Fibonacci numbers come closest to the ratio. Every other pair of them is golden.
    let mut solver = Solver::new(rules("wythoff"));
    let (mut a, mut b, mut golden) = (1, 2, true);
    while b < 1_000_000_000_000_000 {
        assert_eq!(solver.wins(&Position::new(&[a, b])), !golden, "{a} {b}");
        (a, b, golden) = (b, a + b, !golden);
    }
}

#[test]
fn wythoff_with_a_pass_is_lost_where_the_plain_game_is_worth_one() {
    let (mut plain, mut passing) = (
        Solver::new(rules("wythoff")),
        Solver::new(rules("wythoff-pass")),
    );
    for y in 9..300 {
        for x in 0..=y {
            let worth_one = plain.solve(&Position::new(&[x, y])).grundy == Some(1);
            assert_eq!(
                passing.wins(&Position::new(&[x, y, 1])),
                !worth_one,
                "{x} {y}"
            );
        }
    }
}

#[test]
fn published_grundy_formulas_hold() {
    let grundy = |key, heaps: &[u64]| {
        rules(key)
            .formula(&Position::new(heaps))
            .unwrap()
            .grundy
            .unwrap()
    };
    for (a, b) in (1..40).flat_map(|a| (a..a * 4).map(move |b| (a, b))) {
        assert_eq!(
            grundy("grossman-euclid", &[a, b]),
            (b * b - a * a) / (a * b)
        );
    }
    for n in 0..300 {
        assert_eq!(grundy("maximum-nim", &[2 * n]), n);
        assert_eq!(
            grundy("maximum-nim", &[2 * n + 1]),
            grundy("maximum-nim", &[n])
        );
    }
}

#[test]
fn the_candidates_hold_every_winning_move_of_wythoff_with_a_pass() {
    let rules = rules("wythoff-pass");
    let is_lost = |to: &Position| rules.formula(to).is_some_and(|verdict| !verdict.wins);
    for smaller in [5, 93, 150, 400] {
        for gap in 0..160 {
            let from = Position::new(&[smaller, smaller + gap, 1]);
            let candidates = rules.theory().unwrap().candidates(&from).unwrap();
            for to in rules.moves(&from).filter(is_lost) {
                assert!(candidates.contains(&to), "{from:?} to {to:?}");
            }
        }
    }
}
