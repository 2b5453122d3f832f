//! "Which part do you move in?": a heap of Nim, a game of a sum, or one of several copies of any
//! other game that has Grundy values.

use std::collections::BTreeSet;

use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::KindDefinition;
use crate::model::drill::nim::positions::Recipe;
use crate::model::drill::{Question, Reply, Trap};
use crate::rules::{Bouton, Position, Solver, nim_sum};
use crate::words::number;

pub const KIND: KindDefinition = KindDefinition {
    id: "part",
    name: "Which part",
    prompt: "Which part do you move in?",
    theory: Bouton::Normal,
    asks_for_move: false,
    key_gives_sum: true,
    lost_one_in: 4,
    recipe: Recipe::usual,
    replies,
    allows: |_, reply| matches!(reply, Reply::Part(_) | Reply::NoWinningMove),
    trap,
    explain,
};

/// Each part's Grundy value, and the parts that have a winning move.
fn parts(question: &Question) -> Option<(Vec<u64>, BTreeSet<usize>)> {
    let mut solver = Solver::new(question.rules_played()?);
    let values = solver.advance_parts(&question.position, u64::MAX)?;
    Some((values, winning_parts(&mut solver, &question.position)))
}

fn winning_parts(solver: &mut Solver, from: &Position) -> BTreeSet<usize> {
    let winning = solver.winning_moves(from).into_iter();
    (winning.filter_map(|to| Some(solver.rules().moved_part(from, &to)?.0))).collect()
}

/// Whether at most half the parts win. Then the list is as long as a lost position's, and so its
/// length gives nothing away.
pub(super) fn has_enough_wrong(solver: &mut Solver, from: &Position) -> bool {
    2 * winning_parts(solver, from).len() <= solver.rules().parts(from).len()
}

/// One part that wins, if any does, among those that do not.
fn replies(question: &Question, count: usize, rng: &mut Pcg64) -> Vec<Reply> {
    let (values, winning) = parts(question).unwrap_or_default();
    let mut wrong: Vec<usize> = (0..values.len())
        .filter(|part| !winning.contains(part))
        .collect();
    wrong.shuffle(rng);
    // The method finds a value to lower, though raising another may win too.
    let is_lowered = |&part: &usize| values[part] ^ nim_sum(&values) < values[part];
    let right = winning.into_iter().filter(is_lowered).choose(rng);
    let most = (count - 1).min(values.len().div_ceil(2) + 1);
    let listed: BTreeSet<usize> = right.into_iter().chain(wrong).take(most).collect();
    (listed.into_iter().map(Reply::Part))
        .chain([Reply::NoWinningMove])
        .collect()
}

fn trap(question: &Question, reply: &Reply) -> Option<Trap> {
    let (_, winning) = parts(question).unwrap_or_default();
    match reply {
        Reply::Part(part) if winning.contains(part) => None,
        Reply::Part(_) if winning.is_empty() => Some(Trap::FalseWin),
        Reply::Part(_) => Some(Trap::WrongPart),
        _ => (!winning.is_empty()).then_some(Trap::FalseLoss),
    }
}

fn explain(question: &Question, reply: &Reply, _trap: Trap) -> String {
    let (values, _) = parts(question).unwrap_or_default();
    let sum = nim_sum(&values);
    let value = match reply {
        Reply::Part(part) => values.get(*part),
        _ => None,
    };
    match (sum, value) {
        (0, _) => "The nim-sum of the parts is already 0, so no move wins.".to_owned(),
        (_, Some(&value)) => {
            let [value, needed] = [value, value ^ sum].map(number);
            format!(
                "That part is worth {value}. It would have to rise to {needed}, and none of its moves does that."
            )
        }
        _ => format!(
            "The nim-sum of the parts is {}, so a move wins.",
            number(sum)
        ),
    }
}
