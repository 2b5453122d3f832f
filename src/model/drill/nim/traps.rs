//! Which trap a reply falls into.

use super::theory::LastCounter;
use crate::model::drill::{Reply, Trap};
use crate::rules::{Position, Take, nim_sum};

impl LastCounter {
    /// `None` for a right reply.
    pub fn trap_of(self, heaps: &[u64], reply: &Reply) -> Option<Trap> {
        let wins = self.mover_wins(heaps);
        match *reply {
            Reply::Move(ref to) => self.mover_wins(to).then(|| self.trap_of_move(heaps, to)),
            Reply::NoWinningMove | Reply::Wins(false) | Reply::NimSum(0) => {
                wins.then_some(Trap::FalseLoss)
            }
            Reply::Wins(true) => (!wins).then_some(Trap::FalseWin),
            Reply::NimSum(_) if !wins => Some(Trap::FalseWin),
            Reply::NimSum(sum) => (sum != nim_sum(heaps)).then_some(Trap::ColumnSlip),
        }
    }

    fn trap_of_move(self, heaps: &[u64], to: &[u64]) -> Trap {
        let Some(Take { size, left, .. }) = Take::between(heaps, to) else {
            return Trap::FalseWin;
        };
        match lure_shape(heaps, size, left) {
            Some(lure) => lure,
            None if !self.mover_wins(heaps) => Trap::FalseWin,
            None if size ^ nim_sum(heaps) > size => Trap::WrongHeap,
            None => Trap::ColumnSlip,
        }
    }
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
    let top_two =
        |(first, second): (u64, u64), &size: &u64| (first.max(size), second.max(first.min(size)));
    heaps.iter().fold((0, 0), top_two).1
}
