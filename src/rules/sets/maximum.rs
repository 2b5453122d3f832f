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
    let bound = Bound::new(values, true);
    solved_by(bound, Maximum(bound))
})
.form("At most")
.arxiv("math/0409408")
.parameters(&[offset("0"), DIVISOR]);
const MINIMUM: Variant = Variant::new("minimum-nim", "Minimum Nim", |values| {
    let bound = Bound::new(values, false);
    solved_by(bound, Minimum(bound))
})
.form("At least")
.arxiv("math/0409408")
.interpreted()
.parameters(&[offset("-1"), DIVISOR]);

/// The bound on a take: the heap plus the offset, divided by the divisor.
#[derive(Clone, Copy)]
struct Bound {
    offset: i64,
    divisor: u64,
    /// Whether a take is at most the bound, or else more than it.
    is_most: bool,
}

impl Bound {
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

impl Ruleset for Bound {
    fn shape(&self) -> Shape {
        // The opening is far enough above the offset that there is a move.
        let opening = 18 + self.divisor + self.offset.unsigned_abs();
        Shape {
            leaves_counters: true,
            ..Shape::fixed(MoveStyle::OneHeap, &[opening])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (heap, bound) = (first(from), self.of(first(from)));
        match self.is_most {
            true => Box::new(take_up_to(from, bound)),
            false => Box::new(leave(from, 0, 0..heap - bound)),
        }
    }
}

impl Presentation for Bound {
    fn rule(&self) -> String {
        let bound = self.in_words();
        match self.is_most {
            true if self.is_half(0) => {
                "Take at least one counter, and at most half the heap.".to_owned()
            }
            true => format!("Take at least one counter, and at most {bound}."),
            false if self.is_half(-1) => "Take at least half the heap.".to_owned(),
            false => format!("Take more than {bound}."),
        }
    }

    fn note(&self, position: &Position) -> Option<String> {
        let (heap, bound) = (first(position), self.of(first(position)));
        match self.is_most {
            true => (bound > 0).then(|| format!("Take up to {}", number(bound))),
            false => (bound < heap).then(|| format!("Take at least {}", number(bound + 1))),
        }
    }
}

struct Maximum(Bound);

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
        let pattern = if self.0.is_half(0) {
            "one less than a power of two"
        } else {
            "just out of reach of the one before"
        };
        format!("Leave {}… Each is {pattern}.", lost.join(", "))
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(self.grundy(first(position))))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let heap = first(position);
        let below = self.lost_heaps().take_while(|&lost| lost < heap).last()?;
        Some(format!(
            "The nearest lost heap below is {}. A take of up to {} {} reach it",
            number(below),
            number(self.0.of(heap)),
            if lost { "cannot" } else { "can" }
        ))
    }
}

struct Minimum(Bound);

impl Theory for Minimum {
    fn secret(&self) -> String {
        let mut secret = "Taking everything wins, whenever it is allowed.".to_owned();
        if self.0.is_half(-1) {
            secret += " The interest is in the map: a heap’s Grundy value is its number of binary digits.";
        }
        secret
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let heap = first(position);
        Some(if self.0.is_half(-1) {
            Verdict::of_grundy((u64::BITS - heap.leading_zeros()).into())
        } else {
            Verdict::lost_if(self.0.of(heap) == heap)
        })
    }

    fn explain(&self, position: &Position) -> Option<String> {
        let wins = self.formula(position)?.wins;
        wins.then(|| "The whole heap can be taken, so the player to move wins.".to_owned())
    }
}
