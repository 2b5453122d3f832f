//! A state of play.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The numbers that make a position, laid out as its ruleset's [`Shape`](super::Shape) says.
///
/// A move is named by the position that it leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position(SmallVec<[u64; 4]>);

impl Position {
    pub fn new(numbers: &[u64]) -> Self {
        Self(SmallVec::from_slice(numbers))
    }

    /// Several lists of numbers, end to end.
    pub fn joined(parts: &[&[u64]]) -> Self {
        let mut numbers = SmallVec::new();
        parts
            .iter()
            .for_each(|part| numbers.extend_from_slice(part));
        Self(numbers)
    }

    /// This position with one number replaced.
    pub fn with(&self, index: usize, value: u64) -> Self {
        let mut changed = Self::new(self);
        changed.set(index, value);
        changed
    }

    pub(super) fn set(&mut self, index: usize, value: u64) {
        if let Some(number) = self.0.get_mut(index) {
            *number = value;
        }
    }

    pub(super) fn push(&mut self, number: u64) {
        self.0.push(number);
    }
}

impl Deref for Position {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl AsRef<[u64]> for Position {
    fn as_ref(&self) -> &[u64] {
        self
    }
}

impl FromIterator<u64> for Position {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}

/// The size of the biggest heap, or 0 if there is none.
pub fn tallest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}

/// How many counters there are, if that fits in 64 bits.
pub fn total(heaps: &[u64]) -> Option<u64> {
    heaps.iter().copied().try_fold(0, u64::checked_add)
}
