//! Making a move on the table, with any device. Whatever is pressed, only a legal move comes out.

mod options;
mod pointing;
mod splitting;
mod taking;
mod way;

pub use pointing::Pointing;
pub use splitting::Splitting;
pub use taking::Taking;
pub use way::Way;

use super::{Pieces, Square, Table};
use crate::rules::{MoveStyle, Position};
use crate::words::{count, in_sentence, part_name};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    Touch(Square),
    Drag {
        from: Square,
        to: Square,
    },
    /// Acts in one game of a sum, and puts back whatever was lifted in another.
    InPart(usize, Box<Self>),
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
    Pointing(Pointing),
    /// An entry for each game of a sum, and which was last touched.
    Parts(Vec<MoveEntry>, usize),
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
        let hand = if table.rules().is_sum() {
            let is_open = |part: &Table| !part.rules().is_over(part.position());
            let first = table.parts().iter().position(is_open).unwrap_or(0);
            Hand::Parts(
                table.parts().iter().cloned().map(Self::new).collect(),
                first,
            )
        } else if table.squares().is_some() {
            Hand::Pointing(Pointing::new(&table))
        } else if table.splits() {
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

    /// The entry on each board of the table: those of a sum's games, or else this one.
    pub fn boards(&self) -> &[Self] {
        match &self.hand {
            Hand::Parts(parts, _) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// In a sum, the game that was last touched, and its entry.
    pub fn part_in_hand(&self) -> Option<(usize, &Self)> {
        match &self.hand {
            Hand::Parts(parts, index) => Some((*index, parts.get(*index)?)),
            _ => None,
        }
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
        match (action, &mut self.hand) {
            (EntryAction::Confirm, _) => return self.next_table(),
            (EntryAction::InPart(_, action), _) if *action == EntryAction::Confirm => {
                return self.next_table();
            }
            (EntryAction::InPart(part, action), Hand::Parts(parts, last)) if part < parts.len() => {
                if part != *last {
                    parts[std::mem::replace(last, part)].update(EntryAction::Clear);
                }
                parts[part].update(*action);
            }
            (action, Hand::Parts(parts, last)) => _ = parts.get_mut(*last)?.update(action),
            (EntryAction::Pass, _) => {
                let passing = !self.passing && self.pass().is_some();
                self.update(EntryAction::Clear);
                self.passing = passing;
            }
            (EntryAction::Aim(square), _) => self.aim_at(square),
            (EntryAction::Way(way), _)
                if self.table.rules().shape().style == MoveStyle::TakeOrCut =>
            {
                self.take_or_cut(way == Way::Break);
            }
            (action, hand) => {
                self.passing = false;
                self.astray = None;
                match hand {
                    Hand::Taking(taking) => taking.update(action),
                    Hand::Splitting(splitting) => splitting.update(action),
                    Hand::Pointing(pointing) => pointing.update(action),
                    Hand::Parts(..) => {}
                }
            }
        }
        None
    }

    fn take_or_cut(&mut self, cuts: bool) {
        self.hand = match cuts {
            true => Hand::Splitting(Splitting::new(&self.table)),
            false => Hand::Taking(Taking::new(&self.table)),
        };
    }

    /// Lifts a legal move for the player, who may still change it.
    pub fn suggest(&mut self, to: &Position) {
        self.update(EntryAction::Clear);
        self.passing = self.pass().as_ref() == Some(to);
        let (rules, from) = (self.table.rules().clone(), self.table.position().clone());
        let pieces = rules.pieces(&from, to);
        if rules.shape().style == MoveStyle::TakeOrCut {
            self.take_or_cut(to.len() > from.len());
        }
        match &mut self.hand {
            _ if self.passing => {}
            Hand::Taking(taking) => taking.suggest(&pieces),
            Hand::Splitting(splitting) => splitting.suggest(&pieces),
            Hand::Pointing(pointing) => pointing.suggest(&self.table.after(to)),
            Hand::Parts(parts, last) => {
                if let Some((part, left)) = rules.moved_part(&from, to) {
                    *last = part;
                    parts[part].suggest(&left);
                }
            }
        }
    }

    /// The position that the lifted move leads to, once it is a whole move.
    pub fn chosen(&self) -> Option<Position> {
        match &self.hand {
            _ if self.passing => self.pass(),
            Hand::Taking(taking) => taking.chosen(),
            Hand::Splitting(splitting) => splitting.chosen(),
            Hand::Pointing(_) | Hand::Parts(..) => Some(self.next_table()?.position().clone()),
        }
    }

    /// The table once the lifted move is made, if it is a whole move.
    pub fn next_table(&self) -> Option<Table> {
        match &self.hand {
            Hand::Pointing(pointing) => pointing.next_table().cloned(),
            Hand::Parts(parts, last) => {
                Some(self.table.with_part(*last, parts.get(*last)?.next_table()?))
            }
            _ => (self.chosen()).map(|to| self.table.rearranged(&to, &self.staying(&to))),
        }
    }

    /// Whether anything is lifted, even half a move.
    pub fn is_begun(&self) -> bool {
        let untouched = |(pieces, &size): (&Vec<u64>, &u64)| pieces[..] == [size];
        let lifted = match &self.hand {
            Hand::Pointing(pointing) => !pointing.touched().is_empty(),
            Hand::Parts(parts, _) => parts.iter().any(Self::is_begun),
            _ => !self.pieces().iter().zip(self.table.heaps()).all(untouched),
        };
        lifted || self.passing || self.astray.is_some()
    }

    /// `Take 2 from A`, or what to do next.
    pub fn spoken(&self) -> String {
        if let Some(next) = self.next_table() {
            return next.last_move().to_owned();
        }
        let (begun, style) = (self.is_begun(), self.table.rules().shape().style);
        match (&self.hand, style) {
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
            (Hand::Splitting(_), MoveStyle::DeleteAndSplit) => "Throw one away".to_owned(),
            (Hand::Splitting(_), _) => "The pieces must differ".to_owned(),
            (Hand::Pointing(_), MoveStyle::Knock) if begun => "Pick the last to go".to_owned(),
            (Hand::Pointing(_), MoveStyle::Knock) => "Pick a skittle".to_owned(),
            (Hand::Pointing(_), _) if begun => "Pick where it goes".to_owned(),
            (Hand::Pointing(_), _) => format!("Pick a {}", style.noun()),
            (Hand::Parts(parts, last), _) if begun => {
                format!(
                    "In {}, {}",
                    part_name(*last),
                    in_sentence(&parts[*last].spoken())
                )
            }
            (Hand::Parts(..), _) => "Move in any game".to_owned(),
        }
    }

    /// Where passing leads, while that is allowed.
    pub fn pass(&self) -> Option<Position> {
        let (rules, from) = (self.table.rules(), self.table.position());
        rules.pass_unspent(from)?;
        rules.move_to(from, self.table.heaps())
    }

    /// What the lifted move makes of each heap. Boards of other sorts have no heaps to show it on.
    pub fn pieces(&self) -> Pieces {
        match &self.hand {
            Hand::Taking(taking) => taking.shown().iter().map(|&size| vec![size]).collect(),
            Hand::Splitting(splitting) => splitting.pieces(),
            Hand::Pointing(_) | Hand::Parts(..) => Pieces::new(),
        }
    }

    /// Roughly what trying out one touch costs, in the solver's steps.
    pub(super) fn steps_a_touch(&self) -> u64 {
        const OVERHEAD: u64 = 50;
        match &self.hand {
            Hand::Taking(taking) => OVERHEAD + taking.listed() as u64,
            _ => OVERHEAD,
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
