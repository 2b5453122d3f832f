//! A table whose pieces stand on squares: where each stands, and what to touch to make each move.

use std::ops::Range;

use super::{Square, Table};
use crate::rules::{MoveStyle, Position, tallest};
use crate::words::{heap_name, number};

/// A strip is at least this long, so that a game's last squares do not fill the table.
const SHORTEST_STRIP: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Coin,
    Skittle,
    Turtle { upright: bool },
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
    pub columns: u64,
    /// The number of the first square, if the squares have numbers.
    pub first_number: Option<u64>,
    /// Of those on one square, the lowest comes first.
    pub pieces: Vec<Piece>,
    pub rows: Vec<Row>,
}

/// The squares to touch, in order, and the table that doing so leads to.
#[derive(Clone, Debug)]
pub struct Gesture {
    pub squares: Vec<Square>,
    pub next: Table,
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
            self.label(square),
            self.rows
                .iter()
                .find(|row| row.columns.contains(&square[0])),
        );
        match (here().next().map(|piece| piece.figure), here().count(), row) {
            (.., Some(row)) => format!(
                "Skittle {} of row {}",
                square[0] - row.columns.start + 1,
                row.name
            ),
            (Some(Figure::Turtle { upright: true }), ..) => format!("Turtle {label}, on its feet"),
            (Some(Figure::Turtle { .. }), ..) => format!("Turtle {label}, on its back"),
            (_, 0, _) => format!("Square {label}"),
            (_, 1, _) => format!("Square {label}, with a coin"),
            (_, coins, _) => format!("Square {label}, with {coins} coins"),
        }
    }
}

/// How many squares a game from this position needs.
pub(super) fn columns_for(style: MoveStyle, position: &Position) -> u64 {
    match style {
        MoveStyle::Knock => row_starts(position)
            .last()
            .map_or(0, |(start, size)| start.saturating_add(size)),
        MoveStyle::Flip => position.len() as u64,
        _ => tallest(position).saturating_add(1).max(SHORTEST_STRIP),
    }
}

/// The first column and the size of each row of skittles, with one square between rows.
pub(super) fn row_starts(rows: &[u64]) -> impl Iterator<Item = (u64, u64)> {
    rows.iter().scan(0_u64, |next, &size| {
        let start = std::mem::replace(next, next.saturating_add(size).saturating_add(1));
        Some((start, size))
    })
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
            columns: self.columns(),
            first_number: Some(0),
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
            _ => {
                squares.pieces = keyed
                    .map(|(key, at)| piece(key, at, Figure::Coin))
                    .collect()
            }
        }
        Some(squares)
    }

    /// Every way to make a move on the squares. One move may have several.
    pub(super) fn gestures(&self) -> Vec<Gesture> {
        let (rules, from) = (self.rules(), self.position());
        let mut gestures = Vec::new();
        let mut add = |columns: &[u64], next: &Table| {
            let mut squares: Vec<Square> = columns.iter().map(|&column| [column, 0]).collect();
            squares.dedup();
            let next = next.clone();
            gestures.push(Gesture { squares, next });
        };
        if rules.shape().style == MoveStyle::Knock {
            for (row, (&start, &size)) in self.keys().iter().zip(from.iter()).enumerate() {
                for (first, last) in
                    (0..size).flat_map(|first| (first..size).map(move |last| (first, last)))
                {
                    if let Some(next) = self.knocked(row, first, size - 1 - last) {
                        add(&[start + first, start + last], &next);
                        add(&[start + last, start + first], &next);
                    }
                }
            }
            return gestures;
        }
        for to in rules.moves(from) {
            let changed: Vec<usize> = (0..from.len()).filter(|&it| from[it] != to[it]).collect();
            let (Some(&low), Some(&high)) = (changed.first(), changed.last()) else {
                continue;
            };
            match rules.shape().style {
                MoveStyle::Flip => {
                    let next = self.after(&to);
                    add(&[high as u64, low as u64], &next);
                    if from[low] == 1 {
                        add(&[low as u64, high as u64], &next);
                    }
                }
                // Only the top coin of a pile can be picked up.
                _ if from[high + 1..].contains(&from[high]) => {}
                _ => add(&[from[high], to[high]], &self.after(&to)),
            }
        }
        gestures
    }
}
