//! Sharing Nim: counters may be moved as well as taken.

use super::prelude::*;

pub const CARD: Card = Card::new("Take counters, or move them across", &[SHARING]);

const SHARING: Variant = Variant::new("sharing-nim", "Sharing Nim", |_| unsolved(Sharing))
    .arxiv("2008.01075")
    .interpreted();

struct Sharing;

impl Ruleset for Sharing {
    fn shape(&self) -> Shape {
        Shape::any(MoveStyle::Transfer, &[3, 4, 5])
    }

    fn moves(&self, from: &Position) -> Moves {
        let (origin, heaps) = (from.clone(), from.len());
        let shifts = pairs(heaps).flat_map(move |(giver, taker)| {
            let from = origin.clone();
            let may_give = from[giver] <= from[taker];
            let most = if may_give { from[giver] } else { 0 };
            (1..=most).rev().map(move |moved| {
                from.with(giver, from[giver] - moved)
                    .with(taker, from[taker] + moved)
            })
        });
        Box::new(shrink_one(from, heaps).chain(shifts))
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        f64::from(heaps * (heaps + 3)) / 2.0 * size
    }
}

impl Presentation for Sharing {
    fn rule(&self) -> String {
        "Take any number from one heap. Or move them onto another heap that is at least as large."
            .to_owned()
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        let changes = || from.iter().zip(to.iter());
        let giver = changes().position(|(old, new)| new < old);
        let taker = changes().position(|(old, new)| new > old);
        let Some((giver, taker)) = giver.zip(taker) else {
            return describe::change(from, to);
        };
        let moved = number(from[giver] - to[giver]);
        let [giver, taker] = [giver, taker].map(heap_name);
        format!("Move {moved} from {giver} to {taker}")
    }
}
