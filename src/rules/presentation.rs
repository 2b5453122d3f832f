//! How a game is put into words, and how its moves are shown.

use super::{Ending, Position, Ruleset, describe};

pub trait Presentation: Ruleset {
    /// What a move is, in a sentence or two.
    fn rule(&self) -> String;

    /// The rule that ends the game, in one sentence.
    fn ending(&self) -> String {
        let shape = self.shape();
        match (shape.leaves_counters, shape.ending) {
            (false, Ending::Misere) => "Whoever takes the last counter loses.",
            (false, _) => "Whoever takes the last counter wins.",
            (true, Ending::Misere) => "Whoever cannot move wins.",
            (true, _) => describe::NO_MOVE_LOSES,
        }
        .to_owned()
    }

    /// A move's name: `Take 2 from A`.
    fn describe_move(&self, from: &Position, to: &Position) -> String {
        describe::pieces(self.shape().split(from).0, &self.pieces(from, to))
    }

    /// The heaps that each heap of `from` becomes: none if it leaves, several if it breaks.
    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        let heaps = to.iter().take(self.shape().split(from).0.len());
        heaps.map(|&heap| vec![heap]).collect()
    }

    /// What the heaps alone do not show: `Turn 3: take up to 3`.
    fn note(&self, _position: &Position) -> Option<String> {
        None
    }
}
