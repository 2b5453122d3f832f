//! What each move of a finished game was worth.

use super::Game;
use crate::rules::{Cost, Solver};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    KeptWin,
    ThrewWin,
    /// The position was already lost.
    HadNoWin,
    /// No move would have brought more points, or a better chance.
    Best,
    Costly(Cost),
}

impl Merit {
    pub fn is_slip(self) -> bool {
        matches!(self, Self::ThrewWin | Self::Costly(_))
    }
}

/// The merit of each move so far looked at.
#[derive(Clone, Debug, Default)]
pub struct Analysis(Vec<Merit>);

impl Analysis {
    /// Works for about one slice, and returns whether the whole game is judged.
    pub fn advance(&mut self, game: &Game, solver: &mut Solver) -> bool {
        self.work(game, solver).is_some()
    }

    fn work(&mut self, game: &Game, solver: &mut Solver) -> Option<()> {
        let (rules, deadline) = (game.rules(), solver.steps().saturating_add(Solver::SLICE));
        for pair in game.line().windows(2).skip(self.0.len()) {
            let (from, budget) = (pair[0].position(), deadline.checked_sub(solver.steps())?);
            let chosen = rules.choice(from, pair[1].position());
            self.0
                .push(match solver.advance_cost(from, &chosen, budget)? {
                    Cost::Win => Merit::ThrewWin,
                    Cost::Nothing if rules.is_graded() => Merit::Best,
                    Cost::Nothing if solver.advance(from, budget)?.wins => Merit::KeptWin,
                    Cost::Nothing => Merit::HadNoWin,
                    cost => Merit::Costly(cost),
                });
        }
        Some(())
    }

    /// The merit of each move, in order.
    pub fn merits(&self) -> Vec<Merit> {
        self.0.clone()
    }
}
