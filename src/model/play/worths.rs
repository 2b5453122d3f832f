//! Which of a position's moves win, worked out a slice at a time.

use super::{EntryAction, Hand, MoveEntry, Square};
use crate::rules::{MoveStyle, Position, Solver, tallest, with_part};

/// The largest heap whose counters are all drawn, and so can each bear a mark.
pub const MOST_SINGLES: u64 = 30;

/// Something on a board that a touch makes a move of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A counter, by how many lie below it.
    Counter {
        heap: usize,
        below: u64,
    },
    Square(Square),
    Pass,
}

/// Whether a touch makes a winning move, or can go on to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotWorth {
    /// Its place among the entry's [`boards`](MoveEntry::boards).
    pub board: usize,
    pub spot: Spot,
    pub wins: bool,
}

/// A board, a spot on it, and the position there that the touch leads to, if that is known yet.
type Unjudged = (usize, Spot, Option<Position>);

/// The worth of the moves on one table. Every method must be given the entry on that table.
#[derive(Clone, Debug)]
pub struct Worths {
    winning: Option<Vec<Position>>,
    lifted: Option<bool>,
    unjudged: Vec<Unjudged>,
    spots: Vec<SpotWorth>,
    is_complete: bool,
}

impl Worths {
    pub fn new(entry: &MoveEntry) -> Self {
        Self {
            winning: None,
            lifted: None,
            unjudged: spots(entry),
            spots: Vec::new(),
            is_complete: false,
        }
    }

    /// Forgets what depended on the counters that were lifted, now that others are.
    pub fn follow(&mut self, entry: &MoveEntry) {
        (self.lifted, self.is_complete) = (None, false);
        if entry.table().rules().shape().style != MoveStyle::OneHeap {
            self.unjudged = spots(entry);
            self.spots.clear();
        }
    }

    /// Works for about one slice.
    pub fn advance(&mut self, entry: &MoveEntry, solver: &mut Solver) {
        self.is_complete = self.is_complete || self.work(entry, solver).is_some();
    }

    /// `None` if the slice ran out.
    fn work(&mut self, entry: &MoveEntry, solver: &mut Solver) -> Option<()> {
        let (table, mut deadline) = (entry.table(), solver.steps().saturating_add(Solver::SLICE));
        if self.winning.is_none() {
            self.winning = Some(solver.advance_winning(table.position(), Solver::SLICE)?);
        }
        if let Some(to) = entry.chosen() {
            self.lifted =
                Some(!solver.advance_falls_short(table.position(), &to, Solver::SLICE)?);
        }
        while let Some((board, spot, known)) = self.unjudged.last().cloned() {
            let (budget, part) = (
                deadline.checked_sub(solver.steps())?,
                entry.boards().get(board)?,
            );
            if let Some(mut to) = known.or_else(|| lifted_by_touch(part, spot)) {
                if table.rules().is_sum() {
                    to = with_part(table.position(), board, &to);
                }
                let wins = !solver.advance_falls_short(table.position(), &to, budget)?;
                match (self.spots.iter_mut()).find(|it| (it.board, it.spot) == (board, spot)) {
                    Some(earlier) => earlier.wins |= wins,
                    None => self.spots.push(SpotWorth { board, spot, wins }),
                }
            }
            deadline = deadline.saturating_sub(part.steps_a_touch());
            self.unjudged.pop();
        }
        Some(())
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Where each winning move leads, in order, once that is known.
    pub fn winning(&self) -> Option<&[Position]> {
        self.winning.as_deref()
    }

    /// Whether the lifted move wins, once it is a whole move.
    pub fn lifted(&self) -> Option<bool> {
        self.lifted
    }

    /// Each spot whose touch makes a move, or none until all are judged.
    pub fn spots(&self) -> &[SpotWorth] {
        match self.unjudged[..] {
            [] => &self.spots,
            _ => &[],
        }
    }
}

fn spots(entry: &MoveEntry) -> Vec<Unjudged> {
    let mut spots = Vec::new();
    for (board, entry) in entry.boards().iter().enumerate() {
        let heaps = entry.table().heaps();
        if let Hand::Pointing(pointing) = entry.hand() {
            let onward = pointing.onward();
            spots
                .extend(onward.map(|(square, to)| (board, Spot::Square(square), Some(to.clone()))));
        } else if let Hand::Blocking(blocking) = entry.hand() {
            spots.extend(
                blocking
                    .destinations()
                    .map(|(square, to)| (board, Spot::Square(square), Some(to))),
            );
        } else if tallest(heaps) <= MOST_SINGLES {
            for (heap, &size) in heaps.iter().enumerate() {
                spots.extend((0..size).map(|below| (board, Spot::Counter { heap, below }, None)));
            }
        }
        spots.extend(entry.pass().map(|to| (board, Spot::Pass, Some(to))));
    }
    spots
}

/// The whole move that parts a heap just under this counter. A touch that snaps elsewhere has none.
fn lifted_by_touch(entry: &MoveEntry, spot: Spot) -> Option<Position> {
    let Spot::Counter { heap, below } = spot else {
        return None;
    };
    let mut trial = entry.clone();
    trial.update(EntryAction::Leave { heap, size: below });
    let pieces = trial.pieces().into_iter().nth(heap)?;
    let parts_here = (1..=pieces.len()).any(|lower| pieces[..lower].iter().sum::<u64>() == below);
    trial.chosen().filter(|_| parts_here)
}
