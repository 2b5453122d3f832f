//! Heaps split into blocks of powers of two, part of the way through pairing off.

use crate::rules::{columns_in_use, powers};
use crate::view::{BinaryTable, Heap, Look, Part, Scene};
use crate::words::number;

/// `8 + 4 + 1`.
pub fn sum_of_powers(value: u64) -> String {
    let terms: Vec<String> = powers(value).map(number).collect();
    if terms.is_empty() {
        return number(0);
    }
    terms.join(" + ")
}

#[derive(Clone, Copy, Debug)]
pub struct Pairing<'a> {
    pub heaps: &'a [u64],
    /// The powers whose pairs have gone grey, as a mask.
    pub done: u64,
    /// The power being worked on. Its pairs are lit until it is done.
    pub active: Option<u64>,
    /// The heap that keeps the odd block of any power that it holds.
    pub keeper: Option<usize>,
}

impl<'a> Pairing<'a> {
    /// Split, with nothing paired yet.
    pub fn fresh(heaps: &'a [u64]) -> Self {
        Self {
            heaps,
            done: 0,
            active: None,
            keeper: None,
        }
    }

    /// Only the leftovers are still in colour.
    pub fn complete(heaps: &'a [u64]) -> Self {
        Self {
            done: u64::MAX,
            ..Self::fresh(heaps)
        }
    }

    pub fn holders(&self, power: u64) -> Vec<usize> {
        let holds = |(heap, size): (usize, &u64)| (size & power != 0).then_some(heap);
        self.heaps.iter().enumerate().filter_map(holds).collect()
    }

    /// The heap whose block of this power finds no partner.
    pub fn odd_one(&self, power: u64) -> Option<usize> {
        let holders = self.holders(power);
        let keeper = self.keeper.filter(|keeper| holders.contains(keeper));
        (keeper.or(holders.last().copied())).filter(|_| holders.len() % 2 == 1)
    }

    pub fn scene(&self, deal: u64) -> Scene {
        let split = |(index, &size): (usize, &u64)| Heap {
            parts: powers(size).map(|power| self.part(index, power)).collect(),
            ..Heap::new(index, size)
        };
        Scene {
            deal,
            heaps: self.heaps.iter().enumerate().map(split).collect(),
            ..Scene::default()
        }
    }

    pub fn table(&self) -> BinaryTable {
        let columns = (u64::BITS - columns_in_use(self.heaps).leading_zeros()).max(1);
        BinaryTable {
            heaps: self.heaps.to_vec(),
            columns,
            summed: self.done & (u64::MAX >> (u64::BITS - columns)),
            active: self.active.map(u64::trailing_zeros),
            marked_heap: None,
        }
    }

    fn part(&self, heap: usize, power: u64) -> Part {
        let stays = self.odd_one(power) == Some(heap);
        let look = match (self.done & power != 0, self.active == Some(power), stays) {
            (true, _, false) => Look::Cancelled,
            (true, true, true) | (false, true, false) => Look::Lit,
            _ => Look::Power,
        };
        Part { count: power, look }
    }
}
