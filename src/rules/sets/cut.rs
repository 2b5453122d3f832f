//! Cut: heaps are broken up, and no counter is ever taken.

use super::bag;
use super::prelude::*;
use crate::rules::limits::MOST_COUNTERS_CUT;

pub const CARD: Card = Card::new("Break heaps up until nobody can", &[CUT]);

const CUT: Variant = Variant::new("cut", "Cut", |values| {
    let pieces = values.list(0).iter().map(|&cuts| cuts as usize + 1);
    let piece_counts = pieces.collect();
    solved(Cut { piece_counts })
})
.arxiv("1803.02621")
.parameters(&[Parameter {
    name: "cuts",
    label: "Cuts in a move",
    kind: ParameterKind::Set(1..=9),
    default: "1,2",
}]);

struct Cut {
    piece_counts: Vec<usize>,
}

/// Every way to break a heap into so many pieces, each way ascending.
fn partitions(size: u64, pieces: usize) -> impl Iterator<Item = Position> {
    // Keeps some pieces, levels those after them, and puts what is left at the end.
    let levelled = move |kept: &[u64], level: u64| {
        let others = pieces - 1 - kept.len();
        let rest = size.checked_sub(kept.iter().sum::<u64>() + level * others as u64)?;
        (rest >= level).then(|| {
            let mut way = Position::new(kept);
            (0..others).for_each(|_| way.push(level));
            way.push(rest);
            way
        })
    };
    // The next way raises the last piece that can rise.
    std::iter::successors(levelled(&[], 1), move |last| {
        let raised = |index: usize| levelled(&last[..index], last[index] + 1);
        (0..pieces - 1).rev().find_map(raised)
    })
}

impl Cut {
    /// The heap that was broken, and its pieces, which may be in any order.
    fn broken<'a>(&self, from: &[u64], to: &'a [u64]) -> Option<(usize, &'a [u64])> {
        let (heap, pieces) = bag::replaced(from, to)?;
        let legal = self.piece_counts.contains(&pieces.len())
            && !pieces.contains(&0)
            && total(pieces) == Some(from[heap]);
        legal.then_some((heap, pieces))
    }
}

impl Ruleset for Cut {
    fn shape(&self) -> Shape {
        let most_pieces = self.piece_counts.last().map_or(0, |&pieces| pieces as u64);
        Shape {
            counts: 1..=MOST_COUNTERS_CUT as usize,
            fewest_offered: 1,
            // A lone heap is always won by cutting it into matching halves.
            fewest_drilled: 2,
            smallest: 1,
            leaves_counters: true,
            piece_counts: self.piece_counts.clone(),
            ..Shape::any(MoveStyle::Cut, &[6 + most_pieces])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let piece_counts = self.piece_counts.clone();
        bag::moves(from, move |heap| {
            let counts = piece_counts.clone().into_iter();
            counts.flat_map(move |pieces| partitions(heap, pieces))
        })
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        self.broken(from, to).is_some()
    }

    fn most_moves(&self, _heaps: u32, size: f64) -> f64 {
        let ways = |&pieces: &usize| {
            let shifted = size + (pieces * pieces) as f64 / 4.0;
            (1..pieces)
                .map(|nth| shifted / (nth * (nth + 1)) as f64)
                .product::<f64>()
        };
        // Each move is long to build and to add up.
        6.0 * self.piece_counts.iter().map(ways).sum::<f64>()
    }
}

impl Presentation for Cut {
    fn rule(&self) -> String {
        format!(
            "Break one heap into {} smaller heaps.",
            or_list(&self.piece_counts)
        )
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        bag::pieces(from, to)
    }
}

impl Theory for Cut {
    fn secret(&self) -> String {
        super::several::SUM_SECRET.to_owned()
    }

    fn method(&self) -> Option<Method> {
        Some(Method::Sum)
    }
}
