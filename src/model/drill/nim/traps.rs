//! Which trap a move falls into.

use super::glance::sorted;
use crate::model::drill::Trap;
use crate::rules::{Bouton, Position, Take, nim_sum};

/// What is wrong with a legal move: `None` for one that wins.
pub fn trap_of_move(theory: Bouton, heaps: &[u64], to: &[u64]) -> Option<Trap> {
    let Take { size, left, .. } = Take::between(heaps, to)?;
    theory
        .mover_wins(to)
        .then(|| match lure_shape(heaps, size, left) {
            Some(lure) => lure,
            None if !theory.mover_wins(heaps) => Trap::FalseWin,
            None if size ^ nim_sum(heaps) > size => Trap::WrongHeap,
            None => Trap::ColumnSlip,
        })
}

/// The moves that catch the eye, each with the trap that it is when it does not win.
pub fn lures(from: &Position) -> Vec<(Trap, Position)> {
    let mut lures = Vec::new();
    for (heap, &size) in from.iter().enumerate().filter(|&(_, &size)| size > 0) {
        for left in [0, second_biggest(from), size - 1] {
            let lure = lure_shape(from, size, left).map(|trap| (trap, from.with(heap, left)));
            lures.extend(lure.filter(|lure| left < size && !lures.contains(lure)));
        }
    }
    lures
}

/// The first lure that shrinking a heap of `size` to `left` fits.
fn lure_shape(heaps: &[u64], size: u64, left: u64) -> Option<Trap> {
    let biggest = heaps.iter().all(|&other| other <= size);
    let smallest = heaps.iter().all(|&other| other == 0 || other >= size);
    if biggest && left == 0 {
        Some(Trap::ClearBiggest)
    } else if biggest && left == second_biggest(heaps) {
        Some(Trap::LevelTopTwo)
    } else if left == size - 1 {
        Some(Trap::TakeOne)
    } else if smallest && left == 0 {
        Some(Trap::ClearSmallest)
    } else {
        None
    }
}

fn second_biggest(heaps: &[u64]) -> u64 {
    sorted(heaps).into_iter().nth_back(1).unwrap_or(0)
}
