//! Nim, in normal and misère play.

use super::pass;
use super::prelude::*;

pub const CARD: Card = Card::new(
    "The classic, or misère, or with a pass",
    &[NIM, MISERE, pass::NIM],
);

pub const NIM: Variant = Variant::new("nim", "Nim", |values| {
    let theory = match values.ending {
        Ending::Misere => Bouton::Misere,
        _ => Bouton::Normal,
    };
    solved_by(Nim(values.ending), theory).up_to(u64::MAX)
})
.credit("C. L. Bouton, 1902");
const MISERE: Variant = NIM.misere("misere-nim", "Misère Nim");

const MOST_HEAPS: usize = 1000;

pub struct Nim(pub Ending);

impl Ruleset for Nim {
    fn shape(&self) -> Shape {
        Shape {
            counts: 1..=MOST_HEAPS,
            ending: self.0,
            ..Shape::any(MoveStyle::OneHeap, &[3, 4, 5])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        Box::new(shrink_one(from, from.len()))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        only_shrunk(from, to).is_some()
    }
}

impl Presentation for Nim {
    fn rule(&self) -> String {
        "Take as many counters as you like from one heap.".to_owned()
    }
}
