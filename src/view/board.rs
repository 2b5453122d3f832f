//! The stage as a queen on a chessboard.

use super::{Control, Setter};
use crate::model::play::Square;

#[derive(Clone, Debug)]
pub struct Board<A> {
    /// The top right square.
    pub corner: Square,
    pub queen: Square,
    /// Every square that one move reaches.
    pub reachable: Vec<Square>,
    /// Those of them that win, when moves are marked.
    pub winning: Option<Vec<Square>>,
    /// The square pointed at, which may be out of reach.
    pub aim: Option<Square>,
    pub caption: Option<String>,
    /// The board as a control, whose arrows move the aim.
    pub control: Option<Control<A>>,
    /// Sent on a tap or a drag, with the square touched.
    pub grab: Option<Setter<A, Square>>,
}

impl<A> Board<A> {
    pub fn controls(&self) -> Vec<&Control<A>> {
        self.control.iter().collect()
    }

    /// What a screen reader says in place of the picture.
    pub fn spoken(&self) -> String {
        let [column, row] = self.queen;
        format!("Heaps: A {column}, B {row}, shown as a queen on that column and row")
    }
}
