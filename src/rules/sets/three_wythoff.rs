//! Wythoff's game on three heaps.

use super::prelude::*;

pub const CARD: Card = Card::new("The same amount from any of three", &[THREE]);

const THREE: Variant = Variant::new("three-heap-wythoff", "Three-heap Wythoff", |_| {
    unsolved(ThreeHeaps)
})
.credit("Project Euler, problem 260");

struct ThreeHeaps;

impl Ruleset for ThreeHeaps {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::Several, &[4, 6, 9])
    }

    fn moves(&self, from: &Position) -> Moves {
        let from = from.clone();
        Box::new((1..8_usize).rev().flat_map(move |chosen| {
            let (from, share) = (from.clone(), move |heap: usize| (chosen >> heap & 1) as u64);
            let most = (0..3)
                .filter(|&heap| share(heap) == 1)
                .map(|heap| from[heap])
                .min();
            (1..=most.unwrap_or(0))
                .rev()
                .map(move |take| (0..3).map(|heap| from[heap] - take * share(heap)).collect())
        }))
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        6.0 * size
    }
}

impl Presentation for ThreeHeaps {
    fn rule(&self) -> String {
        "Take the same number from one heap, from two, or from all three.".to_owned()
    }
}
