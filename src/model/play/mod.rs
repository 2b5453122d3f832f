//! A whole game: the table, making a move, turns, the opponent, undo and the review.

mod entry;
mod game;
mod opponent;
mod review;
mod saved;
mod slips;
mod squares;
mod table;
mod worths;

pub use entry::{EntryAction, Hand, MoveEntry, Pointing, Splitting, Taking, Way};
pub use game::{Game, Side};
pub use opponent::{Opponent, Thought};
pub use review::{Analysis, Merit};
pub use saved::SavedPlay;
pub use squares::{Figure, Piece, Row, Squares};
pub use table::{Pieces, Square, Table};
pub use worths::{MOST_SINGLES, Spot, SpotWorth, Worths};
