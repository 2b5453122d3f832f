//! Bachet's game: take a few, and avoid the last counter.

use super::prelude::*;

pub const CARD: Card = Card::new("Take a few, but not the last", &[BACHET]);

const BACHET: Variant = Variant::new("bachet", "Bachet’s game", |values| {
    let most = values.number(0);
    solved(Bachet { most }).up_to(HUGE).on_several_heaps()
})
.arxiv("1903.08646")
.parameters(&[Parameter::number("m", "Most taken", 1..=1000, "3")]);

struct Bachet {
    most: u64,
}

impl Ruleset for Bachet {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::OneHeap, &[4 * self.most + 8]).ending(Ending::Misere)
    }

    fn moves(&self, from: &Position) -> Moves {
        Box::new(take_up_to(from, self.most))
    }
}

impl Presentation for Bachet {
    fn rule(&self) -> String {
        format!("Take up to {} from the heap.", self.most)
    }
}

impl Theory for Bachet {
    fn secret(&self) -> String {
        let round = self.most + 1;
        format!(
            "Leave 1 more than a multiple of {round}. Whatever the other player takes, take enough to make it up to {round}."
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(first(position) % (self.most + 1) == 1))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let round = self.most + 1;
        let (heap, rest) = (number(first(position)), first(position) % round);
        Some(format!(
            "A heap is lost when dividing it by {round} gives a remainder of 1. For {heap}, the remainder is {rest}"
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let [take, left] = [first(from) - first(to), first(to)].map(number);
        Some(format!(
            "Taking {take} brings it down to {left}, whose remainder is 1."
        ))
    }
}
