//! Heaps split into blocks of powers of two, part of the way through pairing off.

use crate::rules::{Position, columns_in_use, powers};
use crate::words::{heap_name, number, part_name};

/// What the heaps of a working are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Letters,
    /// They are what the rows, heaps or pieces of another game are worth.
    Values,
    /// They stand for the games of a sum.
    Numerals,
}

impl Naming {
    pub fn name(self, heap: usize) -> String {
        match self {
            Self::Letters | Self::Values => heap_name(heap),
            Self::Numerals => part_name(heap),
        }
    }
}

/// `8 + 4 + 1`.
pub fn sum_of_powers(value: u64) -> String {
    let terms: Vec<String> = powers(value).map(number).collect();
    if terms.is_empty() {
        return number(0);
    }
    terms.join(" + ")
}

/// Heaps in binary columns, above their nim-sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryTable {
    pub heaps: Vec<u64>,
    pub naming: Naming,
    /// How many columns there are, counting from the 1s.
    pub columns: u32,
    /// The columns whose sum is filled in, as a mask. The total shows once all are.
    pub summed: u64,
    /// The column being worked on, as an exponent.
    pub active: Option<u32>,
    /// The heap that the move works on.
    pub marked_heap: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    pub heaps: Position,
    pub naming: Naming,
    /// The powers whose pairs have gone grey, as a mask.
    pub done: u64,
    /// The power being worked on. Its pairs are lit until it is done.
    pub active: Option<u64>,
    /// The heap that keeps the odd block of any power that it holds.
    pub keeper: Option<usize>,
    /// How many equal blocks cancel together: 2, except in Moore's Nim.
    pub group: usize,
}

impl Pairing {
    /// Split, with nothing paired yet.
    pub fn fresh(heaps: &[u64]) -> Self {
        Self {
            heaps: Position::new(heaps),
            naming: Naming::Letters,
            done: 0,
            active: None,
            keeper: None,
            group: 2,
        }
    }

    /// The state once every pair has cancelled, when only the leftovers are still in colour.
    pub fn complete(heaps: &[u64]) -> Self {
        Self {
            done: u64::MAX,
            ..Self::fresh(heaps)
        }
    }

    pub fn holders(&self, power: u64) -> Vec<usize> {
        let holds = |(heap, size): (usize, &u64)| (size & power != 0).then_some(heap);
        self.heaps.iter().enumerate().filter_map(holds).collect()
    }

    /// The heaps whose blocks of this power do not cancel.
    pub fn left_over(&self, power: u64) -> Vec<usize> {
        let mut holders = self.holders(power);
        holders.sort_by_key(|&heap| Some(heap) == self.keeper);
        holders.split_off(holders.len() - holders.len() % self.group)
    }

    pub fn table(&self) -> BinaryTable {
        let columns = (u64::BITS - columns_in_use(&self.heaps).leading_zeros()).max(1);
        BinaryTable {
            heaps: self.heaps.to_vec(),
            naming: self.naming,
            columns,
            summed: self.done & (u64::MAX >> (u64::BITS - columns)),
            active: self.active.map(u64::trailing_zeros),
            marked_heap: None,
        }
    }
}
