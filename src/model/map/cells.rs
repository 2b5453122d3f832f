//! What is known so far about each position on a map.

use std::num::NonZeroU32;
use std::sync::Arc;

use crate::rules::Verdict;

/// The sizes of heaps A and B. On a strip, the second is 0.
pub type Coordinates = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The rules allow no such position.
    Absent,
    Lost,
    /// A won position, with its Grundy value if that was found.
    Won(Option<NonZeroU32>),
    /// In a blocking game: the lost options, less the number that it takes to win.
    Surplus(i16),
}

impl Cell {
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Lost | Self::Surplus(..0))
    }

    pub fn grundy(self) -> Option<u32> {
        match self {
            Self::Absent | Self::Surplus(_) => None,
            Self::Lost => Some(0),
            Self::Won(value) => value.map(u32::from),
        }
    }
}

impl From<Verdict> for Cell {
    fn from(verdict: Verdict) -> Self {
        let value = verdict.grundy.and_then(|value| value.try_into().ok());
        match verdict.wins {
            true => Self::Won(value.and_then(NonZeroU32::new)),
            false => Self::Lost,
        }
    }
}

/// A place in a shell, which holds those whose larger heap is `size`: first the column, from the
/// axis up, then the row.
pub(super) fn place_in_shell(size: u64, index: u64) -> Coordinates {
    match index.checked_sub(size + 1) {
        None => [size, index],
        Some(column) => [column, size],
    }
}

/// A square that grows from the corner a shell at a time, so that it is whole wherever work stops.
/// A clone is cheap, since it shares the shells.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    strip: bool,
    shells: Vec<Arc<[Cell]>>,
}

impl Cells {
    pub(super) fn new(strip: bool) -> Self {
        Self {
            strip,
            shells: Vec::new(),
        }
    }

    pub fn is_strip(&self) -> bool {
        self.strip
    }

    /// The side of the known square.
    pub fn side(&self) -> u64 {
        self.shells.len() as u64
    }

    pub fn get(&self, [a, b]: Coordinates) -> Option<Cell> {
        let index = if a >= b { b } else { b.checked_add(a + 1)? };
        let shell = self.shells.get(usize::try_from(a.max(b)).ok()?)?;
        shell.get(index as usize).copied()
    }

    /// The known cells whose heaps are below `side`.
    pub fn within(&self, side: u64) -> impl Iterator<Item = (Coordinates, Cell)> {
        (0..side).zip(&self.shells).flat_map(|(size, shell)| {
            let cells = (0..).zip(shell.iter());
            cells.map(move |(index, &cell)| (place_in_shell(size, index), cell))
        })
    }

    pub(super) fn next_shell_length(&self) -> usize {
        if self.strip {
            1
        } else {
            2 * self.shells.len() + 1
        }
    }

    pub(super) fn push(&mut self, shell: &[Cell]) {
        self.shells.push(shell.into());
    }
}
