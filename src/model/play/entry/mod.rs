//! Making a move on the table, with any device. Whatever is pressed, only a legal move comes out.

mod options;
mod panel;
mod queen;
mod splitting;
mod taking;
mod way;

pub use way::Way;

use super::table::{Pieces, Table};
use crate::rules::Position;
use crate::session::Setter;
use splitting::Splitting;
use taking::Taking;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryAction {
    /// Leave this heap at this size, or as near as the rules allow. A split breaks it there.
    Leave {
        heap: usize,
        size: u64,
    },
    /// Lift the next larger amount that the rules allow.
    More(usize),
    /// Lift the next smaller amount, or put the counters back.
    Fewer(usize),
    Way(Way),
    PieceCount(usize),
    /// Resize one piece of a split, counting from the bottom, whose piece makes up the difference.
    Piece {
        index: usize,
        size: u64,
    },
    Discard(usize),
    /// Point at a square of the queen's board, which is a move only if she can reach it.
    Aim([u64; 2]),
    /// Pick up the pass token, or put it down.
    Pass,
    Clear,
    Confirm,
}

#[derive(Clone, Debug)]
enum Hand {
    Taking(Taking),
    Splitting(Splitting),
}

#[derive(Clone, Debug)]
pub struct Entry {
    table: Table,
    send: Setter<EntryAction>,
    hand: Hand,
    passing: bool,
    /// A square pointed at that the queen cannot reach.
    astray: Option<[u64; 2]>,
}

impl Entry {
    /// `send` wraps this entry's actions in those of the screen that shows it.
    pub fn new(table: Table, send: Setter<EntryAction>) -> Self {
        let hand = if table.splits() {
            Hand::Splitting(Splitting::new(&table))
        } else {
            Hand::Taking(Taking::new(&table))
        };
        Self {
            table,
            send,
            hand,
            passing: false,
            astray: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Returns the table after the move, when a whole move is confirmed.
    pub fn update(&mut self, action: EntryAction) -> Option<Table> {
        match action {
            EntryAction::Confirm => {
                let to = self.chosen()?;
                return Some(self.table.rearranged(&to, &self.staying(&to)));
            }
            EntryAction::Pass => {
                let passing = !self.passing && self.pass().is_some();
                self.update(EntryAction::Clear);
                self.passing = passing;
            }
            EntryAction::Aim(square) => self.aim(square),
            _ => {
                self.passing = false;
                self.astray = None;
                match &mut self.hand {
                    Hand::Taking(taking) => taking.update(action),
                    Hand::Splitting(splitting) => splitting.update(action),
                }
            }
        }
        None
    }

    /// Lifts a legal move for the player, who may still change it.
    pub fn suggest(&mut self, to: &Position) {
        self.update(EntryAction::Clear);
        self.passing = self.pass().as_ref() == Some(to);
        let pieces = self.table.rules().pieces(self.table.position(), to);
        match &mut self.hand {
            _ if self.passing => {}
            Hand::Taking(taking) => taking.suggest(&pieces),
            Hand::Splitting(splitting) => splitting.suggest(&pieces),
        }
    }

    /// The position that the lifted move leads to, once it is a whole move.
    pub fn chosen(&self) -> Option<Position> {
        match &self.hand {
            _ if self.passing => self.pass(),
            Hand::Taking(taking) => taking.chosen(),
            Hand::Splitting(splitting) => splitting.chosen(),
        }
    }

    /// Whether anything is lifted, even half a move.
    pub fn is_begun(&self) -> bool {
        let untouched = |(pieces, &size): (&Vec<u64>, &u64)| pieces[..] == [size];
        let lifted = !self.pieces().iter().zip(self.table.heaps()).all(untouched);
        lifted || self.passing || self.astray.is_some()
    }

    fn pass(&self) -> Option<Position> {
        let (rules, from) = (self.table.rules(), self.table.position());
        rules.pass_unspent(from)?;
        rules.move_to(from, self.table.heaps())
    }

    fn pieces(&self) -> Pieces {
        match &self.hand {
            Hand::Taking(taking) => taking.shown().iter().map(|&size| vec![size]).collect(),
            Hand::Splitting(splitting) => splitting.pieces(),
        }
    }

    /// The pieces, less the emptied heaps in rules where those leave the table.
    fn staying(&self, to: &Position) -> Pieces {
        let mut pieces = self.pieces();
        if self.table.rules().heaps(to).len() < pieces.len() {
            for heap in &mut pieces {
                heap.retain(|&size| size > 0);
            }
        }
        pieces
    }
}
