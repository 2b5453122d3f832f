//! Weighted half Nim: heavy and light stones, of which a move takes at most half by weight.

use super::prelude::*;

pub const CARD: Card = Card::new("Take at most half, by weight", &[WEIGHTED]);

const WEIGHTED: Variant = Variant::new("weighted-half-nim", "Weighted half Nim", |_| {
    unsolved(Weighted)
})
.interpreted();

struct Weighted;

fn weight(position: &[u64]) -> u64 {
    let (heavy, light) = pair(position);
    2 * heavy + light
}

impl Ruleset for Weighted {
    fn shape(&self) -> Shape {
        Shape {
            order: Order::Row,
            leaves_counters: true,
            ..Shape::fixed(MoveStyle::Several, &[5, 6])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let ((heavy, light), most) = (pair(from), weight(from) / 2);
        Box::new((0..=heavy.min(most / 2)).rev().flat_map(move |twos| {
            let ones = u64::from(twos == 0)..=light.min(most - 2 * twos);
            ones.rev()
                .map(move |ones| Position::new(&[heavy - twos, light - ones]))
        }))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        any_shrunk(from, to) && 2 * weight(to) >= weight(from)
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        size * size / 2.0
    }
}

impl Presentation for Weighted {
    fn rule(&self) -> String {
        "A counter in A weighs 2, and one in B weighs 1. Take from either heap or both, but at most half of the whole weight.".to_owned()
    }

    fn size_name(&self, index: usize) -> Option<String> {
        Some(
            if index == 0 {
                "A, weight 2"
            } else {
                "B, weight 1"
            }
            .to_owned(),
        )
    }

    fn note(&self, position: &Position) -> Option<String> {
        let whole = weight(position);
        Some(format!(
            "They weigh {}: take a weight of up to {}",
            number(whole),
            number(whole / 2)
        ))
    }
}
