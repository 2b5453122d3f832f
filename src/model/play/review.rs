//! What each move of a finished game was worth.

use super::Game;
use crate::rules::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    KeptWin,
    ThrewWin,
    /// The position was already lost.
    HadNoWin,
}

/// Whether the player to move could win, at each position so far looked at.
#[derive(Clone, Debug, Default)]
pub struct Analysis(Vec<bool>);

impl Analysis {
    /// Works for about one slice, and returns whether the whole game is judged.
    pub fn advance(&mut self, game: &Game, solver: &mut Solver) -> bool {
        let deadline = solver.steps().saturating_add(Solver::SLICE);
        while let Some(table) = game.line().get(self.0.len()) {
            let budget = deadline.checked_sub(solver.steps());
            let Some(verdict) = budget.and_then(|budget| solver.advance(table.position(), budget))
            else {
                return false;
            };
            self.0.push(verdict.wins);
        }
        true
    }

    /// The merit of each move, in order.
    pub fn merits(&self) -> Vec<Merit> {
        let merit = |pair: &[bool]| match pair {
            [true, false] => Merit::KeptWin,
            [true, true] => Merit::ThrewWin,
            _ => Merit::HadNoWin,
        };
        self.0.windows(2).map(merit).collect()
    }
}
