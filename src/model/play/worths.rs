//! Which of a position's moves win, worked out a slice at a time.

use super::{EntryAction, MoveEntry};
use crate::rules::{MoveStyle, Position, Solver, tallest};

/// The largest heap whose counters are all drawn, and so can each bear a mark.
pub const MOST_SINGLES: u64 = 30;

/// The worth of the move that touching one counter would lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterWorth {
    pub heap: usize,
    /// How many counters lie below it.
    pub below: u64,
    pub wins: bool,
}

/// The worth of the moves on one table. Every method must be given the entry on that table.
#[derive(Clone, Debug)]
pub struct Worths {
    winning: Option<Vec<Position>>,
    lifted: Option<bool>,
    /// The counters still to judge, each as its heap and the number below it.
    unjudged: Vec<(usize, u64)>,
    counters: Vec<CounterWorth>,
    is_complete: bool,
}

impl Worths {
    pub fn new(entry: &MoveEntry) -> Self {
        Self {
            winning: None,
            lifted: None,
            unjudged: single_counters(entry.table().heaps()),
            counters: Vec::new(),
            is_complete: false,
        }
    }

    /// Forgets what depended on the counters that were lifted, now that others are.
    pub fn follow(&mut self, entry: &MoveEntry) {
        (self.lifted, self.is_complete) = (None, false);
        if entry.table().rules().shape().style != MoveStyle::OneHeap {
            self.unjudged = single_counters(entry.table().heaps());
            self.counters.clear();
        }
    }

    /// Works for about one slice.
    pub fn advance(&mut self, entry: &MoveEntry, solver: &mut Solver) {
        self.is_complete = self.is_complete || self.work(entry, solver).is_some();
    }

    /// `None` if the slice ran out.
    fn work(&mut self, entry: &MoveEntry, solver: &mut Solver) -> Option<()> {
        let mut deadline = solver.steps().saturating_add(Solver::SLICE);
        if self.winning.is_none() {
            self.winning = Some(solver.advance_winning(entry.table().position(), Solver::SLICE)?);
        }
        if let Some(to) = entry.chosen() {
            self.lifted = Some(!solver.advance(&to, Solver::SLICE)?.wins);
        }
        while let Some(&(heap, below)) = self.unjudged.last() {
            let budget = deadline.checked_sub(solver.steps())?;
            if let Some(to) = lifted_by_touch(entry, heap, below) {
                let wins = !solver.advance(&to, budget)?.wins;
                self.counters.push(CounterWorth { heap, below, wins });
            }
            deadline = deadline.saturating_sub(entry.steps_a_touch());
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

    /// Whether a move wins, once that is known.
    pub fn wins(&self, to: &Position) -> Option<bool> {
        Some(self.winning()?.binary_search(to).is_ok())
    }

    /// Whether the lifted move wins, once it is a whole move.
    pub fn lifted(&self) -> Option<bool> {
        self.lifted
    }

    /// Each counter whose touch makes a whole move, or none until all are judged.
    pub fn counters(&self) -> &[CounterWorth] {
        match self.unjudged[..] {
            [] => &self.counters,
            _ => &[],
        }
    }
}

fn single_counters(heaps: &[u64]) -> Vec<(usize, u64)> {
    if tallest(heaps) > MOST_SINGLES {
        return Vec::new();
    }
    let counters = |(heap, &size): (usize, &u64)| (0..size).map(move |below| (heap, below));
    heaps.iter().enumerate().flat_map(counters).collect()
}

/// The whole move that parts a heap just under this counter. A touch that snaps elsewhere has none.
fn lifted_by_touch(entry: &MoveEntry, heap: usize, below: u64) -> Option<Position> {
    let mut trial = entry.clone();
    trial.update(EntryAction::Leave { heap, size: below });
    let pieces = trial.pieces().into_iter().nth(heap)?;
    let parts_here = (1..=pieces.len()).any(|lower| pieces[..lower].iter().sum::<u64>() == below);
    trial.chosen().filter(|_| parts_here)
}
