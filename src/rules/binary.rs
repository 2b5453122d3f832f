//! The arithmetic of Nim: sizes as powers of two, their nim-sum, and the mex.

pub fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

/// The least number that is not among these: the *mex*.
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: std::collections::BTreeSet<u64> = values.into_iter().collect();
    (0..)
        .zip(values)
        .take_while(|(wanted, value)| wanted == value)
        .count() as u64
}

/// The powers of two that add up to a number, biggest first.
pub fn powers(value: u64) -> impl Iterator<Item = u64> {
    let places = (0..u64::BITS - value.leading_zeros()).rev();
    places
        .map(|place| 1 << place)
        .filter(move |power| value & power != 0)
}

/// The biggest power of two in a number, or 0 for 0.
pub fn top_power(value: u64) -> u64 {
    powers(value).next().unwrap_or(0)
}

/// Every power that some heap holds, as a mask.
pub fn columns_in_use(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |columns, size| columns | size)
}
