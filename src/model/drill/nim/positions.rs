//! Random positions, won or lost on purpose.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::glance::{could_be_lost, sorted, unpaired};
use super::slips::{LOW_COLUMNS, has_high_columns};
use super::theory::LastCounter;
use crate::model::drill::{Kind, Rung};
use crate::rules::{Position, big_heaps, nim_sum};

/// Tries after which only the essentials are asked of a position: the lowest levels have very few.
const PATIENCE: u32 = 60;

#[derive(Clone, Copy)]
enum Plan {
    /// Any heaps at all.
    Chance,
    /// These columns cancel.
    Cancelling(u64),
    /// Single counters and at most one bigger heap, where misère play parts from normal play.
    Endgame,
}

pub fn deal(kind: Kind, rung: Rung, previous: Option<&Position>, rng: &mut Pcg64) -> Position {
    let lost = rng.random_ratio(1, if kind == Kind::WhoWins { 2 } else { 4 });
    let mut plan = Plan::choose(kind, rung, lost, rng);
    let mut tries = 0;
    loop {
        tries += 1;
        let choosy = tries <= PATIENCE;
        if !choosy {
            plan = Plan::plain(lost);
        }
        let heaps = plan.draw(rung, lost, rng);
        let fits = heaps.iter().all(|size| (1..=rung.size).contains(size))
            && LastCounter::of(kind).mover_wins(&heaps) != lost
            && previous.is_none_or(|previous| **previous != *heaps);
        if fits && !(choosy && is_dull(&heaps, rung, previous)) {
            return Position::new(&heaps);
        }
    }
}

/// The last position in another order or, once there is room for better, one that a glance
/// is enough to settle.
fn is_dull(heaps: &[u64], rung: Rung, previous: Option<&Position>) -> bool {
    let reordered = previous.is_some_and(|previous| sorted(heaps) == sorted(previous));
    let settled = match unpaired(heaps) {
        0 => rung.heaps >= 3 && rung.size >= 7,
        _ => rung.heaps >= 5 && rung.size >= 9 && !could_be_lost(heaps),
    };
    reordered || (settled && big_heaps(heaps) >= 2)
}

impl Plan {
    fn plain(lost: bool) -> Self {
        if lost {
            Self::Cancelling(!0)
        } else {
            Self::Chance
        }
    }

    fn choose(kind: Kind, rung: Rung, lost: bool, rng: &mut Pcg64) -> Self {
        let high = has_high_columns(rung.size.next_power_of_two() - 1);
        match kind {
            Kind::Misere if rng.random_ratio(2, 5) => Self::Endgame,
            _ if lost => Self::plain(lost),
            // Otherwise an odd total, or a glance at the low columns, would settle most of these.
            Kind::WhoWins if high && rng.random_ratio(1, 2) => Self::Cancelling(LOW_COLUMNS),
            Kind::WhoWins if rng.random_ratio(2, 3) => Self::Cancelling(1),
            _ if high && rng.random_ratio(1, 8) => Self::Cancelling(LOW_COLUMNS),
            // An odd total rules out "No winning move" at a glance.
            _ if rng.random_ratio(1, 2) => Self::Cancelling(1),
            _ => Self::Chance,
        }
    }

    /// Heaps that follow the plan, but may be empty, too big, or won by the wrong player.
    fn draw(self, rung: Rung, lost: bool, rng: &mut Pcg64) -> Vec<u64> {
        let mut heaps: Vec<u64> = (0..rung.heaps)
            .map(|_| rng.random_range(1..=rung.size))
            .collect();
        match self {
            Self::Chance => {}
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
