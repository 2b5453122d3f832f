//! Chromatic Nim: red counters on top forbid moves in several heaps.

use super::golden::{self, GoldenPairs};
use super::prelude::*;

pub const CARD: Card = Card::new("With no red on top, anything goes", &[CHROMATIC]);

const CHROMATIC: Variant = Variant::new("chromatic-nim", "Chromatic Nim", |values| {
    match values.choice(0) {
        "evil" => unsolved(Red::Evil),
        "multiples-of-3" => unsolved(Red::MultiplesOfThree),
        _ => solved_by(Red::UpperWythoff, IN_DISGUISE).up_to(1000),
    }
})
.arxiv("1601.03034")
.interpreted()
.parameters(&[Parameter {
    name: "red",
    label: "Red heights",
    kind: ParameterKind::Choice(&[
        ("upper-wythoff", "2, 5, 7, 10…"),
        ("evil", "3, 5, 6, 9…"),
        ("multiples-of-3", "3, 6, 9, 12…"),
    ]),
    default: "upper-wythoff",
}]);

const IN_DISGUISE: GoldenPairs = GoldenPairs {
    preface: "With two heaps, this is Wythoff’s game in disguise. ",
    candidates: golden::up_to,
    method: None,
};

/// The heights at which counters are red.
enum Red {
    UpperWythoff,
    Evil,
    MultiplesOfThree,
}

impl Red {
    fn any_on_top(&self, heaps: &[u64]) -> bool {
        heaps.iter().any(|&heap| heap > 0 && self.test()(heap))
    }

    /// Whether a height, counted from 1, is red.
    fn test(&self) -> fn(u64) -> bool {
        match self {
            Self::UpperWythoff => |height| golden::partner(height) < height,
            Self::Evil => |height| height.count_ones().is_multiple_of(2),
            Self::MultiplesOfThree => |height| height.is_multiple_of(3),
        }
    }
}

impl Ruleset for Red {
    fn shape(&self) -> Shape {
        let opening = match self {
            Self::UpperWythoff => [7, 9],
            _ => [6, 8],
        };
        Shape {
            red: Some(self.test()),
            ..Shape::any(MoveStyle::Several, &opening)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        if self.any_on_top(from) {
            Box::new(shrink_one(from, from.len()))
        } else {
            Box::new(shrink_any(from))
        }
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        if self.any_on_top(from) {
            only_shrunk(from, to).is_some()
        } else {
            any_shrunk(from, to)
        }
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps) * size + (size / 2.0 + 1.0).powi(heaps as i32)
    }
}

impl Presentation for Red {
    fn rule(&self) -> String {
        let heights = match self {
            Self::UpperWythoff => "2, 5, 7, 10, 13…",
            Self::Evil => "3, 5, 6, 9, 10… (an even number of binary 1s).",
            Self::MultiplesOfThree => "3, 6, 9, 12…",
        };
        format!(
            "Take any number from one heap, or, if no heap has a red counter on top, from as many heaps as \
             you like. Red counters lie at heights {heights}"
        )
    }

    fn note(&self, position: &Position) -> Option<String> {
        let note = if self.any_on_top(position) {
            "Red on top: use one heap"
        } else {
            "No red on top: use any heaps"
        };
        (tallest(position) > 0).then(|| note.to_owned())
    }
}
