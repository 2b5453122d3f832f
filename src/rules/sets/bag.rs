//! What the games share in which a position is a bag of heaps, none empty, and a move replaces one
//! heap with what is left of it.

use std::sync::Arc;

use super::prelude::*;

/// The most counters on the table. Each may end as a heap.
const MOST_HEAPS: usize = 120;
/// Up to this many counters, every winning move is listed. Past it there can be far too many.
pub const LISTED_IN_FULL: u64 = 300_000;

pub fn shape(style: MoveStyle, opening: &[u64]) -> Shape {
    Shape {
        counts: 0..=MOST_HEAPS,
        fewest_offered: 1,
        smallest: 1,
        bound: Bound::EachHeap,
        leaves_counters: true,
        ..Shape::any(style, opening)
    }
}

/// The moves that replace a heap with any of its `remains`.
pub fn moves<I>(from: &Position, remains: impl Fn(u64) -> I + Send + Sync + 'static) -> Moves
where
    I: Iterator<Item = Position> + Send + Sync + 'static,
{
    let from = Arc::new(from.clone());
    Box::new((0..from.len()).flat_map(move |heap| {
        let (from, has_twin) = (from.clone(), from.get(heap + 1) == Some(&from[heap]));
        // Clearing either of two equal neighbours leaves the same position.
        let remains = remains(from[heap]).filter(move |left| !(has_twin && left.is_empty()));
        remains.map(move |left| Position::joined(&[&from[..heap], &left, &from[heap + 1..]]))
    }))
}

/// The heap that was replaced and what replaced it, if nothing else has changed.
pub fn replaced<'a>(from: &[u64], to: &'a [u64]) -> Option<(usize, &'a [u64])> {
    let heap = (0..from.len()).find(|&heap| to.get(heap) != Some(&from[heap]))?;
    Some((heap, to.get(heap..)?.strip_suffix(&from[heap + 1..])?))
}

pub fn pieces(from: &[u64], to: &[u64]) -> Vec<Vec<u64>> {
    let mut pieces: Vec<Vec<u64>> = from.iter().map(|&size| vec![size]).collect();
    if let Some((heap, left)) = replaced(from, to) {
        pieces[heap] = left.to_vec();
    }
    pieces
}

pub fn without_empties(heaps: &[u64]) -> Position {
    heaps.iter().copied().filter(|&size| size > 0).collect()
}

/// The largest of so many heaps that the table has room for, if it holds `counters` in all.
pub fn room(counters: u64, heaps: usize) -> u64 {
    counters / heaps.max(1) as u64
}

pub fn fits_table(counters: u64, position: &Position) -> Result<(), PositionError> {
    match total(position) {
        Some(total) if total <= counters => Ok(()),
        _ => Err(PositionError::NoRoom(format!("{counters} counters in all"))),
    }
}

pub fn is_listed_in_full(position: &[u64]) -> bool {
    total(position).is_some_and(|counters| counters <= LISTED_IN_FULL)
}
