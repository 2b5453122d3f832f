//! Believable miscounts of a nim-sum.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::rules::powers;
use crate::words::{and_list, number};

/// The 1, 2 and 4 columns, which are so quick to check that they must not be enough.
pub const LOW_COLUMNS: u64 = 0b111;

/// Whether there are enough high columns for a slip to hide among them.
pub fn has_high_columns(columns: u64) -> bool {
    (columns & !LOW_COLUMNS).count_ones() >= 3
}

/// Up to `count` different non-empty sets of `columns` to get wrong, mostly of one or two.
///
/// Slips that each lay one column from the truth would surround it, and a vote in each column would
/// find it. So each sum lies one column from an earlier one, and any of them may be the truth.
pub fn slips(columns: u64, count: usize, rng: &mut Pcg64) -> Vec<u64> {
    let every: Vec<u64> = powers(columns).collect();
    let high: Vec<u64> = powers(columns & !LOW_COLUMNS).collect();
    let mut family = vec![0];
    for _ in 0..4 * count {
        let stay_high = has_high_columns(columns) && rng.random_ratio(3, 4);
        let column = if stay_high { &high } else { &every }.choose(rng);
        let sum = family.choose(rng).unwrap_or(&0) ^ column.unwrap_or(&0);
        if !family.contains(&sum) {
            family.push(sum);
        }
        if family.len() > count {
            break;
        }
    }
    let truth = family.swap_remove(rng.random_range(0..family.len()));
    family.into_iter().map(|sum| sum ^ truth).collect()
}

/// `the 8 and 2 columns`.
pub fn columns_in_words(mask: u64) -> String {
    const MOST_NAMED: usize = 4;
    let mut names: Vec<String> = powers(mask).map(number).collect();
    match names.len() {
        1 => format!("the {} column", names.concat()),
        0..=MOST_NAMED => format!("the {} columns", and_list(names)),
        all => {
            names.truncate(MOST_NAMED - 1);
            let (named, others) = (names.join(", "), all - names.len());
            format!("the {named} and {others} lower columns")
        }
    }
}
