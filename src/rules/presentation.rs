//! How a game is put into words, and how its moves are shown.

use super::{Ending, Position, PositionError, Ruleset, describe, tallest};
use crate::words::{number, sizes};

pub trait Presentation: Ruleset {
    /// What a move is, in a sentence or two.
    fn rule(&self) -> String;

    /// The same, for someone who faces this position.
    fn rule_at(&self, _position: &Position) -> String {
        self.rule()
    }

    /// What to call the game beside others, where its name does not say enough: `Take 1 or 2`.
    fn title(&self) -> Option<String> {
        None
    }

    /// What the numbers of a position are, where "3 heaps" would not do.
    fn format(&self) -> Option<String> {
        None
    }

    /// What to call one of a position's [sizes](super::Rules::sizes), where `Heap A` would not do.
    fn size_name(&self, _index: usize) -> Option<String> {
        None
    }

    /// A drill's level in words, where `3 heaps of up to 7` would not do.
    fn describe_level(&self, _count: usize, _size: u64) -> Option<String> {
        None
    }

    /// A position as it stands in a sentence: `3, 4, 5`, `coins on 2 and 7`.
    fn describe_position(&self, position: &Position) -> String {
        match self.shape().split(position).0 {
            [] => "nothing".to_owned(),
            heaps => sizes(heaps),
        }
    }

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

    /// The largest size that the table has room for, among so many.
    fn room(&self, _count: usize) -> u64 {
        u64::MAX
    }

    /// Refuses a position that can be solved, but not laid out.
    fn fits_table(&self, position: &Position) -> Result<(), PositionError> {
        let shape = self.shape();
        let heaps = shape.split(position).0;
        match self.room(heaps.len()) {
            room if tallest(heaps) <= room => Ok(()),
            room => Err(PositionError::NoRoom(format!(
                "numbers up to {}",
                number(room)
            ))),
        }
    }
}
