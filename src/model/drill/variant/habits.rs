//! The moves that a player can make without thinking, so that a drill need not reward them.

use crate::rules::{Position, Rules, Solver};

/// The most moves among which a player is taken to see the largest and the smallest.
const MOST_COMPARED: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    TakeAll,
    LeaveOne,
    TakeMost,
    TakeLeast,
}

/// What the winning moves of one position have that a player could come to rely on.
pub struct Habits {
    winning: Vec<Habit>,
    /// A winning move leaves just one reply, so having no choice may be the mark of a lost position.
    pub forces_reply: bool,
}

impl Habits {
    pub fn of(solver: &mut Solver, from: &Position) -> Self {
        let (winning, rules) = (solver.winning_moves(from), solver.rules());
        let taken = |to: &Position| {
            shrunk(rules, from, to)
                .map(|(old, new)| old - new)
                .sum::<u64>()
        };
        let moves = rules.moves(from).take(MOST_COMPARED);
        let takes: Vec<u64> = moves.map(|to| taken(&to)).collect();
        let (least, most) = (takes.iter().min(), takes.iter().max());
        let compares = takes.len() < MOST_COMPARED && least != most;
        let habits = |to: &Position| {
            let leaves = |size| shrunk(rules, from, to).any(|(_, new)| new == size);
            [
                leaves(0).then_some(Habit::TakeAll),
                leaves(1).then_some(Habit::LeaveOne),
                (compares && most == Some(&taken(to))).then_some(Habit::TakeMost),
                (compares && least == Some(&taken(to))).then_some(Habit::TakeLeast),
            ]
        };
        Self {
            winning: winning.iter().flat_map(habits).flatten().collect(),
            forces_reply: (winning.iter()).any(|to| is_forced(rules, to)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.winning.is_empty()
    }

    /// How many of these habits win the other position too.
    pub fn shared_with(&self, other: &Self) -> usize {
        let is_shared = |habit: &&Habit| other.winning.contains(habit);
        self.winning.iter().filter(is_shared).count()
    }
}

pub fn is_forced(rules: &Rules, position: &Position) -> bool {
    rules.moves(position).take(2).count() == 1
}

/// The old and new size of each heap that shrinks. A broken heap counts as its largest piece.
fn shrunk(rules: &Rules, from: &Position, to: &Position) -> impl Iterator<Item = (u64, u64)> {
    let heaps = match rules.is_sum() {
        true => rules.sizes(from).to_vec(),
        false => rules.heaps(from).to_vec(),
    };
    let heaps = heaps.into_iter().zip(rules.pieces(from, to));
    let sizes = heaps.filter_map(|(old, pieces)| Some((old, pieces.into_iter().max()?)));
    sizes.filter(|(old, new)| new < old)
}
