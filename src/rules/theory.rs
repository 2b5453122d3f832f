//! What is known about a game, beyond what a search would find.

use std::fmt;
use std::ops::Range;

use super::{Bouton, Position, TakeAndBreak, describe};
use crate::words::number;

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub wins: bool,
    pub grundy: Option<u64>,
}

impl Verdict {
    pub fn of_grundy(grundy: u64) -> Self {
        Self {
            wins: grundy != 0,
            grundy: Some(grundy),
        }
    }

    pub fn lost_if(lost: bool) -> Self {
        Self {
            wins: !lost,
            grundy: None,
        }
    }
}

/// How much a formula tells about every position with some number of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// There is no such formula.
    Search,
    /// Who wins.
    Outcome,
    /// The Grundy value too.
    Grundy,
}

/// A way of solving a game that the solver, the drill or a screen has its own code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The moves are exactly Nim's, so the heaps pair off in powers of two.
    Bouton(Bouton),
    /// The moves are exactly those of Wythoff's queen, whose Grundy values have a fast table.
    Wythoff,
    /// Each heap is a game of its own, so their Grundy values XOR.
    Sum,
    /// The same, and single heaps have a fast table.
    TakeAndBreak(TakeAndBreak),
    /// Each two numbers are a game of their own.
    Pairs,
}

/// How the values of single heaps are proved to repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The smallest heap that the period shows to be worth the same as this one.
    pub fn earliest(self, heap: u64) -> u64 {
        (heap.checked_sub(self.start)).map_or(heap, |past| self.start + past % self.length)
    }
}

impl fmt::Display for Period {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [start, length] = [self.start, self.length].map(number);
        match self.start {
            0 => write!(formatter, "The values repeat every {length}"),
            _ => write!(
                formatter,
                "From {start} up, the values repeat every {length}"
            ),
        }
    }
}

/// One of the Nim heaps that a game in disguise comes down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HiddenHeap {
    pub size: u64,
    /// The squares that stand for its counters, or the step that holds them, counted from 0.
    pub places: Range<u64>,
    /// Where it comes from: `Turtle 5 is on its feet`.
    pub origin: String,
}

/// A known result. Several rulesets may share one.
pub trait Theory: Send + Sync {
    /// The result in words, for a player.
    fn secret(&self) -> String;

    /// The verdict, where a proved formula gives it without a search.
    fn formula(&self, _position: &Position) -> Option<Verdict> {
        None
    }

    /// What the formula costs here in the solver's steps, if it is more than a little arithmetic.
    /// Work is shared out between frames by this count.
    fn formula_steps(&self, _position: &Position) -> u64 {
        0
    }

    /// Why the formula calls this position lost, or won: `Both heaps are odd`.
    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let heaps = self
            .hidden_heaps(position)
            .filter(|heaps| !heaps.is_empty())?;
        Some(describe::disguise(
            &heaps.iter().map(|heap| heap.size).collect::<Vec<_>>(),
        ))
    }

    /// The Nim heaps behind a position, if the game is Nim in disguise. They come in the order of
    /// the board, and a move changes none beyond the one that it is made in.
    fn hidden_heaps(&self, _position: &Position) -> Option<Vec<HiddenHeap>> {
        None
    }

    /// Where the formula cancels the heaps' equal powers of two: how many at a time.
    fn cancels_together(&self) -> Option<usize> {
        None
    }

    /// How the formula finds this winning move, in a sentence that follows its reason for `from`.
    fn lead(&self, _from: &Position, _to: &Position) -> Option<String> {
        None
    }

    /// The formula applied to this position: the reason, then who wins.
    fn explain(&self, position: &Position) -> Option<String> {
        let lost = !self.formula(position)?.wins;
        Some(describe::concluded(&self.reason(position, lost)?, lost))
    }

    /// What the formula tells about all positions with as many heaps as `sample`. The default
    /// suits a formula that covers all of them or none.
    fn reach(&self, sample: &Position) -> Reach {
        match self.formula(sample).map(|verdict| verdict.grundy) {
            None => Reach::Search,
            Some(None) => Reach::Outcome,
            Some(Some(_)) => Reach::Grundy,
        }
    }

    /// A short list that holds every winning move. It may also hold losing or illegal ones.
    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        self.reaching(from, 0)
    }

    /// The same for the moves that lead to any Grundy value, which a sum may ask for.
    fn reaching(&self, _from: &Position, _value: u64) -> Option<Vec<Position>> {
        None
    }

    /// False where there are too many such moves, so that those lists hold only some.
    fn lists_every_move(&self, _from: &Position) -> bool {
        true
    }

    /// Where moves can be blocked: the lost options, less the number that it takes to win.
    fn surplus(&self, _position: &Position) -> Option<i16> {
        None
    }

    fn period(&self) -> Option<Period> {
        None
    }

    fn method(&self) -> Option<Method> {
        None
    }
}
