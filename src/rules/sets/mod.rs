//! The rulesets, each beside its closest kin, and the catalogue that lists them.

mod bachet;
mod bag;
mod blocking;
mod chromatic;
mod circular;
mod coins;
mod cut;
mod delete;
mod euclid;
mod fibonacci;
mod fibonacci_nim;
mod golden;
mod graphs;
mod greedy;
mod imitation;
mod lasker;
pub(super) mod lottery;
mod maharaja;
mod mark;
mod maximum;
mod mixed_radix;
mod modular;
mod moore;
mod moves;
pub(super) mod nim;
mod nimble;
mod octal;
mod pass;
mod plane;
mod scoring;
mod serial;
mod several;
mod sharing;
mod silver_dollar;
mod sliding;
mod slow;
mod special_case;
mod squares;
mod staircase;
mod star;
mod subtraction;
mod sum;
mod three_wythoff;
mod triangular;
mod turn_limited;
mod turtles;
mod weighted;
mod wythoff;
mod wythoff_cousins;

use super::Family;

impl Family {
    /// The catalogue: every card, as a path from the easiest game to the deepest.
    pub const ALL: [Self; 8] = [
        Self(
            "First steps",
            "One heap, and a pattern to find",
            &[
                bachet::CARD,
                subtraction::CARD,
                maximum::CARD,
                squares::CARD,
                fibonacci_nim::CARD,
                mark::CARD,
                turn_limited::CARD,
            ],
        ),
        Self(
            "Nim in disguise",
            "Find the heaps, and you have won",
            &[
                nim::CARD,
                nimble::CARD,
                staircase::CARD,
                silver_dollar::CARD,
                turtles::CARD,
            ],
        ),
        Self(
            "Games that fall apart",
            "Where Grundy numbers earn their keep",
            &[
                sum::CARD,
                octal::KAYLES_CARD,
                octal::DAWSON_CARD,
                lasker::CARD,
                octal::GRUNDY_CARD,
                cut::CARD,
                octal::OCTAL_CARD,
            ],
        ),
        Self(
            "Two heaps",
            "Queens, ratios and the golden section",
            &[
                wythoff::CARD,
                euclid::CARD,
                triangular::CARD,
                delete::CARD,
                wythoff_cousins::CARD,
                pass::CARD,
                maharaja::CARD,
                imitation::CARD,
            ],
        ),
        Self(
            "Nim with a twist",
            "One rule changed, and a new secret",
            &[
                serial::CARD,
                greedy::CARD,
                moore::CARD,
                mixed_radix::CARD,
                chromatic::CARD,
                modular::CARD,
            ],
        ),
        Self(
            "Boards and graphs",
            "Coins that shove, and heaps that are joined",
            &[
                sliding::CARD,
                star::CARD,
                plane::CARD,
                graphs::GRAPH_CARD,
                graphs::DIGRAPH_CARD,
                blocking::CARD,
            ],
        ),
        Self(
            "Scores and chance",
            "Where one move is better than another by degrees",
            &[scoring::CANDY_CARD, scoring::SCORING_CARD, lottery::CARD],
        ),
        Self(
            "Open ground",
            "Games that are only partly solved",
            &[
                slow::CARD,
                circular::CARD,
                sharing::CARD,
                weighted::CARD,
                three_wythoff::CARD,
            ],
        ),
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
