//! A board of squares, and the pieces that stand on them.

use super::{Control, Look, Setter};
use crate::model::play::{Piece, Row, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glow {
    #[default]
    None,
    /// The move can go on to this square.
    Open,
    /// It is being pointed out.
    Lit,
    /// It stands for one counter of the Nim heap that is about to be made.
    Counted,
}

#[derive(Clone, Debug)]
pub struct Tile<A> {
    pub square: Square,
    /// Its number. A tile without one is not drawn, but for what stands on it.
    pub label: String,
    /// What is written on it, and whether that is picked out as lost.
    pub note: Option<(String, bool)>,
    pub glow: Glow,
    /// Whether a touch here can win, when moves are marked.
    pub worth: Option<bool>,
    pub control: Option<Control<A>>,
}

impl<A> Tile<A> {
    pub fn new(square: Square, label: String) -> Self {
        Self {
            square,
            label,
            note: None,
            glow: Glow::None,
            worth: None,
            control: None,
        }
    }
}

/// A strip, which wraps onto further lines where the screen is narrow.
#[derive(Clone, Debug)]
pub struct Tiling<A> {
    pub tiles: Vec<Tile<A>>,
    pub pieces: Vec<(Piece, Look)>,
    pub rows: Vec<Row>,
    /// What a screen reader says in place of the picture.
    pub spoken: String,
    /// Sent as a pointer drags from one square to another.
    pub drag: Option<Setter<A, [Square; 2]>>,
}

impl<A> Tiling<A> {
    pub fn new(tiles: Vec<Tile<A>>, spoken: String) -> Self {
        Self {
            tiles,
            pieces: Vec::new(),
            rows: Vec::new(),
            spoken,
            drag: None,
        }
    }

    pub fn columns(&self) -> u64 {
        (self.tiles.iter().map(|tile| tile.square[0] + 1).max()).unwrap_or(0)
    }

    pub fn tile_mut(&mut self, square: Square) -> Option<&mut Tile<A>> {
        self.tiles.iter_mut().find(|tile| tile.square == square)
    }
}
