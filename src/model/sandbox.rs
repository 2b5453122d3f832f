//! What the sandbox can hold.

use crate::rules::Position;
use crate::words::number;

pub const MOST_HEAPS: usize = 8;
/// Thirty-one binary columns, which hold every heap that the drill can ask about.
pub const LARGEST_HEAP: u64 = (1 << 31) - 1;

pub fn first_heaps() -> Position {
    Position::new(&[3, 4, 5])
}

pub fn fits(heaps: &[u64]) -> bool {
    (1..=MOST_HEAPS).contains(&heaps.len()) && heaps.iter().all(|&size| size <= LARGEST_HEAP)
}

pub fn limits() -> String {
    let largest = number(LARGEST_HEAP);
    format!("The sandbox holds 1 to {MOST_HEAPS} heaps of up to {largest}.")
}
