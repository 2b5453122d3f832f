//! Making a move on the table, with any device. Whatever is pressed, only a legal move comes out.

mod blocking;
mod options;
mod pointing;
mod prompt;
mod splitting;
mod taking;
mod way;

pub use blocking::Blocking;
pub use pointing::Pointing;
pub use splitting::Splitting;
pub use taking::Taking;
pub use way::Way;

use super::{Pieces, Square, Table};
use crate::rules::{MoveStyle, Position};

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
    /// Picks a die, counting from 0.
    Die(u64),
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
    Blocking(Blocking),
    /// The die that is picked.
    Rolling(Option<u64>),
    /// An entry on the one heap that all have merged into.
    Merged(Box<MoveEntry>),
    /// An entry for each game of a sum, and which was last touched.
    Parts(Vec<MoveEntry>, usize),
}

/// How a move on squares stands.
pub struct Touches {
    /// The piece in hand, and then the other squares touched, in order.
    pub touched: Vec<Square>,
    /// The squares with which a move can begin.
    pub starts: Vec<Square>,
    /// Those that would carry this one on.
    pub onward: Vec<Square>,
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
        } else if table.rules().shape().style == MoveStyle::Roll {
            Hand::Rolling(None)
        } else if table.rules().shape().style == MoveStyle::Block {
            Hand::Blocking(Blocking::new(&table))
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
            Hand::Merged(merged) => std::slice::from_ref(merged),
            _ => std::slice::from_ref(self),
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
            (EntryAction::InPart(part, action), Hand::Parts(parts, last)) => {
                let table = parts.get(part)?.table();
                if table.rules().is_over(table.position()) {
                    return None;
                }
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
            (EntryAction::Way(Way::Merge), _) => self.merge(),
            (EntryAction::Way(_) | EntryAction::Clear, Hand::Merged(_)) => {
                *self = Self::new(self.table.clone())
            }
            (EntryAction::Die(die), Hand::Rolling(picked)) => *picked = Some(die),
            (EntryAction::Clear, Hand::Rolling(picked)) => *picked = None,
            (action, hand) => {
                self.passing = false;
                self.astray = None;
                match hand {
                    Hand::Taking(taking) => taking.update(action),
                    Hand::Splitting(splitting) => splitting.update(action),
                    Hand::Pointing(pointing) => pointing.update(action),
                    Hand::Blocking(blocking) => blocking.update(action),
                    Hand::Merged(merged) => _ = merged.update(action),
                    Hand::Parts(..) | Hand::Rolling(_) => {}
                }
            }
        }
        None
    }

    /// Whether the heaps may be merged, in rules that have such a move.
    pub fn can_merge(&self) -> bool {
        let (rules, from) = (self.table.rules(), self.table.position());
        rules.shape().style == MoveStyle::TakeOrMerge
            && rules.moves(from).any(|to| to.len() < from.len())
    }

    fn merge(&mut self) {
        if self.can_merge() {
            let product = Position::new(&[self.table.heaps().iter().product()]);
            self.hand = Hand::Merged(Box::new(Self::new(Table::new(
                self.table.rules(),
                &product,
            ))));
        }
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
        if to.len() < from.len() {
            self.merge();
        }
        match &mut self.hand {
            _ if self.passing => {}
            Hand::Blocking(blocking) => blocking.suggest(to),
            Hand::Rolling(picked) => *picked = to.get(1).copied(),
            Hand::Merged(merged) => merged.suggest(to),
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
            Hand::Blocking(blocking) => blocking.chosen(),
            Hand::Merged(merged) => merged.chosen(),
            Hand::Rolling(picked) => (self.table.rules().moves(self.table.position()))
                .find(|to| to.get(1) == picked.as_ref()),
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
            Hand::Blocking(_) | Hand::Merged(_) | Hand::Rolling(_) => {
                Some(self.table.after(&self.chosen()?))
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
            Hand::Blocking(_) | Hand::Rolling(_) => self.chosen().is_some(),
            Hand::Merged(_) => true,
            _ => !self.pieces().iter().zip(self.table.heaps()).all(untouched),
        };
        lifted || self.passing || self.astray.is_some()
    }

    /// How the move stands, if it is made on squares.
    pub fn touches(&self) -> Option<Touches> {
        match &self.hand {
            Hand::Pointing(pointing) => Some(pointing.touches()),
            Hand::Blocking(blocking) => Some(blocking.touches()),
            _ => None,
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
            _ => Pieces::new(),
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
