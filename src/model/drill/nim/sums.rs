//! The numbers that a nim-sum question lists.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::slips::slips;
use crate::rules::{columns_in_use, nim_sum};

/// The nim-sum among up to `count - 1` believable others, smallest first.
pub fn listed(heaps: &[u64], count: usize, rng: &mut Pcg64) -> Vec<u64> {
    let (sum, columns) = (nim_sum(heaps), columns_in_use(heaps));
    let mut sums = vec![sum];
    let add = |sums: &mut Vec<u64>, value: u64| {
        if sums.len() < count && !sums.contains(&value) {
            sums.push(value);
        }
    };
    // A quarter of the answers are 0, so it must also be listed when it is wrong.
    add(&mut sums, 0);
    // Slips from 0 would be bare powers of two, so they surround a decoy instead.
    let centre = if sum == 0 {
        rng.random::<u64>() & columns & !1
    } else {
        sum
    };
    add(&mut sums, centre);
    if rng.random_ratio(1, 2) {
        let overlooked = heaps.choose(rng).unwrap_or(&0);
        add(&mut sums, centre ^ overlooked);
    }
    for slip in slips(columns & !1, count - sums.len(), rng) {
        add(&mut sums, centre ^ slip);
    }
    // Small heaps run out of slips; the last resort is the ordinary total.
    let mut rest: Vec<u64> = (1..=2 * count as u64)
        .filter(|&value| value <= columns)
        .collect();
    rest.shuffle(rng);
    rest.push(
        heaps
            .iter()
            .fold(0, |total, &size| total.saturating_add(size)),
    );
    for value in rest {
        add(&mut sums, value);
    }
    sums.sort_unstable();
    sums
}
