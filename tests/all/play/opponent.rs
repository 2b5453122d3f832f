//! The computer's play, judged by searches of the tests' own.

use std::collections::HashMap;

use nimsum::model::drill::lures;
use nimsum::model::play::{Opponent, Thought};
use nimsum::rules::{Cost, Position, Rules, Solver, nim_sum};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{every_ruleset, rules};

struct Computer {
    opponent: Opponent,
    solver: Solver,
    rng: Pcg64,
}

impl Computer {
    fn new(opponent: Opponent, rules: &Rules) -> Self {
        Self {
            opponent,
            solver: Solver::new(rules.clone()),
            rng: Pcg64::seed_from_u64(5),
        }
    }

    fn reply(&mut self, from: &[u64]) -> Position {
        let mut thought = Thought::new(self.opponent, &Position::new(from));
        thought
            .advance(&mut self.solver, u64::MAX, &mut self.rng)
            .unwrap()
    }
}

fn nim_moves(heaps: &[u64]) -> Vec<Position> {
    let from = Position::new(heaps);
    let takes = (0..heaps.len()).flat_map(|heap| (0..heaps[heap]).map(move |left| (heap, left)));
    takes.map(|(heap, left)| from.with(heap, left)).collect()
}

/// Every position of this many heaps of up to 7, each after all that it can lead to.
fn positions(heaps: u32) -> impl Iterator<Item = Position> {
    let digits = move |index: u64| (0..heaps).map(|heap| index >> (3 * heap) & 7).collect();
    (0..8_u64.pow(heaps)).map(digits)
}

#[test]
fn the_perfect_opponent_wins_every_won_position_against_every_line_of_play() {
    for (id, misere) in [("nim", false), ("misere-nim", true)] {
        let mut computer = Computer::new(Opponent::Perfect, &rules(id));
        for heaps in 1..=4 {
            // Whether the player to move can win, and whether the computer, moving, always does.
            let mut known: HashMap<Position, (bool, bool)> = HashMap::new();
            for position in positions(heaps) {
                let moves = nim_moves(&position);
                if moves.is_empty() {
                    known.insert(position, (misere, misere));
                    continue;
                }
                let won = moves.iter().any(|to| !known[to].0);
                let converts = won && {
                    let to = computer.reply(&position);
                    assert!(moves.contains(&to), "{id}: {position:?} to {to:?}");
                    let answers = nim_moves(&to);
                    answers.iter().all(|answer| known[answer].1) && !(misere && answers.is_empty())
                };
                assert_eq!(converts, won, "{id}: {position:?}");
                known.insert(position, (won, converts));
            }
        }
    }
}

#[test]
fn in_a_lost_position_it_leaves_the_smallest_share_of_winning_replies() {
    let mut computer = Computer::new(Opponent::Perfect, &Rules::nim());
    let share = |position: &Position| {
        let replies = nim_moves(position);
        let winning = replies.iter().filter(|to| nim_sum(to) == 0).count();
        winning as f64 / replies.len() as f64
    };
    for lost in [[1, 2, 3], [2, 4, 6], [3, 4, 7], [3, 5, 6], [0, 6, 6]] {
        let least = nim_moves(&lost).iter().map(share).fold(1.0, f64::min);
        assert_eq!(share(&computer.reply(&lost)), least, "{lost:?}");
    }
    let huge = computer.reply(&[1_000_000, 1_000_000]);
    assert_eq!(huge.iter().sum::<u64>(), 1_999_999);
}

#[test]
fn weaker_opponents_err_as_people_do_and_casual_errs_most() {
    let from = Position::new(&[6, 13, 10, 4]);
    let errors = |opponent| {
        let mut computer = Computer::new(opponent, &Rules::nim());
        let replies = (0..300).map(|_| computer.reply(&from));
        replies.filter(|to| nim_sum(to) != 0).collect::<Vec<_>>()
    };
    let (casual, keen) = (errors(Opponent::Casual), errors(Opponent::Keen));
    assert!((170..230).contains(&casual.len()), "{}", casual.len());
    assert!((50..100).contains(&keen.len()), "{}", keen.len());
    let lures: Vec<Position> = lures(&from).into_iter().map(|(_, to)| to).collect();
    assert!(casual.iter().all(|to| lures.contains(to)));
    let best = [[3, 13, 10, 4], [6, 8, 10, 4], [6, 13, 10, 1]];
    let off_by_one = |to: &Position| {
        let gap = |best: &[u64; 4]| {
            (0..4)
                .map(|heap| best[heap].abs_diff(to[heap]))
                .sum::<u64>()
        };
        best.iter().any(|best| gap(best) == 1)
    };
    assert!(
        keen.iter()
            .all(|to| nim_sum(to).is_power_of_two() || off_by_one(to))
    );
}

#[test]
fn in_a_variant_keen_slips_into_the_plain_nim_move() {
    let mut computer = Computer::new(Opponent::Keen, &rules("wythoff"));
    let replies: Vec<Position> = (0..60).map(|_| computer.reply(&[7, 10])).collect();
    assert!(replies.contains(&Position::new(&[7, 7])));
}

#[test]
fn every_strength_plays_every_ruleset_legally_in_small_slices() {
    for rules in every_ruleset() {
        let mut judge = Solver::new(rules.clone());
        for opponent in [Opponent::Casual, Opponent::Keen, Opponent::Perfect] {
            let Computer { solver, rng, .. } = &mut Computer::new(opponent, &rules);
            let mut position = rules.default_start();
            while !rules.is_over(&position) {
                let mut thought = Thought::new(opponent, &position);
                let to = (0..100_000)
                    .find_map(|_| thought.advance(solver, 200, rng))
                    .unwrap();
                assert!(
                    rules.is_move(&position, &to),
                    "{rules:?} {position:?} {to:?}"
                );
                let threw = judge.advance_cost(&position, &to, u64::MAX) != Some(Cost::Nothing);
                assert!(
                    !(threw && opponent == Opponent::Perfect),
                    "{rules:?} {position:?}"
                );
                position = rules
                    .odds(&to)
                    .and_then(|_| rules.moves(&to).next())
                    .unwrap_or(to);
            }
        }
    }
}
