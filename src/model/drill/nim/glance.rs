//! What a position gives away to a player who works out no nim-sum.

use crate::rules::{columns_in_use, top_power};

/// The heaps that are not empty, smallest first.
pub fn sorted(heaps: &[u64]) -> Vec<u64> {
    let mut sizes: Vec<u64> = heaps.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes
}

/// How many heaps remain when equal ones drop out. With two or fewer, the winner is plain.
pub fn unpaired(heaps: &[u64]) -> usize {
    sorted(heaps)
        .chunk_by(u64::eq)
        .map(|equal| equal.len() % 2)
        .sum()
}

/// How many heaps hold the biggest power of all. One alone towers over the rest.
fn top_holders(heaps: &[u64]) -> usize {
    let top = top_power(columns_in_use(heaps)).max(1);
    heaps.iter().filter(|&&size| size >= top).count()
}

/// Whether these heaps could be won or lost, for all that a glance can tell.
pub fn could_be_lost(heaps: &[u64]) -> bool {
    unpaired(heaps) > 2 && top_holders(heaps) > 1
}
