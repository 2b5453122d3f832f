//! A whole game: the table, making a move, turns, the opponent, undo and the review.

mod entry;
mod frame;
mod game;
mod gestures;
mod graph;
mod opponent;
mod review;
mod saved;
mod slips;
mod squares;
mod table;
mod worths;

pub use crate::rules::Square;
pub use entry::{
    Blocking, EntryAction, Hand, MoveEntry, Pointing, Splitting, Taking, Touches, Way,
};
pub use frame::{Frame, Lay};
pub use game::{Game, Side};
pub use graph::GraphDrawing;
pub use opponent::{Opponent, Thought};
pub use review::{Analysis, Merit};
pub use saved::SavedPlay;
pub use squares::{Figure, Piece, Row, Squares};
pub use table::{Pieces, Table};
pub use worths::{MOST_SINGLES, Spot, SpotWorth, Worths};
