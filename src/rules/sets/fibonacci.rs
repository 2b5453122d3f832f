//! A subtraction game whose pattern never repeats.

use super::golden;
use super::prelude::*;

pub const FIBONACCI: Variant =
    Variant::new("fibonacci-subtraction", "Fibonacci subtraction", |_| {
        solved(Fibonacci).up_to(HUGE).on_several_heaps()
    })
    .form("Fibonacci")
    .arxiv("1407.2823");

struct Fibonacci;

/// The lost heaps are the larger halves of the golden pairs.
fn is_lost(heap: u64) -> bool {
    golden::partner(heap) <= heap
}

fn lost_at_or_below(heap: u64) -> u64 {
    (0..=heap).rfind(|&size| is_lost(size)).unwrap_or(0)
}

impl Ruleset for Fibonacci {
    fn shape(&self) -> Shape {
        Shape::fixed(MoveStyle::OneHeap, &[22])
    }

    fn moves(&self, from: &Position) -> Moves {
        let heap = first(from);
        let next =
            |&(previous, take): &(u64, u64)| Some((take, take.checked_mul(3)? - previous + 1));
        let takes = std::iter::successors(Some((0, 1)), next);
        Box::new(takes.map_while(move |(_, take)| Some(Position::new(&[heap.checked_sub(take)?]))))
    }

    fn most_moves(&self, _heaps: u32, _size: f64) -> f64 {
        24.0
    }
}

impl Presentation for Fibonacci {
    fn rule(&self) -> String {
        "Take 1, 4, 12, 33, 88…: every other Fibonacci number, less one.".to_owned()
    }
}

impl Theory for Fibonacci {
    fn secret(&self) -> String {
        "The lost heaps are 0, 2, 5, 7, 10, 13, 15…: the multiples of φ² ≈ 2.618, rounded down. The pattern never repeats.".to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        Some(Verdict::lost_if(is_lost(first(position))))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let (heap, below) = (first(position), lost_at_or_below(first(position)));
        let place = if lost {
            "is one of them".to_owned()
        } else {
            let above = number(lost_at_or_below(below + 3));
            format!("falls between two of them, {} and {above}", number(below))
        };
        Some(format!(
            "The lost heaps are the multiples of φ² ≈ 2.618, rounded down. {} {place}",
            number(heap)
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let [take, left] = [first(from) - first(to), first(to)].map(number);
        Some(format!(
            "{left} is one of them, and {take} is a take that the rules allow."
        ))
    }
}
