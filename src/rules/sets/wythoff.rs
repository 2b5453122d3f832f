//! Wythoff's game: a queen's moves on two heaps.

use super::golden::{self, GoldenPairs};
use super::prelude::*;

pub const CARD: Card = Card::new("Take from one heap, or equally from both", &[WYTHOFF]);

const WYTHOFF: Variant = Variant::new("wythoff", "Wythoff’s game", |_| {
    solved_by(Wythoff, GOLDEN).up_to(HUGE)
})
.credit("W. A. Wythoff, 1907");

pub const GOLDEN: GoldenPairs = GoldenPairs {
    preface: "",
    candidates: golden::in_line,
    method: Some(Method::Wythoff),
};

pub struct Wythoff;

impl Ruleset for Wythoff {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::Queen, &[7, 10])
    }

    fn moves(&self, from: &Position) -> Moves {
        Box::new(shrink_both(from, 1).chain(shrink_one(from, 2)))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        takes(from, to).is_some_and(|(a, b)| a == 0 || b == 0 || a == b)
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        3.0 * size
    }
}

impl Presentation for Wythoff {
    fn rule(&self) -> String {
        "Take any number from one heap, or the same number from both.".to_owned()
    }
}

/// What the smaller heap and the larger heap lost, if the move only took counters.
pub fn takes(from: &Position, to: &Position) -> Option<(u64, u64)> {
    let ((x, y), (new_x, new_y)) = (pair(from), pair(to));
    any_shrunk(from, to).then(|| {
        if x <= y {
            (x - new_x, y - new_y)
        } else {
            (y - new_y, x - new_x)
        }
    })
}
