//! One choice of a move in plain Nim, as the coach sees it: the traps that were open, and any taken.

use std::collections::BTreeMap;

use super::PastAnswer;
use crate::model::drill::{Kind, Trap, lures, trap_of_move};
use crate::rules::{Bouton, Position, Take, nim_sum};

/// More heaps than play ever has. Only a damaged file holds such a position, and it is slow to read.
const MOST_HEAPS: usize = 16;

/// Where a move was chosen. A player's share of misses differs from one to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    List,
    Heaps,
    Game,
}

#[derive(Clone, Debug)]
pub(super) struct Decision {
    pub setting: Setting,
    pub right: bool,
    trap: Option<Trap>,
    /// How many of the wrong choices fall into each trap. No trap is here with none.
    wrong: BTreeMap<Trap, u64>,
}

impl Decision {
    /// `None` unless the answer is a reply to a plain-Nim move question.
    pub fn of_answer(answer: &PastAnswer) -> Option<Self> {
        if !answer.is_nim() || answer.kind != Kind::Move || answer.reply.is_none() {
            return None;
        }
        let mut wrong = BTreeMap::new();
        let setting = if answer.was_from_a_list() {
            (answer.offered()).for_each(|trap| *wrong.entry(trap).or_default() += 1);
            Setting::List
        } else {
            wrong = wrong_replies(&answer.position);
            Setting::Heaps
        };
        (!wrong.is_empty()).then_some(Self {
            setting,
            right: answer.right,
            trap: answer.trap,
            wrong,
        })
    }

    /// `None` unless there was a win to keep, and a way to lose it.
    pub fn of_turn(from: &Position, trap: Option<Trap>) -> Option<Self> {
        let wrong = losing_moves(from);
        (nim_sum(from) != 0 && !wrong.is_empty()).then_some(Self {
            setting: Setting::Game,
            right: trap.is_none(),
            trap,
            wrong,
        })
    }

    pub fn offers(&self, trap: Trap) -> bool {
        self.wrong.contains_key(&trap)
    }

    pub fn fell_for(&self, trap: Trap) -> bool {
        !self.right && self.trap == Some(trap) && self.offers(trap)
    }

    /// The chance that an aimless miss falls into this trap. From a list, any wrong option is as
    /// likely as another. On the heaps, a share `by_eye` of misses take any open trap alike, as a
    /// lure is one move among perhaps millions, and the rest take any wrong move alike.
    pub fn chance_of(&self, trap: Trap, by_eye: f64) -> f64 {
        let Some(&ways) = self.wrong.get(&trap) else {
            return 0.0;
        };
        let by_move = ways as f64 / self.wrong.values().map(|&ways| ways as f64).sum::<f64>();
        match self.setting {
            Setting::List => by_move,
            _ => by_eye / self.wrong.len() as f64 + (1.0 - by_eye) * by_move,
        }
    }
}

/// How many wrong replies on the heaps fall into each trap, "No winning move" included.
pub(super) fn wrong_replies(from: &Position) -> BTreeMap<Trap, u64> {
    let mut wrong = losing_moves(from);
    if nim_sum(from) != 0 {
        wrong.insert(Trap::FalseLoss, 1);
    }
    wrong
}

/// How many losing moves fall into each trap, counted without listing them.
fn losing_moves(from: &Position) -> BTreeMap<Trap, u64> {
    let mut losing = BTreeMap::new();
    if from.len() > MOST_HEAPS {
        return losing;
    }
    let mut special: Vec<Position> = lures(from).into_iter().map(|(_, to)| to).collect();
    special.extend(Take::balancing(from).iter().map(|take| take.after(from)));
    special.sort_unstable();
    special.dedup();
    let mut count = |to: &Position, moves: u64| {
        if let Some(trap) = trap_of_move(Bouton::Normal, from, to) {
            let total: &mut u64 = losing.entry(trap).or_default();
            *total = total.saturating_add(moves);
        }
    };
    special.iter().for_each(|to| count(to, 1));
    // A heap's other moves all fall into one trap, so any of them speaks for the rest.
    for (heap, &size) in from.iter().enumerate() {
        let counted = special.iter().filter(|to| to[heap] != size).count() as u64;
        let mut moves = (0..size).map(|left| from.with(heap, left));
        if let Some(to) = moves.find(|to| !special.contains(to)) {
            count(&to, size - counted);
        }
    }
    losing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn losing_moves_are_counted_as_listing_them_would() {
        for code in 0..9 * 9 * 9 {
            let from = Position::new(&[code % 9, code / 9 % 9, code / 81]);
            let mut listed = BTreeMap::new();
            let moves = Rules::nim().moves(&from);
            for trap in moves.filter_map(|to| trap_of_move(Bouton::Normal, &from, &to)) {
                *listed.entry(trap).or_default() += 1;
            }
            assert_eq!(losing_moves(&from), listed, "{from:?}");
        }
    }
}
