//! The golden pairs (0, 0), (1, 2), (3, 5), (4, 7), (6, 10)…, in exact arithmetic.
//!
//! Pair n is nφ rounded down, and that plus n. Every positive number is in exactly one pair.

use super::prelude::*;

const SECRET: &str = "Move to a golden pair: (1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15)… \
    The pair whose heaps differ by n starts at n times the golden ratio, φ ≈ 1.618, rounded down.";

/// The theory of the games of two heaps that are lost at the golden pairs.
pub struct GoldenPairs {
    /// What the secret opens with.
    pub preface: &'static str,
    /// The pairs that a move might reach.
    pub candidates: fn(&[u64]) -> Vec<Position>,
    pub method: Option<Method>,
}

impl Theory for GoldenPairs {
    fn secret(&self) -> String {
        format!("{}{SECRET}", self.preface)
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        (position.len() == 2).then(|| Verdict::lost_if(is_pair(position)))
    }

    fn reason(&self, position: &Position, _lost: bool) -> Option<String> {
        Some(compare("golden", lower, position))
    }

    fn candidates(&self, from: &Position) -> Option<Vec<Position>> {
        (from.len() == 2).then(|| (self.candidates)(from))
    }

    fn method(&self) -> Option<Method> {
        self.method
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        Some(way_to_pair("golden", from, to))
    }
}

/// nφ rounded down, as (n + √(5n²)) / 2.
pub fn lower(n: u64) -> u64 {
    let n = u128::from(n.min(2 * HUGE));
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// The other half of the pair that holds this number.
pub fn partner(size: u64) -> u64 {
    // How many pairs start at `size` or below: (size + 1) / φ, and 1/φ is φ − 1.
    let started = lower(size + 1) - (size + 1);
    if lower(started) == size {
        size + started
    } else {
        started
    }
}

pub fn is_pair(position: &[u64]) -> bool {
    let (smaller, larger) = ordered(position);
    lower(larger - smaller) == smaller
}

/// The pairs in the row, the column and the diagonal of a position.
pub fn in_line(position: &[u64]) -> Vec<Position> {
    let (x, y) = pair(position);
    let gap = x.abs_diff(y);
    let (low, high) = (lower(gap), lower(gap) + gap);
    let diagonal = if x <= y { [low, high] } else { [high, low] };
    let pairs = [[x, partner(x)], [partner(y), y], diagonal];
    pairs.map(|pair| Position::new(&pair)).into()
}

/// Every pair, either way round, with no heap above the position's tallest.
pub fn up_to(position: &[u64]) -> Vec<Position> {
    let pairs = (0..)
        .map(|n| (lower(n), lower(n) + n))
        .take_while(|&(_, high)| high <= tallest(position));
    pairs
        .flat_map(|(low, high)| [Position::new(&[low, high]), Position::new(&[high, low])])
        .collect()
}

/// Compares two heaps with the lost pair that has their gap, whose smaller heap is `start(gap)`.
pub fn compare(family: &str, start: fn(u64) -> u64, position: &[u64]) -> String {
    let (smaller, larger) = ordered(position);
    let gap = larger - smaller;
    let not = if start(gap) == smaller { "" } else { "not " };
    let [gap, low, high] = [gap, start(gap), start(gap) + gap].map(number);
    format!(
        "The heaps differ by {gap}, and the {family} pair with that gap is {low} and {high}. This is {not}that pair"
    )
}

/// How a move to a lost pair is found: by the heap that it keeps, or by the gap.
pub fn way_to_pair(family: &str, from: &[u64], to: &[u64]) -> String {
    let ((x, y), (a, b)) = (pair(from), pair(to));
    let [low, high] = [a.min(b), a.max(b)].map(number);
    match (a == x, b == y) {
        (false, false) if x.abs_diff(y) == a.abs_diff(b) => {
            format!(
                "It is lower, so taking the same from both keeps the gap and reaches {low} and {high}."
            )
        }
        (false, false) => format!("The {family} pair {low} and {high} is within reach."),
        (keeps_a, _) => {
            let [kept, partner] = if keeps_a { [a, b] } else { [b, a] }.map(number);
            format!("Keep the {kept}, whose {family} partner is {partner}.")
        }
    }
}
