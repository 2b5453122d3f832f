//! The game of Euclid, with its three endings.
//!
//! Each is serial Nim on the quotients that Euclid's algorithm finds.

use super::prelude::*;
use super::serial::Serial;
use crate::words::in_sentence;

pub const CARD: Card = Card::new(
    "Take multiples of the smaller heap",
    &[EUCLID, GROSSMAN, M_EUCLID],
);

const SOURCE: &str = "1202.4597";

const EUCLID: Variant = Variant::new("euclid", "Euclid", |_| until(Until::Empty))
    .form("Until empty")
    .arxiv(SOURCE);
const GROSSMAN: Variant = Variant::new("grossman-euclid", "Grossman’s Euclid", |_| {
    until(Until::Equal)
})
.form("Until equal")
.arxiv(SOURCE);
const M_EUCLID: Variant = Variant::new("m-euclid", "M-Euclid", |_| until(Until::Divides))
    .form("Until one divides")
    .arxiv(SOURCE);

fn until(end: Until) -> Definition {
    solved(end).up_to(HUGE)
}

#[derive(Clone, Copy, PartialEq)]
enum Until {
    Empty,
    Equal,
    Divides,
}

impl Until {
    /// How many times the smaller heap may be taken from the larger, now and at each later stage.
    fn quotients(self, position: &Position) -> Position {
        let stages = std::iter::successors(Some(ordered(position)), |&(a, b)| {
            Some((b.checked_rem(a)?, a))
        });
        stages
            .filter(|&(a, _)| a > 0)
            .map(|stage| self.most_times(stage))
            .collect()
    }

    fn most_times(self, (smaller, larger): (u64, u64)) -> u64 {
        let Some(quotient) = larger.checked_div(smaller) else {
            return 0;
        };
        match self {
            Self::Equal if larger.is_multiple_of(smaller) => quotient - 1,
            Self::Divides if larger.is_multiple_of(smaller) => 0,
            _ => quotient,
        }
    }

    /// The moves that take the most first.
    fn takes(self, from: &Position) -> impl Iterator<Item = Position> + use<> {
        let (from, (smaller, larger)) = (from.clone(), ordered(from));
        let times = (1..=self.most_times((smaller, larger))).rev();
        times.flat_map(move |times| {
            let left = larger - times * smaller;
            [0, 1]
                .map(|heap| (from.get(heap) == Some(&larger)).then(|| from.with(heap, left)))
                .into_iter()
                .flatten()
        })
    }
}

impl Ruleset for Until {
    fn shape(&self) -> Shape {
        Shape {
            smallest: (*self == Self::Equal).into(),
            ..Shape::fixed(MoveStyle::OneHeap, &[7, 25])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        Box::new(self.takes(from))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let (smaller, larger) = ordered(from);
        only_shrunk(from, to)
            .filter(|&heap| from[heap] == larger)
            .is_some_and(|heap| {
                let take = larger - to[heap];
                take.is_multiple_of(smaller) && take / smaller <= self.most_times((smaller, larger))
            })
    }
}

impl Presentation for Until {
    fn rule(&self) -> String {
        let keep = if *self == Self::Equal {
            ", never emptying it"
        } else {
            ""
        };
        format!("Take any multiple of the smaller heap from the larger{keep}.")
    }

    fn ending(&self) -> String {
        match self {
            Self::Empty => "Whoever empties a heap wins.",
            Self::Equal => "Whoever makes the heaps equal wins.",
            Self::Divides => "Whoever makes one heap a multiple of the other wins.",
        }
        .to_owned()
    }
}

impl Theory for Until {
    fn secret(&self) -> String {
        let secret = match self {
            Self::Empty => {
                "Empty a heap if you can. Otherwise leave the larger heap less than φ ≈ 1.618 times the smaller, but not equal to it."
            }
            Self::Equal => {
                "Leave the larger heap less than φ ≈ 1.618 times the smaller. With heaps a ≤ b, the Grundy value is b/a − a/b, rounded down."
            }
            Self::Divides => {
                "Whoever first has a choice of moves wins. Take the most that you can, or one multiple less, so that the next choice, or else the last move, falls to you too."
            }
        };
        secret.to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Serial.formula(&self.quotients(position))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let (smaller, larger) = ordered(position);
        if *self == Self::Divides || smaller == 0 || smaller == larger {
            return Serial.reason(&self.quotients(position), lost);
        }
        let side = if lost { "less" } else { "more" };
        let [smaller, larger] = [smaller, larger].map(number);
        Some(format!("{larger} is {side} than φ ≈ 1.618 times {smaller}"))
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        Some(self.takes(from).take(2).collect())
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        let (heaps, reason) = (
            and_list(to.iter().map(|&it| number(it))),
            self.reason(to, true)?,
        );
        Some(format!(
            "Try the largest take, and the one before. One of them leaves {heaps}, where {}.",
            in_sentence(&reason)
        ))
    }
}
