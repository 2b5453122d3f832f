//! Maximum and minimum Nim: the size of the heap bounds the take.

use super::prelude::*;
use crate::rules::limits::first_that;

pub const CARD: Card = Card {
    name: "Maximum and minimum Nim",
    teaser: "At most half, or at least half",
    forms: &[MAXIMUM, MINIMUM],
};

const DIVISOR: Parameter = Parameter::number("divisor", "Divisor", 1..=100, "2");

const fn offset(default: &'static str) -> Parameter {
    Parameter::number("offset", "Offset", -100..=100, default)
}

const MAXIMUM: Variant = Variant::new("maximum-nim", "Maximum Nim", |values| {
    let bound = Limit::new(values, true);
    solved_by(bound, Maximum(bound)).on_several_heaps()
})
.form("At most")
.arxiv("math/0409408")
.parameters(&[offset("0"), DIVISOR]);
const MINIMUM: Variant = Variant::new("minimum-nim", "Minimum Nim", |values| {
    let bound = Limit::new(values, false);
    solved_by(bound, Minimum(bound))
})
.form("At least")
.arxiv("math/0409408")
.interpreted()
.parameters(&[offset("-1"), DIVISOR]);

/// The bound on a take: the heap plus the offset, divided by the divisor.
#[derive(Clone, Copy)]
struct Limit {
    offset: i64,
    divisor: u64,
    /// Whether a take is at most the bound, or else more than it.
    is_most: bool,
}

impl Limit {
    fn new(values: &Values, is_most: bool) -> Self {
        Self {
            offset: values.signed(0),
            divisor: values.number(1),
            is_most,
        }
    }

    fn of(self, heap: u64) -> u64 {
        (heap.saturating_add_signed(self.offset) / self.divisor).min(heap)
    }

    fn is_half(self, offset: i64) -> bool {
        self.divisor == 2 && self.offset == offset
    }

    fn in_words(self) -> String {
        let sum = match self.offset {
            0 => "the heap".to_owned(),
            1.. => format!("(the heap + {})", self.offset),
            _ => format!("(the heap − {})", self.offset.unsigned_abs()),
        };
        format!("{sum} ÷ {}, rounded down", self.divisor)
    }
}

impl Ruleset for Limit {
    fn shape(&self) -> Shape {
        // The opening is far enough above the offset that there is a move.
        let opening = 18 + self.divisor + self.offset.unsigned_abs();
        let heaps = match self.is_most {
            true => Shape::fixed(MoveStyle::OneHeap, &[opening]),
            // A lone heap is always won by taking all of it.
            false => Shape {
                fewest_offered: 1,
                fewest_drilled: 2,
                ..Shape::any(MoveStyle::OneHeap, &[opening])
            },
        };
        Shape {
            leaves_counters: true,
            ..heaps
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        if self.is_most {
            return Box::new(take_up_to(from, self.of(first(from))));
        }
        let (bound, heaps, from) = (*self, 0..from.len(), from.clone());
        let shrunk = move |heap: usize| leave(&from, heap, 0..from[heap] - bound.of(from[heap]));
        Box::new(heaps.flat_map(shrunk))
    }
}

impl Presentation for Limit {
    fn rule(&self) -> String {
        let bound = self.in_words();
        match self.is_most {
            true if self.is_half(0) => {
                "Take at least one counter, and at most half the heap.".to_owned()
            }
            true => format!("Take at least one counter, and at most {bound}."),
            false if self.is_half(-1) => "Take at least half of any one heap.".to_owned(),
            false => format!("From any one heap, take more than {bound}."),
        }
    }

    fn note(&self, position: &Position) -> Option<String> {
        let [heap] = position[..] else { return None };
        let bound = self.of(heap);
        match self.is_most {
            true => (bound > 0).then(|| format!("Take up to {}", number(bound))),
            false => (bound < heap).then(|| format!("Take at least {}", number(bound + 1))),
        }
    }
}

struct Maximum(Limit);

impl Maximum {
    /// The Grundy value. A heap at which the bound rises is worth that bound, and any other the
    /// same as the first heap out of its reach.
    fn grundy(&self, mut heap: u64) -> u64 {
        loop {
            let bound = self.0.of(heap);
            if bound == 0 || bound > self.0.of(heap - 1) {
                return bound;
            }
            heap -= bound + 1;
        }
    }

    fn pattern(&self) -> &'static str {
        match self.0.is_half(0) {
            true => "one less than a power of two",
            false => "just out of reach of the one before",
        }
    }

    /// The lost heaps that a move can reach or start from, each just out of reach of the last.
    fn lost_heaps(&self) -> impl Iterator<Item = u64> {
        let last_stuck = (0..).take_while(|&heap| self.0.of(heap) == 0).last();
        std::iter::successors(last_stuck, |&lost| {
            // What is left by the biggest take never falls as the heap grows.
            let next = first_that(lost..2 * HUGE, |heap| heap - self.0.of(heap) > lost);
            (next < 2 * HUGE).then_some(next)
        })
    }
}

impl Theory for Maximum {
    fn secret(&self) -> String {
        let lost: Vec<String> = self.lost_heaps().take(6).map(number).collect();
        if let [only] = &lost[..] {
            return format!("Take as many as you may. That leaves {only}, and ends the game.");
        }
        format!("Leave {}… Each is {}.", lost.join(", "), self.pattern())
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(self.grundy(first(position))))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let heap = first(position);
        let below = self.lost_heaps().take_while(|&lost| lost < heap).last()?;
        Some(format!(
            "Each lost heap is {}, and the nearest below is {}. A take of up to {} {} reach it",
            self.pattern(),
            number(below),
            number(self.0.of(heap)),
            if lost { "cannot" } else { "can" }
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let [heap, left, take] = [first(from), first(to), first(from) - first(to)].map(number);
        Some(format!("The take is {heap} − {left} = {take}."))
    }
}

struct Minimum(Limit);

impl Minimum {
    /// The most moves that a heap can last. A move can leave any lower worth, as in Nim.
    fn worth(&self, heap: u64) -> u64 {
        let after_least_take = |&heap: &u64| (heap - self.0.of(heap)).checked_sub(1);
        std::iter::successors(Some(heap), after_least_take).count() as u64 - 1
    }

    fn worths(&self, position: &Position) -> Vec<u64> {
        position.iter().map(|&heap| self.worth(heap)).collect()
    }
}

impl Theory for Minimum {
    fn secret(&self) -> String {
        let worth = match self.0.is_half(-1) {
            true => "its number of binary digits",
            false => "the most moves that it can last",
        };
        format!(
            "With one heap, take everything. With more, a heap is worth {worth}: leave worths \
             whose nim-sum is 0."
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let worths = position.iter().map(|&heap| self.worth(heap));
        Some(Verdict::of_grundy(worths.fold(0, |sum, it| sum ^ it)))
    }

    fn formula_steps(&self, position: &Position) -> u64 {
        let lasts = |&heap: &u64| heap.min(4 * self.0.divisor + self.0.offset.unsigned_abs());
        position.iter().map(lasts).sum::<u64>() / 16
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        if position.len() == 1 {
            return (!lost).then(|| "The whole heap can be taken".to_owned());
        }
        let worths = self.worths(position);
        let (listed, sum) = (and_list(&worths), nim_sum(&worths));
        Some(match self.0.is_half(-1) {
            true => format!("The heaps have {listed} binary digits. The nim-sum of those is {sum}"),
            false => format!("The heaps can last {listed} moves. The nim-sum of those is {sum}"),
        })
    }

    fn method(&self) -> Option<Method> {
        Some(Method::Sum)
    }
}
