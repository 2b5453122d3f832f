//! A ladder cut to fit a ruleset.

use crate::model::drill::{Rung, Settings};
use crate::rules::{Reach, Rules, tallest};

/// Extra levels at the last number of heaps that has a formula: time to learn it before it fails.
const LEVELS_WITH_FORMULA: u64 = 8;
/// The rises in size that the solver must have room for, if a heap is to be added.
const ROOM_TO_GROW: u64 = 3;

/// A variant's levels. As in Nim, heaps are added and sizes raised by turns, then only sizes.
pub struct Ladder {
    /// The levels before the last heap is added.
    early: Vec<Rung>,
    /// The first level with every heap, after which only the sizes grow.
    base: Rung,
    step: u64,
    largest: u64,
}

impl Ladder {
    pub fn new(rules: &Rules, settings: &Settings) -> Self {
        let counts = rules.heap_counts();
        let mut base = first_rung(rules, fewest_heaps(rules));
        // On a track or a graph, one size more makes many more positions.
        let is_board = rules.shape().track.is_some() || rules.shape().graph.is_some();
        let step = if is_board { 1 } else { (base.size / 2).max(2) };
        let most_heaps = (*counts.end())
            .min(settings.most_heaps as usize)
            .min(rules.shape().most_drilled);
        let mut early = Vec::new();
        while base.heaps < most_heaps {
            let rises = u64::from(!early.is_empty());
            let next = Rung {
                heaps: base.heaps + 1,
                size: base.size + rises * step,
            };
            if rules.quick_limit(next.heaps) < next.size + ROOM_TO_GROW * step {
                break;
            }
            let has_formula = |rung: Rung| rules.reach(rung.heaps) != Reach::Search;
            let extra = if has_formula(base) && !has_formula(next) {
                LEVELS_WITH_FORMULA
            } else {
                0
            };
            let sizes = (0..=rises + extra).map(|rise| base.size + rise * step);
            let fitting = sizes.filter(|&size| size <= rules.quick_limit(base.heaps));
            early.extend(fitting.map(|size| Rung { size, ..base }));
            base = next;
        }
        Self {
            early,
            base,
            step,
            largest: rules.quick_limit(base.heaps),
        }
    }

    pub fn at(&self, level: u64) -> Rung {
        let climbed = level.saturating_sub(1);
        let Some(rises) = climbed.checked_sub(self.early.len() as u64) else {
            return self.early[climbed as usize];
        };
        let risen = rises.saturating_mul(self.step);
        let size = self.base.size.saturating_add(risen).min(self.largest);
        Rung { size, ..self.base }
    }

    pub fn top(&self) -> u64 {
        self.first_late_level_with(self.largest)
    }

    /// The first level with room for these heaps, or else the nearest.
    pub fn level_for(&self, heaps: &[u64]) -> u64 {
        let biggest = tallest(heaps);
        let roomy = |rung: &Rung| rung.heaps >= heaps.len() && rung.size >= biggest;
        match self.early.iter().position(roomy) {
            Some(index) => index as u64 + 1,
            None => self.first_late_level_with(biggest.min(self.largest)),
        }
    }

    fn first_late_level_with(&self, size: u64) -> u64 {
        self.early.len() as u64 + 1 + size.saturating_sub(self.base.size).div_ceil(self.step)
    }
}

/// The fewest that are worth drilling, if the solver has room for so many with a move to make.
fn fewest_heaps(rules: &Rules) -> usize {
    let offered = *rules.heap_counts().start();
    let drilled = rules.shape().fewest_drilled.max(offered);
    let largest = rules.start(&vec![rules.quick_limit(drilled); drilled]);
    if rules.is_over(&largest) {
        offered
    } else {
        drilled
    }
}

/// Level 1: half the size of the opening game, whose heaps are big enough for the moves to matter,
/// unless it leaves too few positions with a move.
fn first_rung(rules: &Rules, heaps: usize) -> Rung {
    let opening = tallest(&rules.shape().opening).max(3);
    let half = opening.div_ceil(2).max(3);
    let cramped = rules.shape().fewest_offered == 1 && rules.is_over(&rules.start(&[half - 2]));
    Rung {
        heaps,
        size: if cramped { opening } else { half },
    }
}
