//! Take a square number of counters.

use super::prelude::*;

pub const CARD: Card = Card::new("Only 1, 4, 9, 16… may be taken", &[SQUARES]);

const SQUARES: Variant = Variant::new("take-a-square", "Take a square", |_| {
    solved(Squares).on_several_heaps()
})
.credit("R. A. Epstein; studied by S. W. Golomb, 1966");

struct Squares;

impl Ruleset for Squares {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::OneHeap, &[29])
    }

    fn moves(&self, from: &Position) -> Moves {
        let heap = first(from);
        let roots = (1..=heap.isqrt()).rev();
        Box::new(roots.map(move |root| Position::new(&[heap - root * root])))
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        2.0 * size.sqrt()
    }
}

impl Presentation for Squares {
    fn rule(&self) -> String {
        "Take a square number of counters: 1, 4, 9, 16, 25…".to_owned()
    }
}

impl Theory for Squares {
    fn secret(&self) -> String {
        "The lost heaps are 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39… No formula for them is known. \
         Work up from 0: a heap is lost unless it is a square more than a lost one."
            .to_owned()
    }
}
