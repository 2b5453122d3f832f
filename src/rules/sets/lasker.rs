//! Lasker's Nim: take from a heap, or break it in two.

use super::bag;
use super::prelude::*;

pub const CARD: Card = Card::new("Nim, or break a heap in two", &[LASKER]);

const LASKER: Variant = Variant::new("laskers-nim", "Lasker’s Nim", |_| {
    solved(Lasker).up_to(HUGE)
})
.credit("Emanuel Lasker, 1931");

const MOST_ON_TABLE: u64 = 120;

struct Lasker;

/// A heap's Grundy value, and also the heap that has a given value.
fn swapped(size: u64) -> u64 {
    match size % 4 {
        3 => size.saturating_add(1),
        0 => size.saturating_sub(1),
        _ => size,
    }
}

fn values(position: &[u64]) -> Vec<u64> {
    position.iter().copied().map(swapped).collect()
}

impl Ruleset for Lasker {
    fn shape(&self) -> Shape {
        Shape {
            // A lone heap is always won by taking all of it.
            fewest_drilled: 2,
            leaves_counters: false,
            piece_counts: vec![2],
            ..bag::shape(MoveStyle::TakeOrCut, &[2, 5, 7])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        bag::moves(from, |heap| {
            let takes = (0..heap).map(|left| bag::without_empties(&[left]));
            takes.chain((1..=heap / 2).map(move |half| Position::new(&[half, heap - half])))
        })
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        bag::replaced(from, to).is_some_and(|(heap, left)| match *left {
            [] => true,
            [left] => (1..from[heap]).contains(&left),
            [a, b] => a.min(b) > 0 && total(left) == Some(from[heap]),
            _ => false,
        })
    }

    fn after(&self, _from: &Position, heaps: &[u64]) -> Position {
        bag::without_empties(heaps)
    }

    fn most_moves(&self, heaps: u32, size: f64) -> f64 {
        1.5 * f64::from(heaps) * size
    }
}

impl Presentation for Lasker {
    fn rule(&self) -> String {
        "Take as many as you like from one heap, or else break one heap in two.".to_owned()
    }

    fn pieces(&self, from: &Position, to: &Position) -> Vec<Vec<u64>> {
        bag::pieces(from, to)
    }

    fn room(&self, heaps: usize) -> u64 {
        bag::room(MOST_ON_TABLE, heaps)
    }

    fn fits_table(&self, position: &Position) -> Result<(), PositionError> {
        bag::fits_table(MOST_ON_TABLE, position)
    }
}

impl Theory for Lasker {
    fn secret(&self) -> String {
        "Each heap is worth its own size, except that 3 and 4 swap, as do 7 and 8, 11 and 12, and \
         so on. Move so that the nim-sum of those values is 0."
            .to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::of_grundy(
            position.iter().fold(0, |sum, &it| sum ^ swapped(it)),
        ))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        Some(match **position {
            [] => return None,
            [heap] if swapped(heap) == heap => format!("A heap of {0} is worth {0}", number(heap)),
            [heap] => {
                let [heap, other] = [heap, swapped(heap)].map(number);
                format!("{heap} and {other} swap, so a heap of {heap} is worth {other}")
            }
            _ => describe::worths(&values(position)),
        })
    }

    /// Taking reaches every smaller value but one, and breaking off a single counter reaches that.
    fn reaching(&self, from: &Position, value: u64) -> Option<Vec<Position>> {
        let change = nim_sum(&values(from)) ^ value;
        let remains = move |heap: u64| {
            let left = [swapped(swapped(heap) ^ change)];
            [bag::without_empties(&left), Position::new(&[1, heap - 1])].into_iter()
        };
        (!bag::is_listed_in_full(from)).then(|| bag::moves(from, remains).collect())
    }

    fn lists_every_move(&self, from: &Position) -> bool {
        bag::is_listed_in_full(from)
    }

    fn method(&self) -> Option<Method> {
        Some(Method::Sum)
    }
}
