//! Fibonacci Nim: take at most twice what the other player just took.

use super::prelude::*;

pub const CARD: Card = Card::new("At most twice the last take", &[FIBONACCI_NIM]);

const FIBONACCI_NIM: Variant = Variant::new("fibonacci-nim", "Fibonacci Nim", |_| {
    solved(Doubling).up_to(HUGE).offered_up_to(999)
})
.credit("R. E. Gaskell; solved by M. J. Whinihan, 1963");

struct Doubling;

/// Zeckendorf's sum: the Fibonacci numbers that make a heap, each the largest that still fits.
fn zeckendorf(mut heap: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 2_u64)), |&(a, b)| Some((b, b.checked_add(a)?)));
    let numbers: Vec<u64> = pairs.map(|(a, _)| a).take_while(|&a| a <= heap).collect();
    let mut fits = |&term: &u64| heap.checked_sub(term).map(|rest| heap = rest).is_some();
    numbers
        .into_iter()
        .rev()
        .filter(|term| fits(term))
        .collect()
}

fn most(position: &[u64]) -> u64 {
    let (heap, limit) = pair(position);
    heap.min(limit)
}

fn after_taking(heap: u64, take: u64) -> Position {
    Position::new(&[heap - take, take.saturating_mul(2)])
}

impl Ruleset for Doubling {
    fn shape(&self) -> Shape {
        Shape {
            state: State::new(&[0], ", then the most that may be taken"),
            leaves_counters: false,
            ..Shape::fixed(MoveStyle::OneHeap, &[20])
        }
    }

    fn moves(&self, from: &Position) -> Moves {
        let heap = first(from);
        Box::new(
            (1..=most(from))
                .rev()
                .map(move |take| after_taking(heap, take)),
        )
    }

    fn is_move(&self, from: &Position, to: &Position) -> bool {
        let take = first(from).saturating_sub(first(to));
        (1..=most(from)).contains(&take) && *to == after_taking(first(from), take)
    }

    fn after(&self, from: &Position, heaps: &[u64]) -> Position {
        let take = first(from).saturating_sub(first(heaps));
        Position::joined(&[heaps, &[take.saturating_mul(2)]])
    }

    fn opening(&self, sizes: &[u64]) -> Option<Position> {
        Some(Position::joined(&[
            sizes,
            &[first(sizes).saturating_sub(1)],
        ]))
    }

    fn validate(&self, position: &Position) -> Result<(), PositionError> {
        in_range("the most that may be taken", 0..=2 * HUGE, pair(position).1)
    }

    fn most_states(&self, size: f64) -> f64 {
        size / 2.0
    }
}

impl Presentation for Doubling {
    fn rule(&self) -> String {
        "The first move takes any number, but not the whole heap. After that, take at most twice \
         what the other player just took."
            .to_owned()
    }

    fn note(&self, position: &Position) -> Option<String> {
        (most(position) > 0).then(|| format!("Take up to {}", number(most(position))))
    }
}

impl Theory for Doubling {
    fn secret(&self) -> String {
        "Write the heap as a sum of Fibonacci numbers, 1, 2, 3, 5, 8, 13…, using the largest that \
         fits each time. Take the smallest of them. If that is more than you may take, you are lost."
            .to_owned()
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        let smallest = zeckendorf(first(position)).pop();
        Some(Verdict::lost_if(
            smallest.is_none_or(|term| term > most(position)),
        ))
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        let terms: Vec<String> = zeckendorf(first(position))
            .into_iter()
            .map(number)
            .collect();
        let [heap, most] = [first(position), most(position)].map(number);
        let sum = match terms.len() {
            1 => format!("{heap} is a Fibonacci number"),
            _ => format!("In Fibonacci numbers, {heap} is {}", terms.join(" + ")),
        };
        let (smallest, can) = (terms.last()?, if lost { "cannot" } else { "can" });
        Some(format!(
            "{sum}. A take of up to {most} {can} remove the {smallest}"
        ))
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        let [take, most] = [first(from) - first(to), pair(to).1].map(number);
        let next = number(zeckendorf(first(to)).pop()?);
        Some(format!(
            "Taking {take} makes {next} the smallest part, out of reach of a take of {most}."
        ))
    }

    /// A win must leave a smallest term above twice the take, so it takes whole terms.
    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        let terms = zeckendorf(first(from));
        let tail = |start: usize| after_taking(first(from), terms[start..].iter().sum());
        Some((0..terms.len()).map(tail).collect())
    }
}
