//! Exact slow Nim: one counter from each of exactly k heaps.

use super::prelude::*;
use super::special_case::SpecialCase;

pub const CARD: Card = Card::new("One counter each from several heaps", &[NORMAL, MISERE]);

const NORMAL: Variant = Variant::new("exact-slow-nim", "Exact slow Nim", |values| {
    let (k, ending) = (values.number(0) as usize, values.ending);
    let slow = Slow { k, ending };
    match ending {
        Ending::Normal => solved(slow).up_to(1000),
        _ => solved_by(slow, SpecialCase::OneByOne(ending)).only_if(k == 1),
    }
})
.arxiv("2304.06498")
.parameters(&[Parameter::number("k", "Heaps in a move", 1..=7, "2")]);
const MISERE: Variant = NORMAL.misere("misere-exact-slow-nim", "Misère exact slow Nim");

struct Slow {
    k: usize,
    ending: Ending,
}

impl Slow {
    /// How many moves are left when both players follow the sparing rule, where that is best play.
    fn moves_left(&self, position: &Position) -> Option<u64> {
        if position.len() != self.k + 1 {
            return None;
        }
        // Playing it all out would be too slow for a map. Within two moves, the rule reaches a
        // position from which the game lasts exactly as long as its pairs of counters do.
        let opening = std::iter::successors(Some(position.clone()), by_the_rule).take(3);
        let lengths = (0..)
            .zip(opening)
            .map(|(made, heaps)| made + 2 * rounds_of_pairs(&heaps));
        lengths.max()
    }
}

/// The position after sparing the heap that the rule names, unless the game is over.
fn by_the_rule(heaps: &Position) -> Option<Position> {
    let spared = heap_to_spare(heaps)?;
    let take = |(index, size): (usize, &u64)| size.checked_sub(u64::from(index != spared));
    heaps.iter().enumerate().map(take).collect()
}

/// The most times that two counters can be taken from all heaps but one. Any n heaps give up at
/// least n − 1 pairs each time, and the smallest run out first.
fn rounds_of_pairs(heaps: &[u64]) -> u64 {
    let mut pairs: Vec<u64> = heaps.iter().map(|size| size / 2).collect();
    pairs.sort_unstable();
    let rounds = |last: usize| pairs[..=last].iter().sum::<u64>() / last as u64;
    (1..pairs.len()).map(rounds).min().unwrap_or(0)
}

/// The smallest even heap, or else the largest.
fn heap_to_spare(heaps: &[u64]) -> Option<usize> {
    let indices = || 0..heaps.len();
    let even = indices().filter(|&index| heaps[index].is_multiple_of(2));
    even.min_by_key(|&index| heaps[index])
        .or_else(|| indices().max_by_key(|&index| heaps[index]))
}

/// Why [`heap_to_spare`] chose a heap of this size.
fn why_spared(size: u64) -> &'static str {
    if size.is_multiple_of(2) {
        "the smallest even heap"
    } else {
        "the largest, as none is even"
    }
}

/// Every set of `size` bits among `bits`.
fn choices(bits: u32, size: usize) -> impl Iterator<Item = u32> {
    subsets(bits).filter(move |set| set.count_ones() as usize == size)
}

impl Ruleset for Slow {
    fn shape(&self) -> Shape {
        let opening: Vec<u64> = (3..).take(self.k + 1).collect();
        Shape {
            fewest_offered: self.k + 1,
            ending: self.ending,
            leaves_counters: true,
            ..Shape::any(MoveStyle::OneEach(self.k), &opening)
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let from = from.clone();
        let in_play = heaps_where(from.len(), |heap| from[heap] > 0);
        Box::new(choices(in_play, self.k).map(move |chosen| {
            let take = |(index, &heap): (usize, &u64)| heap - u64::from(chosen >> index & 1);
            from.iter().enumerate().map(take).collect()
        }))
    }

    fn most_moves(&self, heaps: u32, _size: f64) -> f64 {
        // Nearly every position has them all, where other games average half.
        2.0 * choices((1 << heaps) - 1, self.k).count() as f64
    }
}

impl Presentation for Slow {
    fn rule(&self) -> String {
        match self.k {
            1 => "Take one counter from any heap.".to_owned(),
            k => format!("Take one counter from each of exactly {k} heaps."),
        }
    }
}

impl Theory for Slow {
    fn secret(&self) -> String {
        format!(
            "With {} heaps, each move spares one. Spare the smallest even heap (0 counts), or the largest \
             if none is even. That wins whenever anything does.",
            self.k + 1
        )
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let left = self.moves_left(position)?;
        Some(Verdict::lost_if(left.is_multiple_of(2)))
    }

    fn formula_steps(&self, position: &Position) -> u64 {
        if position.len() == self.k + 1 { 4 } else { 0 }
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        let left = self.moves_left(position).filter(|&left| left > 0)?;
        let spared = heap_to_spare(position)?;
        let why = why_spared(position[spared]);
        Some(format!(
            "The heap to spare is {}: {why}. If both players keep to that rule the game lasts {}, an {} number",
            heap_name(spared),
            count(left, "move"),
            parity(left)
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let left = self.moves_left(to)?;
        let spared = from
            .iter()
            .zip(to.iter())
            .position(|(old, new)| old == new)?;
        let why = match from[spared] {
            size if size == from[heap_to_spare(from)?] => why_spared(size),
            _ => "which wins here, though the usual rule spares another",
        };
        Some(format!(
            "So spare {}, {why}. With best play that leaves {}, an {} number.",
            heap_name(spared),
            count(left, "more move"),
            parity(left)
        ))
    }
}
