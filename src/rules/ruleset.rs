//! The rules of a game: its positions, its moves and its ending.

use super::{Ending, Position, PositionError, Rules, Shape, Square};

/// Positions, made one at a time. It borrows nothing, so a search can be paused and resumed.
pub type Moves = Box<dyn Iterator<Item = Position> + Send + Sync>;

/// All that a search needs to know of a game. Positions given to it must have passed
/// [`Rules::check`](super::Rules::check), or follow by play from one that has.
pub trait Ruleset: Send + Sync {
    fn shape(&self) -> Shape;

    /// Every position that one move leads to, once each. A big heap has a great many.
    fn moves(&self, from: &Position) -> Moves;

    /// Rulesets that allow huge heaps answer without listing the moves.
    fn is_move(&self, from: &Position, to: &Position) -> bool {
        self.moves(from).any(|next| next == *to)
    }

    /// The whole position, once a move has left these heaps. The move may still be illegal.
    fn after(&self, _from: &Position, heaps: &[u64]) -> Position {
        Position::new(heaps)
    }

    /// The start of a game with these [`sizes`](Rules::sizes), where that is not the sizes
    /// themselves and the shape's first state.
    fn opening(&self, _sizes: &[u64]) -> Option<Position> {
        None
    }

    /// A position's [`sizes`](Rules::sizes), where those are not its heaps.
    fn sizes_of(&self, _position: &Position) -> Option<Position> {
        None
    }

    /// The games that lie side by side, if this is a sum.
    fn games(&self) -> &[Rules] {
        &[]
    }

    /// Whether the player to move has won, at a position with no moves.
    fn stuck_player_wins(&self, _position: &Position) -> bool {
        matches!(self.shape().ending, Ending::Misere | Ending::Chance)
    }

    /// Refuses numbers that fit the shape and its limits, yet are no position of this game.
    fn validate(&self, _position: &Position) -> Result<(), PositionError> {
        Ok(())
    }

    /// Roughly how many moves `heaps` heaps of `size` have. The size limits follow from it.
    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps) * size
    }

    /// Roughly how many positions play can reach from there, where the shape alone would misjudge it.
    fn most_positions(&self, _heaps: usize, _size: f64) -> Option<f64> {
        None
    }

    /// The squares that the mover may not go to.
    fn blocked(&self, _position: &Position) -> Vec<Square> {
        Vec::new()
    }

    /// The queen on a square with these blocks against her, in rules that have blocks.
    fn with_blocks(&self, _queen: Square, _blocks: &[Square]) -> Option<Position> {
        None
    }

    /// Roughly how many values the shape's [`State`](super::State) takes, beside heaps of `size`.
    fn most_states(&self, _size: f64) -> f64 {
        1.0
    }
}
