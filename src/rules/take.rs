//! A move of plain Nim.

use super::{Position, nim_sum};
use crate::words::{heap_name, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    pub heap: usize,
    pub size: u64,
    pub left: u64,
}

impl Take {
    /// What each heap that shrinks loses, when the heaps go to these sizes.
    pub(super) fn each(from: &[u64], to: impl Iterator<Item = u64>) -> impl Iterator<Item = Self> {
        let heaps = from.iter().zip(to).enumerate();
        let takes = heaps.map(|(heap, (&size, left))| Self { heap, size, left });
        takes.filter(|take| take.left < take.size)
    }

    /// The move of Nim that leads from one position to the other, if one does.
    pub fn between(from: &[u64], to: &[u64]) -> Option<Self> {
        let take = Self::each(from, to.iter().copied()).next()?;
        (*take.after(from) == *to).then_some(take)
    }

    /// Every move that leaves a nim-sum of 0.
    pub fn balancing(heaps: &[u64]) -> Vec<Self> {
        Self::cancelling(heaps, nim_sum(heaps)).collect()
    }

    fn cancelling(heaps: &[u64], sum: u64) -> impl Iterator<Item = Self> {
        Self::each(heaps, heaps.iter().map(move |size| size ^ sum))
    }

    pub fn after(self, heaps: &[u64]) -> Position {
        Position::new(heaps).with(self.heap, self.left)
    }

    pub fn counters(self) -> u64 {
        self.size.saturating_sub(self.left)
    }

    /// `5`, `all 13`.
    pub(super) fn amount(self) -> String {
        let whole = self.left == 0 && self.size > 1;
        let all = if whole { "all " } else { "" };
        format!("{all}{}", number(self.counters()))
    }

    /// `5 from B`, `all 13 from B`.
    pub fn phrase(self) -> String {
        format!("{} from {}", self.amount(), heap_name(self.heap))
    }

    pub fn label(self) -> String {
        format!("Take {}", self.phrase())
    }
}

/// The positions that would win normal play if the nim-sum were `sum`.
pub fn moves_cancelling(from: &[u64], sum: u64) -> impl Iterator<Item = Position> {
    Take::cancelling(from, sum).map(|take| take.after(from))
}
