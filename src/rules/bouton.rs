//! Bouton's theory of Nim: who wins, by which moves, and why.

use super::describe::{concluded, parity};
use super::{Method, Position, Take, Theory, Verdict, moves_cancelling, nim_sum};
use crate::words::{count, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bouton {
    /// Taking the last counter wins.
    Normal,
    /// Taking the last counter loses.
    Misere,
}

/// How many heaps hold more than one counter.
pub fn big_heaps(heaps: &[u64]) -> usize {
    heaps.iter().filter(|&&size| size > 1).count()
}

impl Bouton {
    pub fn mover_wins(self, heaps: &[u64]) -> bool {
        let reversed = self == Self::Misere && big_heaps(heaps) == 0;
        (nim_sum(heaps) != 0) != reversed
    }

    /// Whether this is a misère endgame, where leaving a nim-sum of 0 no longer wins.
    pub fn is_endgame(self, heaps: &[u64]) -> bool {
        self == Self::Misere && big_heaps(heaps) < 2
    }

    pub fn winning_moves(self, from: &[u64]) -> Vec<Position> {
        let mut sum = nim_sum(from);
        if self.is_endgame(from) {
            // Leave one counter more, or one fewer, than in normal play.
            sum ^= 1;
        }
        moves_cancelling(from, sum).collect()
    }
}

impl Theory for Bouton {
    fn secret(&self) -> String {
        let secret = match self {
            Self::Normal => {
                "Split each heap into powers of two and cancel equal pairs. Move so that nothing is left over: a nim-sum of 0."
            }
            Self::Misere => {
                "Play as in Nim until your move would leave no heap bigger than 1. Then leave an odd number of 1s."
            }
        };
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(match self {
            Self::Normal => Verdict::of_grundy(nim_sum(position)),
            Self::Misere => Verdict::lost_if(!self.mover_wins(position)),
        })
    }

    fn explain(&self, position: &Position) -> Option<String> {
        let lost = !self.mover_wins(position);
        let not_zero = if lost { "" } else { ", not 0" };
        let by_sum = format!("The nim-sum is {}{not_zero}", number(nim_sum(position)));
        let reason = match (self, big_heaps(position)) {
            (Self::Normal, _) => by_sum,
            (Self::Misere, 0) => count_singles(position),
            (Self::Misere, 1) => return Some(ONE_BIG_HEAP.to_owned()),
            _ => format!("With two or more heaps bigger than 1, play as in Nim. {by_sum}"),
        };
        Some(concluded(&reason, lost))
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        Some(self.winning_moves(from))
    }

    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        (*self == Self::Normal).then(|| moves_cancelling(from, nim_sum(from) ^ value).collect())
    }

    fn method(&self) -> Option<Method> {
        Some(Method::Bouton(*self))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let take = Take::between(from, to).filter(|_| !self.is_endgame(from))?;
        let [size, sum, left] = [take.size, nim_sum(from), take.left].map(number);
        Some(format!(
            "{size} XOR {sum} = {left}, so shrink the {size} to {left}."
        ))
    }
}

const ONE_BIG_HEAP: &str = "Only one heap is bigger than 1. The player to move wins by cutting it \
    down to leave an odd number of 1s.";

/// The reason for a misère result once no heap exceeds 1, when every move is forced.
pub(super) fn count_singles(heaps: &[u64]) -> String {
    let ones = heaps.iter().sum();
    let (singles, parity) = (count(ones, "single counter"), parity(ones));
    format!("No heap is bigger than 1. That leaves {singles}, an {parity} number")
}
