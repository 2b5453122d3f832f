//! Kinds of move that several rulesets share.
//!
//! Each lists the biggest takes first. Small positions are solved soonest, so a search stays shallow.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::rules::shape::MOST_SEARCHED_HEAPS;
use crate::rules::{Moves, Position, Take};

/// The moves that leave one heap at each of these sizes.
pub fn leave(
    from: &Position,
    heap: usize,
    sizes: Range<u64>,
) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    sizes.map(move |left| from.with(heap, left))
}

/// Nim's moves on the first `heaps` numbers.
pub fn shrink_one(from: &Position, heaps: usize) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    (0..heaps.min(from.len())).flat_map(move |heap| leave(&from, heap, 0..from[heap]))
}

/// The heap that shrank, if that is the only difference.
pub fn only_shrunk(from: &[u64], to: &[u64]) -> Option<usize> {
    Take::between(from, to).map(|take| take.heap)
}

/// The only heap, or the first.
pub fn first(position: &[u64]) -> u64 {
    position.first().copied().unwrap_or(0)
}

/// The first two heaps.
pub fn pair(position: &[u64]) -> (u64, u64) {
    (first(position), position.get(1).copied().unwrap_or(0))
}

/// The first two heaps, smaller first.
pub fn ordered(position: &[u64]) -> (u64, u64) {
    let (x, y) = pair(position);
    (x.min(y), x.max(y))
}

/// The moves that take the same amount from both of two heaps, a multiple of `step`.
pub fn shrink_both(from: &Position, step: u64) -> impl Iterator<Item = Position> + use<> {
    let (x, y) = pair(from);
    (1..=x.min(y) / step)
        .rev()
        .map(move |times| Position::new(&[x - times * step, y - times * step]))
}

/// Every way to shrink each of the heaps whose bit is set in `chosen`, and no other.
pub fn shrink_each(from: &Position, chosen: u32) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    let is_chosen = move |heap: &usize| chosen >> heap & 1 == 1;
    let mut emptied = from.clone();
    (0..from.len())
        .filter(is_chosen)
        .for_each(|heap| emptied.set(heap, 0));
    let possible = (0..from.len()).filter(is_chosen).all(|heap| from[heap] > 0);
    // The chosen heaps count up like the wheels of an odometer.
    std::iter::successors(possible.then_some(emptied), move |last| {
        let mut next = last.clone();
        for heap in (0..from.len()).filter(is_chosen) {
            let turned = last[heap] + 1;
            if turned < from[heap] {
                next.set(heap, turned);
                return Some(next);
            }
            next.set(heap, 0);
        }
        None
    })
}

/// The moves that take up to `most` from the first heap.
pub fn take_up_to(from: &Position, most: u64) -> impl Iterator<Item = Position> + use<> {
    leave(from, 0, first(from).saturating_sub(most)..first(from))
}

/// Every subset of a set of bits, from the whole set down to 0.
pub fn subsets(bits: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(bits), move |&set| Some(set.checked_sub(1)? & bits))
}

/// The heaps that pass a test, as a set of bits.
pub fn heaps_where(heaps: usize, test: impl Fn(usize) -> bool) -> u32 {
    (0..heaps).fold(0, |set, heap| set | u32::from(test(heap)) << heap)
}

/// Every choice of one heap, then another.
pub fn pairs(heaps: usize) -> impl Iterator<Item = (usize, usize)> {
    let all = (0..heaps * heaps).map(move |index| (index / heaps, index % heaps));
    all.filter(|(a, b)| a != b)
}

/// Every way to shrink one or more heaps.
pub fn shrink_any(from: &Position) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    (1..1_u32 << from.len().min(MOST_SEARCHED_HEAPS))
        .rev()
        .flat_map(move |chosen| shrink_each(&from, chosen))
}

/// Whether one or more heaps shrank, and none grew.
pub fn any_shrunk(from: &[u64], to: &[u64]) -> bool {
    from.len() == to.len() && from != to && from.iter().zip(to).all(|(old, new)| new <= old)
}

/// These moves without repeats, for rules under which two moves can lead to one position.
pub fn distinct(moves: impl Iterator<Item = Position> + Send + Sync + 'static) -> Moves {
    let mut seen = FxHashSet::default();
    Box::new(moves.filter(move |position| seen.insert(position.clone())))
}

/// These squares in order, from `least` up, with any that are the same moved up until they differ.
pub fn spread(squares: &[u64], least: u64) -> Position {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    let place = |free: &mut u64, square: u64| {
        let square = square.max(*free);
        *free = square.saturating_add(1);
        Some(square)
    };
    squares.into_iter().scan(least, place).collect()
}
