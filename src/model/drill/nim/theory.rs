//! Bouton's theory: who wins a position of Nim, and by which moves.

use crate::model::drill::Kind;
use crate::rules::{Position, big_heaps, moves_cancelling, nim_sum};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastCounter {
    Wins,
    Loses,
}

impl LastCounter {
    pub fn of(kind: Kind) -> Self {
        if kind == Kind::Misere {
            Self::Loses
        } else {
            Self::Wins
        }
    }

    pub fn mover_wins(self, heaps: &[u64]) -> bool {
        let reversed = self == Self::Loses && big_heaps(heaps) == 0;
        (nim_sum(heaps) != 0) != reversed
    }

    pub fn winning_moves(self, from: &Position) -> Vec<Position> {
        let sum = nim_sum(from);
        // A misère endgame is won by leaving one counter more, or one fewer, than in normal play.
        let candidates = [sum, sum ^ 1]
            .into_iter()
            .flat_map(|sum| moves_cancelling(from, sum));
        candidates.filter(|to| !self.mover_wins(to)).collect()
    }
}
