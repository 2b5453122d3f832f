//! Any ruleset's position, as it stands on the table.

use crate::rules::{MoveStyle, Position, Rules};
use crate::words::{and_list, heap_name};

/// Beyond this, a board's squares are too small to see.
const LAST_SQUARE: u64 = 40;

/// A square of the queen's board. Heap A is the column and heap B the row, both counted from 0.
pub type Square = [u64; 2];

/// The heaps that each heap becomes, from the bottom up: none if it leaves, several if it breaks.
pub type Pieces = Vec<Vec<u64>>;

/// A position that remembers which heap is which, so that the next scene moves the right counters.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    position: Position,
    keys: Vec<u64>,
    next_key: u64,
    last_move: String,
    last_pieces: Pieces,
}

impl Table {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        let heaps = rules.heaps(position).len() as u64;
        Self {
            rules: rules.clone(),
            position: position.clone(),
            keys: (0..heaps).collect(),
            next_key: heaps,
            last_move: String::new(),
            last_pieces: Pieces::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A number for each heap, which it keeps as others split or leave.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub fn heaps(&self) -> &[u64] {
        self.rules.heaps(&self.position)
    }

    /// The move that led here, in words. Empty at the start.
    pub fn last_move(&self) -> &str {
        &self.last_move
    }

    /// What the move that led here made of each heap. A picture of that move must use this,
    /// since the two positions fit several moves when heaps are equal.
    pub fn last_pieces(&self) -> &Pieces {
        &self.last_pieces
    }

    /// The table once a legal move is made.
    pub fn after(&self, to: &Position) -> Self {
        self.rearranged(to, &self.rules.pieces(&self.position, to))
    }

    /// The table after the move that `pieces` describes. With equal heaps, `to` alone cannot say which.
    pub(super) fn rearranged(&self, to: &Position, pieces: &Pieces) -> Self {
        let mut fresh = self.next_key..;
        let mut keys = Vec::new();
        let refills = self.rules.shape().style == MoveStyle::DeleteAndSplit;
        for (&key, pieces) in self.keys.iter().zip(pieces) {
            keys.extend(pieces.first().map(|_| key));
            let newcomers = if refills {
                usize::from(pieces.is_empty())
            } else {
                pieces.len().saturating_sub(1)
            };
            keys.extend(fresh.by_ref().take(newcomers));
        }
        Self {
            rules: self.rules.clone(),
            position: to.clone(),
            keys,
            next_key: fresh.start,
            last_move: self.describe(to, pieces),
            last_pieces: pieces.clone(),
        }
    }

    /// Names the heaps that were touched, even where others would have left the same position.
    pub(super) fn describe(&self, to: &Position, pieces: &Pieces) -> String {
        let gone = pieces.iter().position(Vec::is_empty);
        let split = pieces.iter().position(|pieces| pieces.len() > 1);
        match (gone, split) {
            (Some(gone), Some(split)) => format!(
                "Drop {}, split {} into {}",
                heap_name(gone),
                heap_name(split),
                and_list(&pieces[split])
            ),
            (Some(_), None) => {
                let in_place = pieces.iter().map(|heap| heap.iter().sum()).collect();
                self.rules.describe_move(&self.position, &in_place)
            }
            (None, _) => self.rules.describe_move(&self.position, to),
        }
    }

    /// The queen's square, in rules that have a queen and at sizes that fit a board.
    pub fn square(&self) -> Option<Square> {
        let square = Square::try_from(self.heaps()).ok()?;
        let fits = square.iter().all(|&size| size <= LAST_SQUARE);
        (fits && self.rules.shape().style == MoveStyle::Queen).then_some(square)
    }

    pub fn splits(&self) -> bool {
        matches!(
            self.rules.shape().style,
            MoveStyle::Cut | MoveStyle::DeleteAndSplit
        )
    }
}
