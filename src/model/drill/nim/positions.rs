//! Random positions, won or lost on purpose.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::glance::{could_be_lost, sorted, unpaired};
use super::slips::{LOW_COLUMNS, has_high_columns};
use crate::model::drill::{Kind, Rung};
use crate::rules::{Position, Rules, Solver, big_heaps, nim_sum};

/// Tries after which only the essentials are asked of a position: the lowest levels have very few.
const PATIENCE: u32 = 60;

/// A way to draw heaps.
#[derive(Clone, Copy)]
pub enum Recipe {
    /// Any heaps at all.
    Any,
    /// These columns cancel.
    Cancelling(u64),
    /// Single counters and at most one bigger heap, where misère play parts from normal play.
    Endgame,
}

pub fn random_position(
    kind: Kind,
    rung: Rung,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Position {
    let mut solver = Solver::new(Rules::nim());
    let mut suits = |heaps: &[u64]| kind.suits(&mut solver, &Position::new(heaps));
    let kind = kind.definition();
    let lost = rng.random_ratio(1, kind.lost_one_in);
    let mut recipe = (kind.recipe)(rung, lost, rng);
    let mut tries = 0;
    loop {
        tries += 1;
        let choosy = tries <= PATIENCE;
        if !choosy {
            recipe = Recipe::plain(lost);
        }
        let heaps = recipe.draw(rung, lost, rng);
        let fits = heaps.iter().all(|size| (1..=rung.size).contains(size))
            && kind.theory.mover_wins(&heaps) != lost
            && previous.is_none_or(|previous| **previous != *heaps);
        if fits && (!choosy || (!is_dull(&heaps, rung, previous) && suits(&heaps))) {
            return Position::new(&heaps);
        }
    }
}

/// Whether these heaps are the last position in another order or, on a rung with room for better,
/// can be settled at a glance.
fn is_dull(heaps: &[u64], rung: Rung, previous: Option<&Position>) -> bool {
    let reordered = previous.is_some_and(|previous| sorted(heaps) == sorted(previous));
    let settled = match unpaired(heaps) {
        0 => rung.heaps >= 3 && rung.size >= 7,
        _ => rung.heaps >= 5 && rung.size >= 9 && !could_be_lost(heaps),
    };
    reordered || (settled && big_heaps(heaps) >= 2)
}

pub fn reaches_high_columns(rung: Rung) -> bool {
    has_high_columns(rung.size.next_power_of_two() - 1)
}

impl Recipe {
    fn plain(lost: bool) -> Self {
        if lost {
            Self::Cancelling(!0)
        } else {
            Self::Any
        }
    }

    /// The recipe for a kind that needs no special positions.
    pub fn usual(rung: Rung, lost: bool, rng: &mut Pcg64) -> Self {
        if !lost && reaches_high_columns(rung) && rng.random_ratio(1, 8) {
            Self::Cancelling(LOW_COLUMNS)
        } else if !lost && rng.random_ratio(1, 2) {
            // An odd total rules out "No winning move" at a glance.
            Self::Cancelling(1)
        } else {
            Self::plain(lost)
        }
    }

    /// Heaps that follow the recipe, but may be empty, too big, or won by the wrong player.
    fn draw(self, rung: Rung, lost: bool, rng: &mut Pcg64) -> Vec<u64> {
        let mut heaps: Vec<u64> = (0..rung.heaps)
            .map(|_| rng.random_range(1..=rung.size))
            .collect();
        match self {
            Self::Any => {}
            Self::Cancelling(columns) => heaps[0] ^= nim_sum(&heaps) & columns,
            Self::Endgame => {
                // The number of single counters decides the move, so it must vary within a level.
                if rung.heaps > 2 && rng.random_ratio(1, 2) {
                    heaps.pop();
                }
                heaps[usize::from(!lost)..].fill(1);
            }
        }
        heaps.shuffle(rng);
        heaps
    }
}
