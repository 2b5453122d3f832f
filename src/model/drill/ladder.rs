//! How many heaps each level has, and how big they are.

use super::Settings;
use super::settings::within;
use crate::rules::{MoveStyle, tallest};
use crate::words::{count, number};

/// One level's positions: this many heaps, each of 1 to `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub heaps: usize,
    pub size: u64,
}

impl Rung {
    /// The highest level: beyond a lifetime of play, yet with sizes that JSON carries exactly.
    pub const LAST_LEVEL: u64 = 1_000_000_000_000_000;

    pub fn at(level: u64, most_heaps: u64) -> Self {
        let steps = within(level, 1..=Self::LAST_LEVEL) - 1;
        let added = steps
            .div_ceil(2)
            .min(within(most_heaps, Settings::MOST_HEAPS) - 2);
        Self {
            heaps: 2 + added as usize,
            size: 3 + 2 * (steps - added),
        }
    }

    /// The first level with room for these heaps.
    pub fn level_for(heaps: &[u64]) -> u64 {
        let added = (heaps.len() as u64).saturating_sub(2);
        let biggest = tallest(heaps);
        let raised = biggest.saturating_sub(3).div_ceil(2);
        (1 + added + raised.max(added.saturating_sub(1))).min(Self::LAST_LEVEL)
    }

    /// `4 heaps of up to 7`, or the like for a game on another board.
    pub fn describe(self, style: MoveStyle) -> String {
        let (things, size) = (count(self.heaps as u64, style.noun()), number(self.size));
        match style {
            MoveStyle::Slide => format!("{things} up to square {size}"),
            MoveStyle::Flip => format!("{things} on their feet, among up to {size}"),
            MoveStyle::InOnePart => format!("{things} with sizes up to {size}"),
            _ => format!("{things} of up to {size}"),
        }
    }
}
