//! A table whose pieces stand on squares: where each stands, and what each square is called.

use std::ops::Range;

use super::{Frame, Lay, Square, Table};
use crate::rules::MoveStyle;
use crate::words::{capitalised, heap_name, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Coin,
    Skittle,
    Turtle {
        upright: bool,
    },
    Queen,
    /// A square that the queen may not go to.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// It keeps this as it moves.
    pub key: u64,
    pub square: Square,
    pub figure: Figure,
}

/// Skittles that stand side by side.
#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub columns: Range<u64>,
}

impl Row {
    pub fn size(&self) -> u64 {
        self.columns.end - self.columns.start
    }
}

#[derive(Clone, Debug)]
pub struct Squares {
    pub frame: Frame,
    /// The number of the first square, if the squares have numbers.
    pub first_number: Option<u64>,
    /// Of those on one square, the lowest comes first.
    pub pieces: Vec<Piece>,
    /// The coins that the last move slid off, each on the square by which it left.
    pub exits: Vec<Piece>,
    pub rows: Vec<Row>,
}

impl Squares {
    /// What is written on a square.
    pub fn label(&self, [column, _]: Square) -> String {
        (self.first_number).map_or_else(String::new, |first| number(first + column))
    }

    /// What a screen reader calls a square: `Square 5, with a coin`, `Skittle 2 of row A`.
    pub fn name(&self, square: Square) -> String {
        let here = || self.pieces.iter().filter(|piece| piece.square == square);
        let (label, row) = (
            match self.frame.lay {
                Lay::Strip => self.label(square),
                Lay::Track(track) if track.is_off(square) => {
                    return format!("Off {}", track.name(square));
                }
                Lay::Track(track) => track.name(square),
                Lay::Chess => format!("({}, {})", square[0], square[1]),
            },
            self.rows
                .iter()
                .find(|row| row.columns.contains(&square[0])),
        );
        let place = match label.starts_with("the") {
            true => capitalised(&label),
            false => format!("Square {label}"),
        };
        match (here().next().map(|piece| piece.figure), here().count(), row) {
            (.., Some(row)) => format!(
                "Skittle {} of row {}",
                square[0] - row.columns.start + 1,
                row.name
            ),
            (Some(Figure::Turtle { upright: true }), ..) => format!("Turtle {label}, on its feet"),
            (Some(Figure::Turtle { .. }), ..) => format!("Turtle {label}, on its back"),
            (Some(Figure::Queen), ..) => format!("{place}, with the queen"),
            (Some(Figure::Block), ..) => format!("{place}, blocked"),
            (_, 0, _) => place,
            (_, 1, _) => format!("{place}, with a coin"),
            (_, coins, _) => format!("{place}, with {coins} coins"),
        }
    }
}

impl Table {
    /// `None` in games of heaps, and for a position that is too large to lay out.
    pub fn squares(&self) -> Option<Squares> {
        let (style, position) = (self.rules().shape().style, self.position());
        if !style.has_squares() || self.rules().fits_table(position).is_err() {
            return None;
        }
        let piece = |key, column, figure| Piece {
            key,
            square: [column, 0],
            figure,
        };
        let keyed = self.keys().iter().copied().zip(position.iter().copied());
        let mut squares = Squares {
            frame: self.frame().clone(),
            exits: self.exits().to_vec(),
            first_number: (self.frame().lay == Lay::Strip).then_some(0),
            pieces: Vec::new(),
            rows: Vec::new(),
        };
        match style {
            MoveStyle::Knock => {
                let row = |(index, (start, size)): (usize, (u64, u64))| Row {
                    name: heap_name(index),
                    columns: start..start + size,
                };
                (squares.first_number, squares.rows) = (None, keyed.enumerate().map(row).collect());
                let columns = squares.rows.iter().flat_map(|row| row.columns.clone());
                squares.pieces = columns.map(|it| piece(it, it, Figure::Skittle)).collect();
            }
            MoveStyle::Flip => {
                let turtle = |(key, side)| piece(key, key, Figure::Turtle { upright: side == 1 });
                (squares.first_number, squares.pieces) = (Some(1), keyed.map(turtle).collect());
            }
            MoveStyle::Block => {
                let blocks = self.rules().blocked(position).into_iter();
                let block = |square @ [x, y]: Square| Piece {
                    key: 1 + (x << 16) + y,
                    square,
                    figure: Figure::Block,
                };
                let queen = Piece {
                    key: 0,
                    square: [position[0], position[1]],
                    figure: Figure::Queen,
                };
                squares.pieces = blocks.map(block).chain([queen]).collect();
            }
            _ if let Some(track) = self.rules().shape().track => {
                let coins = self.keys().iter().zip(track.coins(position));
                let coin = |(&key, square)| Piece {
                    key,
                    square,
                    figure: Figure::Coin,
                };
                squares.pieces = coins
                    .map(coin)
                    .filter(|it| !track.is_off(it.square))
                    .collect();
            }
            _ => {
                squares.pieces = keyed
                    .map(|(key, at)| piece(key, at, Figure::Coin))
                    .collect()
            }
        }
        Some(squares)
    }
}
