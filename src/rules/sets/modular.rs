//! Multiplicative modular Nim: it is the product of the heaps that counts.

use super::prelude::*;

pub const CARD: Card = Card::new("Multiply the heaps, and look at the remainder", &[MODULAR]);

const MODULAR: Variant = Variant::new(
    "multiplicative-modular-nim",
    "Multiplicative modular Nim",
    |values| {
        solved(Modular(values.number(0)))
            .up_to(HUGE)
            .offered_up_to(100_000)
    },
)
.arxiv("2507.08830")
.interpreted()
.parameters(&[Parameter::number("m", "Modulus", 3..=30, "5")]);

#[derive(Clone, Copy)]
struct Modular(u64);

impl Modular {
    fn allows(self, size: u64) -> bool {
        (2..=self.0).all(|factor| !(self.0.is_multiple_of(factor) && size.is_multiple_of(factor)))
    }

    fn remainder(self, heaps: &[u64]) -> u64 {
        heaps
            .iter()
            .fold(1, |product, heap| product * (heap % self.0) % self.0)
    }

    /// The moves that take from one of these heaps.
    fn takes(self, from: &Position) -> impl Iterator<Item = Position> + use<> {
        let from = from.clone();
        (0..from.len()).flat_map(move |heap| {
            let lefts = leave(
                &from,
                heap,
                from[heap].saturating_sub(self.0 - 1)..from[heap],
            );
            lefts.filter(move |to| self.allows(to[heap]))
        })
    }

    fn may_merge(self, from: &Position) -> bool {
        from.len() > 1
            && self.remainder(from) != 1
            && self.takes(from).all(|to| self.remainder(&to) != 1)
    }

    /// `2 × 3 × 4 = 24, which leaves 4 when divided by 5`.
    fn working(self, heaps: &[u64]) -> String {
        let (product, factors) = (
            number(heaps.iter().product()),
            heaps.iter().copied().map(number),
        );
        let start = match heaps {
            [_] => product,
            _ => format!("{} = {product}, which", joined(factors, " × ")),
        };
        format!(
            "{start} leaves {} when divided by {}",
            self.remainder(heaps),
            self.0
        )
    }
}

impl Ruleset for Modular {
    fn shape(&self) -> Shape {
        let opening = self.opening(&[3, 4, 7]).unwrap_or_default();
        Shape {
            counts: 1..=6,
            most_offered: 4,
            smallest: 1,
            leaves_counters: true,
            ..Shape::any(MoveStyle::TakeOrMerge, &opening)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let merged = self
            .may_merge(from)
            .then(|| self.takes(&Position::new(&[from.iter().product()])));
        Box::new(self.takes(from).chain(merged.into_iter().flatten()))
    }

    /// A heap that shares a factor with the modulus is rounded down.
    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        let allowed = |&size: &u64| (1..=size).rfind(|&it| self.allows(it)).unwrap_or(size);
        Some(sizes.iter().map(allowed).collect())
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        match position.iter().position(|&size| !self.allows(size)) {
            Some(heap) => Err(PositionError::Impossible(format!(
                "heap {} shares a factor with {}, which no heap may",
                heap_name(heap),
                self.0
            ))),
            None => Ok(()),
        }
    }

    fn most_moves(&self, _heaps: u32, _size: f64) -> f64 {
        4.0 * self.0 as f64
    }
}

impl Presentation for Modular {
    fn rule(&self) -> String {
        let (modulus, most) = (self.0, self.0 - 1);
        format!(
            "Take 1 to {most} from one heap. Leave at least 1, and a number with no factor in common with {modulus}. \
             If the product of the heaps does not leave 1 when divided by {modulus}, and no take makes it so, \
             you may merge the heaps into their product and take from that."
        )
    }

    fn describe_move(&self, from: &Position, to: &Position) -> String {
        // A merge may also come as the first heap, with the others emptied.
        if to.len() == from.len() && !to.contains(&0) {
            return describe::change(from, to);
        }
        let product: u64 = from.iter().product();
        format!(
            "Merge into {}, take {}",
            number(product),
            product.saturating_sub(first(to))
        )
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        (0..from.len())
            .map(|heap| to.get(heap).into_iter().copied().collect())
            .collect()
    }
}

impl Theory for Modular {
    fn secret(&self) -> String {
        format!(
            "Multiply the heaps together. Move so that the product leaves 1 when divided by {}.",
            self.0
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(self.remainder(position) == 1))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        Some(self.working(position))
    }

    fn lead(&self, _from: &Position, to: &Position) -> Option<String> {
        Some(format!("Make that 1: {}.", self.working(to)))
    }
}
