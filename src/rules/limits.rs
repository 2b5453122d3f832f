//! How big a position may be, worked out from an estimate of what solving it costs.

use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

use super::shape::MOST_SEARCHED_HEAPS;
use super::solver::queen_table;
use super::{Bound, Ending, Method, Order, Position, Reach, Rules, tallest};

/// Solver steps that fit well within the opponent's 50 ms.
const QUICK_STEPS: f64 = 400_000.0;
/// Solver steps that take about ten seconds.
const MOST_STEPS: f64 = 100_000_000.0;
/// Positions that one search may have to remember.
pub(super) const MOST_POSITIONS: usize = 900_000;
/// What a search spends on a position, apart from its moves, in steps.
const STEPS_PER_POSITION: f64 = 8.0;
/// The largest heap searched, since the stack can grow as deep as a heap is tall.
const LARGEST_SEARCHED: u64 = 100_000;
/// Moves that a formula may be tried on, one by one: promptly, and at most. When it is lost, the
/// opponent lists the replies to a good many moves.
const QUICK_MOVES: f64 = 3000.0;
const MOST_MOVES: f64 = 1_000_000.0;

/// Breaks that a [`Sequence`](super::Sequence) may try: promptly, and at most.
const QUICK_BREAKS: f64 = 1e6;
const MOST_BREAKS: f64 = 5e9;
/// A sum searches all its parts in one reply, so each has this share of the quick limits.
const PART_SHARE: f64 = 0.1;
const LARGEST_PART_OFFERED: u64 = 99;

/// The most counters in a game of cutting. Each may end as a heap, and long positions are slow.
pub(super) const MOST_COUNTERS_CUT: u64 = 1000;

/// The largest heap, for some number of heaps.
#[derive(Clone, Copy)]
pub(super) struct Largest {
    quick: u64,
    /// The same, where the Grundy value is wanted too.
    quick_grundy: u64,
    pub stated: u64,
    pub grundy: u64,
    /// The stated limit for a part of a sum.
    pub part: u64,
}

/// The limits by number of heaps, each worked out when first wanted. The last serves for any more.
pub(super) type Limits = [OnceLock<Largest>; MOST_SEARCHED_HEAPS + 1];

fn estimate(rules: &Rules, heaps: usize) -> Largest {
    let searchable = |most_steps: f64, most_breaks: f64| {
        largest_that(|size| match rules.method() {
            Some(Method::TakeAndBreak(_)) => {
                size * rules.most_moves(1, size) / 2.0 <= most_breaks * 1.001
            }
            _ => {
                positions(rules, heaps, size) <= MOST_POSITIONS as f64
                    && steps(rules, heaps, size) <= most_steps
            }
        })
    };
    let listable = |most_moves: f64| {
        let by_moves = || with_moves_up_to(rules, heaps, most_moves);
        rules.0.definition.formula_limit.unwrap_or_else(by_moves)
    };
    let (reach, searched) = (rules.reach(heaps), searchable(MOST_STEPS, MOST_BREAKS));
    let (quick, stated) = match reach {
        Reach::Search => (searchable(QUICK_STEPS, QUICK_BREAKS), searched),
        _ => (
            listable(QUICK_MOVES).min(rules.0.definition.largest_offered),
            listable(MOST_MOVES),
        ),
    };
    let (quick_grundy, grundy) = match reach {
        Reach::Grundy => (quick, stated),
        _ if rules.method() == Some(Method::Wythoff) => (queen_table::QUICK, queen_table::LARGEST),
        _ => (
            searchable(QUICK_STEPS * PART_SHARE, QUICK_BREAKS),
            searched.min(stated),
        ),
    };
    // A part's moves are tried one by one, unless there are few or its theory can name the right ones.
    let names_moves = || {
        let largest = rules.start(&vec![grundy; heaps]);
        (rules.theory()).is_some_and(|theory| theory.reaching(&largest, 0).is_some())
    };
    let listed = |size: u64, most_moves: f64| match rules.is_sum()
        || rules.most_moves(heaps as u32, size as f64) <= most_moves
    {
        true => size,
        false => size.min(with_moves_up_to(rules, heaps, most_moves)),
    };
    let part = match listed(grundy, MOST_MOVES) {
        smaller if smaller < grundy && !names_moves() => smaller,
        _ => grundy,
    };
    let quick = quick.min(rules.room(heaps));
    Largest {
        quick,
        // The reason for a value goes through every option.
        quick_grundy: listed(quick_grundy.min(quick), QUICK_MOVES),
        stated,
        grundy,
        part,
    }
}

fn with_moves_up_to(rules: &Rules, heaps: usize, most_moves: f64) -> u64 {
    largest_that(|size| rules.most_moves(heaps as u32, size) <= most_moves)
}

/// The largest size that fits, rounded down to two figures.
fn largest_that(fits: impl Fn(f64) -> bool) -> u64 {
    let size = first_that(2..LARGEST_SEARCHED + 1, |size| !fits(size as f64)) - 1;
    size - size % 10_u64.pow(size.ilog10().saturating_sub(1))
}

/// The first number that passes a test which all later ones pass too, or else the range's end.
pub(super) fn first_that(mut range: Range<u64>, passes: impl Fn(u64) -> bool) -> u64 {
    while !range.is_empty() {
        match range.start.midpoint(range.end) {
            middle if passes(middle) => range.end = middle,
            middle => range.start = middle + 1,
        }
    }
    range.start
}

