//! Moore's Nim: take from several heaps at once.

use super::prelude::*;

pub const CARD: Card = Card::new("Take from two heaps at once", &[MOORE]);

const MOORE: Variant = Variant::new("moores-nim", "Moore’s Nim", |values| {
    solved(Moore(values.number(0) as u32))
})
.credit("E. H. Moore, 1910")
.parameters(&[Parameter::number("k", "Most heaps in a move", 1..=7, "2")]);

/// The most heaps that a move may shrink.
struct Moore(u32);

impl Moore {
    fn group(&self) -> u64 {
        u64::from(self.0) + 1
    }
}

/// Each power of two in use, biggest first, and how many heaps hold it.
fn columns(heaps: &[u64]) -> impl Iterator<Item = (u64, u64)> {
    powers(columns_in_use(heaps)).map(|power| (power, holders(heaps, power)))
}

fn holders(heaps: &[u64], power: u64) -> u64 {
    heaps.iter().filter(|&&heap| heap & power != 0).count() as u64
}

impl Ruleset for Moore {
    fn shape(&self) -> Shape {
        let heaps = self.group() as usize;
        let opening = [3, 5, 6, 4, 2, 3, 1, 2];
        Shape {
            // One move can take fewer heaps whole.
            fewest_offered: heaps,
            // With one more than a move reaches, the only lost heaps are level ones.
            fewest_drilled: (heaps + 1).min(opening.len()),
            ..Shape::any(
                MoveStyle::Several,
                &opening[..(heaps + 1).min(opening.len())],
            )
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let (from, most) = (from.clone(), self.0);
        let chosen = subsets(heaps_where(from.len(), |heap| from[heap] > 0));
        let chosen = chosen.filter(move |chosen| (1..=most).contains(&chosen.count_ones()));
        Box::new(chosen.flat_map(move |chosen| shrink_each(&from, chosen)))
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let changed = from.iter().zip(to.iter()).filter(|(old, new)| old != new);
        any_shrunk(from, to) && changed.count() <= self.0 as usize
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        let with_one_more = |ways: &mut f64, chosen: u32| {
            *ways *= size * f64::from(heaps - chosen) / f64::from(chosen + 1);
            Some(*ways)
        };
        (0..self.0.min(heaps)).scan(1.0, with_one_more).sum()
    }
}

impl Presentation for Moore {
    fn rule(&self) -> String {
        let heaps = count(self.0.into(), "heap");
        format!("Choose up to {heaps}, and take as many as you like from each.")
    }
}

impl Theory for Moore {
    fn secret(&self) -> String {
        format!(
            "Split each heap into powers of two, as in Nim, but cancel equal powers {} at a time. \
             Move so that nothing is left over.",
            self.group()
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let lost = columns(position).all(|(_, heaps)| heaps.is_multiple_of(self.group()));
        Some(Verdict::lost_if(lost))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let column = |(power, heaps)| format!("{heaps} × {}", number(power));
        let columns = Some(and_list(columns(position).map(column))).filter(|it| !it.is_empty())?;
        let every = if lost { "Every" } else { "Not every" };
        let group = self.group();
        Some(format!(
            "In powers of two, the heaps hold {columns}. {every} count is a multiple of {group}"
        ))
    }

    fn cancels_together(&self) -> Option<usize> {
        Some(self.group() as usize)
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let change = |power: u64| {
            let (old, new) = (holders(from, power), holders(to, power));
            (old != new).then(|| format!("the {}s from {old} to {new}", number(power)))
        };
        let in_use = columns_in_use(from) | columns_in_use(to);
        let changes = and_list(powers(in_use).filter_map(change));
        Some(format!(
            "Biggest first, take each leftover power from heaps that hold it. Those can then gain \
             or lose any smaller power. That brings {changes}."
        ))
    }
}
