//! What is known about a game, beyond what a search would find.

use super::{Bouton, Position, describe};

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
    fn reason(&self, _position: &Position, _lost: bool) -> Option<String> {
        None
    }

    /// The formula applied to this position: the reason, then who wins.
    fn explain(&self, position: &Position) -> Option<String> {
        let lost = !self.formula(position)?.wins;
        Some(describe::concluded(&self.reason(position, lost)?, lost))
    }

    /// Why a winning move wins. The default suits a reason that is about the position alone.
    fn explain_move(&self, _from: &Position, to: &Position) -> Option<String> {
        self.explain(to)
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
    fn candidates(&self, _from: &Position) -> Option<Vec<Position>> {
        None
    }

    fn method(&self) -> Option<Method> {
        None
    }
}
