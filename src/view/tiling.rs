//! A board of squares, and the pieces that stand on them.

use super::{Control, Look, Setter};
use crate::model::play::{Figure, Frame, Piece, Row, Square};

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
    /// Its number on a strip, where a tile without one is not drawn, but for what stands on it.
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

#[derive(Clone, Debug)]
pub struct Tiling<A> {
    pub frame: Frame,
    pub tiles: Vec<Tile<A>>,
    pub pieces: Vec<(Piece, Look)>,
    /// Where pieces that are no longer here are to slide to, as they fade.
    pub exits: Vec<Piece>,
    pub rows: Vec<Row>,
    /// What a screen reader says in place of the picture.
    pub spoken: String,
    /// Sent as a pointer drags from one square to another.
    pub drag: Option<Setter<A, [Square; 2]>>,
}

impl<A> Tiling<A> {
    /// A strip of these tiles.
    pub fn new(tiles: Vec<Tile<A>>, spoken: String) -> Self {
        Self {
            frame: Frame::strip(tiles.len() as u64),
            exits: Vec::new(),
            tiles,
            pieces: Vec::new(),
            rows: Vec::new(),
            spoken,
            drag: None,
        }
    }

    /// The coins that are really on a square.
    pub fn coins_on(&self, square: Square) -> usize {
        let pieces = self
            .pieces
            .iter()
            .filter(|(_, look)| *look != Look::Arriving);
        let coins = pieces.filter(|(piece, _)| piece.figure == Figure::Coin);
        coins.filter(|(piece, _)| piece.square == square).count()
    }

    pub fn tile_mut(&mut self, square: Square) -> Option<&mut Tile<A>> {
        self.tiles.iter_mut().find(|tile| tile.square == square)
    }
}
