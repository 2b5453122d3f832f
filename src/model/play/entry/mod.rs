//! Making a move on the table, with any device. Whatever is pressed, only a legal move comes out.

mod options;
mod splitting;
mod taking;
mod way;

pub use splitting::Splitting;
pub use taking::Taking;
pub use way::Way;

use super::{Pieces, Square, Table};
use crate::rules::{MoveStyle, Position};
use crate::words::count;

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
    Aim(Square),
    /// Pick up the pass token, or put it down.
    Pass,
    Clear,
    Confirm,
}

/// What has been lifted so far, by the sort of move that the rules have.
#[derive(Clone, Debug)]
pub enum Hand {
    Taking(Taking),
    Splitting(Splitting),
}

/// A move that the player is part of the way through making.
#[derive(Clone, Debug)]
pub struct MoveEntry {
    table: Table,
    hand: Hand,
    passing: bool,
    /// A square pointed at that the queen cannot reach.
    astray: Option<Square>,
}

impl MoveEntry {
    pub fn new(table: Table) -> Self {
        let hand = if table.splits() {
            Hand::Splitting(Splitting::new(&table))
        } else {
            Hand::Taking(Taking::new(&table))
        };
        Self {
            table,
            hand,
            passing: false,
            astray: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn is_passing(&self) -> bool {
        self.passing
    }

    /// The square of the queen's board that is pointed at, within her reach or not.
    pub fn aim(&self) -> Option<Square> {
        let chosen = self.chosen().filter(|_| !self.passing);
        let square = |to: Position| Square::try_from(self.table.rules().heaps(&to)).ok();
        chosen.and_then(square).or(self.astray)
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
            EntryAction::Aim(square) => self.aim_at(square),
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

    /// `Take 2 from A`, or what to do next.
    pub fn spoken(&self) -> String {
        let rules = self.table.rules();
        if let Some(to) = self.chosen() {
            return self.table.describe(&to, &self.staying(&to));
        }
        let begun = self.is_begun();
        match (&self.hand, rules.shape().style) {
            (Hand::Taking(taking), MoveStyle::OneEach(heaps)) => {
                let picked = (0..taking.shown().len()).filter(|&heap| taking.lifted(heap) > 0);
                let noun = if begun { "more heap" } else { "heap" };
                let missing = heaps.saturating_sub(picked.count());
                format!("Pick {}", count(missing as u64, noun))
            }
            _ if self.astray.is_some() => "Out of reach".to_owned(),
            (Hand::Taking(_), _) if begun => "Add another heap".to_owned(),
            (Hand::Taking(_), _) => "Pick counters".to_owned(),
            (Hand::Splitting(hand), _) if hand.parts().is_empty() => "Break a heap".to_owned(),
            (Hand::Splitting(_), _) => "Throw one away".to_owned(),
        }
    }

    /// Where passing leads, while that is allowed.
    pub fn pass(&self) -> Option<Position> {
        let (rules, from) = (self.table.rules(), self.table.position());
        rules.pass_unspent(from)?;
        rules.move_to(from, self.table.heaps())
    }

    pub fn pieces(&self) -> Pieces {
        match &self.hand {
            Hand::Taking(taking) => taking.shown().iter().map(|&size| vec![size]).collect(),
            Hand::Splitting(splitting) => splitting.pieces(),
        }
    }

    /// Roughly what trying out one touch costs, in the solver's steps.
    pub(super) fn steps_a_touch(&self) -> u64 {
        const OVERHEAD: u64 = 50;
        match &self.hand {
            Hand::Taking(taking) => OVERHEAD + taking.listed() as u64,
            Hand::Splitting(_) => OVERHEAD,
        }
    }

    fn aim_at(&mut self, square: Square) {
        self.update(EntryAction::Clear);
        if self.table.square().is_none_or(|queen| queen == square) {
            return;
        }
        match self.table.rules().move_to(self.table.position(), &square) {
            Some(to) => self.suggest(&to),
            None => self.astray = Some(square),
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
