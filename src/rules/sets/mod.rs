//! The rulesets, each beside its closest kin, and the catalogue that lists them.

mod bachet;
mod chromatic;
mod circular;
mod cut;
mod delete;
mod disguise;
mod euclid;
mod fibonacci;
mod golden;
mod greedy;
mod imitation;
mod maharaja;
mod mark;
mod maximum;
mod mixed_radix;
mod moves;
pub(super) mod nim;
mod pass;
mod serial;
mod sharing;
mod slow;
mod subtraction;
mod triangular;
mod turn_limited;
mod wythoff;
mod wythoff_cousins;

use super::Family;

impl Family {
    /// The catalogue: every card, in the order in which players see them.
    pub const ALL: [Self; 5] = [
        Self(
            "Corner the queen",
            &[
                wythoff::CARD,
                pass::CARD,
                wythoff_cousins::CARD,
                maharaja::CARD,
            ],
        ),
        Self(
            "Nim with a twist",
            &[
                slow::CARD,
                nim::CARD,
                greedy::CARD,
                circular::CARD,
                chromatic::CARD,
                sharing::CARD,
                serial::CARD,
                mixed_radix::CARD,
            ],
        ),
        Self(
            "One heap",
            &[
                bachet::CARD,
                subtraction::CARD,
                mark::CARD,
                maximum::CARD,
                turn_limited::CARD,
            ],
        ),
        Self(
            "Two heaps",
            &[euclid::CARD, triangular::CARD, imitation::CARD],
        ),
        Self("Splitting", &[cut::CARD, delete::CARD]),
    ];
}

/// The largest heap for a formula that does arithmetic on the heaps.
const HUGE: u64 = 1_000_000_000_000_000;

/// What nearly every ruleset needs.
mod prelude {
    pub(super) use super::HUGE;
    pub(super) use super::moves::*;
    pub(super) use crate::rules::describe::{self, joined, parity};
    pub(super) use crate::rules::*;
    pub(super) use crate::words::{and_list, count, heap_name, number, or_list};
}