/// Roughly how many different positions play can reach from `heaps` heaps of `size`.
fn positions(rules: &Rules, heaps: usize, size: f64) -> f64 {
    let (shape, count) = (rules.shape(), heaps as f64);
    if let Some(positions) = rules.most_positions(heaps, size) {
        return positions;
    }
    if rules.method() == Some(Method::Sum) {
        return size + 1.0 - shape.smallest as f64;
    }
    let product =
        |factor: &dyn Fn(f64) -> f64| (1..=heaps).map(|nth| factor(nth as f64)).product::<f64>();
    let arrangements = match shape.order {
        // The partitions, into so many parts, of every total up to the present one.
        _ if shape.bound == Bound::Average => {
            product(&|nth| (count * size + count * (count + 3.0) / 4.0) / (nth * nth))
        }
        Order::Free => product(&|nth| (size + nth) / nth),
        Order::Row => product(&|_| size + 1.0),
        Order::Ring => product(&|_| size + 1.0) / count,
    };
    arrangements * rules.most_states(size)
}

fn steps(rules: &Rules, heaps: usize, size: f64) -> f64 {
    let moves = rules.most_moves(heaps as u32, size);
    positions(rules, heaps, size) * (STEPS_PER_POSITION + moves / 2.0) * rules.step_weight(heaps)
}

impl Rules {
    pub(super) fn largest(&self, heaps: usize) -> Largest {
        let of = |heaps: usize| *self.0.limits[heaps].get_or_init(|| estimate(self, heaps));
        // Cutting keeps the total and merging the product, so there the heaps share the limits of one.
        let share: fn(u64, u64) -> u64 = match self.shape().bound {
            Bound::Total => |total, heaps| total.min(MOST_COUNTERS_CUT) / heaps,
            Bound::Product => |product, heaps| {
                let is_over =
                    |size: u64| size.checked_pow(heaps as u32).is_none_or(|it| it > product);
                first_that(1..product + 1, is_over) - 1
            },
            _ => return of(heaps.clamp(1, MOST_SEARCHED_HEAPS)),
        };
        let (one, share) = (of(1), |limit| share(limit, heaps.max(1) as u64).max(1));
        Largest {
            quick: share(one.quick),
            quick_grundy: share(if self.shape().bound == Bound::Total {
                one.quick
            } else {
                one.quick_grundy
            }),
            stated: share(one.stated),
            grundy: share(one.grundy),
            part: share(one.part),
        }
    }

    /// What a step costs with so many heaps, where two cost 1. Longer positions take longer to
    /// copy and to put in order.
    pub fn step_weight(&self, heaps: usize) -> f64 {
        ((heaps + self.shape().state.initial().len()) as f64 / 2.0).max(1.0)
    }

    /// The numbers of heaps that a set-up screen or a drill should offer.
    pub fn heap_counts(&self) -> RangeInclusive<usize> {
        let fewest = self.shape().fewest_offered;
        let most = self.shape().most_offered.min(*self.shape().counts.end());
        let roomy = (fewest..=most).take_while(|&heaps| self.quick_limit(heaps) >= 3);
        fewest..=roomy.last().unwrap_or(fewest)
    }

    /// The largest heap, among so many, at which the opponent still replies within 50 ms.
    pub fn quick_limit(&self, heaps: usize) -> u64 {
        self.largest(heaps).quick
    }

    /// The same, where the Grundy value is wanted too.
    pub fn quick_grundy_limit(&self, heaps: usize) -> u64 {
        self.largest(heaps).quick_grundy
    }

    /// The same, for a game that is one of six in a sum.
    pub fn part_limit(&self, heaps: usize) -> u64 {
        let listable = with_moves_up_to(self, heaps, QUICK_MOVES * PART_SHARE);
        (self.quick_grundy_limit(heaps).min(listable)).min(LARGEST_PART_OFFERED)
    }

    /// Whether a position is small enough to be solved within one frame.
    pub fn is_quick(&self, position: &Position) -> bool {
        match self.is_sum() {
            true => (self.parts(position).iter())
                .all(|part| part.rules.is_within(&part.position, Self::part_limit)),
            false => self.is_within(position, Self::quick_limit),
        }
    }

    /// The same for its Grundy value, and those of its moves.
    pub fn is_quick_to_value(&self, position: &Position) -> bool {
        self.shape().ending == Ending::Normal
            && self.is_quick(position)
            && (self.is_sum() || self.is_within(position, Self::quick_grundy_limit))
    }

    fn is_within(&self, position: &Position, limit: fn(&Self, usize) -> u64) -> bool {
        let sizes = self.sizes(position);
        // Breaking a heap makes more heaps, but no more work.
        let heaps = if self.breaks_heaps() { 1 } else { sizes.len() };
        tallest(&sizes) <= limit(self, heaps)
    }

    /// The largest heap that [`Self::check`] accepts, if so many heaps are all that size. Where
    /// counters pass between heaps, it is their total that is limited.
    pub fn limit(&self, heaps: usize) -> u64 {
        self.largest(heaps).stated
    }

    /// The limit for Grundy values, which may need a search though the winner does not.
    /// It is `None` for rules that have no such values.
    pub fn grundy_limit(&self, heaps: usize) -> Option<u64> {
        (self.shape().ending == Ending::Normal).then(|| self.largest(heaps).grundy)
    }
}
