//! What a search has learnt, with symmetric positions filed together.

use rustc_hash::FxHashMap;

use crate::rules::limits::MOST_POSITIONS;
use crate::rules::shape::MOST_SEARCHED_HEAPS;
use crate::rules::{Order, Shape};

/// A memo's key. The numbers of a position share 120 bits evenly, which the size limits leave
/// room for. It is kept in halves because a `u128` would pad each entry from 24 bytes to 32.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PackedPosition(u64, u64);

impl PackedPosition {
    pub fn new(shape: &Shape, position: &[u64]) -> Self {
        let (heaps, state) = shape.split(position);
        let width = 120 / position.len().max(2) as u32;
        let push = |packed: u128, &number: &u64| (packed << width) | u128::from(number);
        let packed = match shape.order {
            Order::Row => heaps.iter().fold(0, push),
            Order::Free => {
                let mut buffer = [0; MOST_SEARCHED_HEAPS];
                let sorted = &mut buffer[..heaps.len().min(MOST_SEARCHED_HEAPS)];
                sorted.copy_from_slice(&heaps[..sorted.len()]);
                sorted.sort_unstable();
                sorted.iter().fold(0, push)
            }
            Order::Ring => {
                let least = |ring| least_rotation(ring, width, heaps.len() as u32);
                least(heaps.iter().fold(0, push)).min(least(heaps.iter().rfold(0, push)))
            }
        };
        let packed = (state.iter().fold(packed, push) << 8) | position.len() as u128;
        Self((packed >> 64) as u64, packed as u64)
    }
}

fn least_rotation(ring: u128, width: u32, heaps: u32) -> u128 {
    let bits = width * heaps;
    let turned = |places: u32| {
        let shift = places * width;
        ((ring << shift) | (ring >> (bits - shift))) & ((1 << bits) - 1)
    };
    (0..heaps).map(turned).min().unwrap_or(0)
}

/// The worth of each position solved. It is many small tables, because growing one big one would
/// stall a frame and briefly need half as much memory again.
pub struct Memo<W>([FxHashMap<PackedPosition, W>; 1 << TABLE_BITS]);

const TABLE_BITS: u32 = 6;

fn table_of(key: PackedPosition) -> usize {
    let mixed = (key.0.rotate_left(29) ^ key.1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (u64::BITS - TABLE_BITS)) as usize
}

impl<W: Copy> Memo<W> {
    pub fn new() -> Box<Self> {
        Box::new(Self(std::array::from_fn(|_| FxHashMap::default())))
    }

    pub fn get(&self, key: PackedPosition) -> Option<W> {
        self.0[table_of(key)].get(&key).copied()
    }

    pub fn insert(&mut self, key: PackedPosition, worth: W) {
        self.0[table_of(key)].insert(key, worth);
    }

    /// Empties a full memo. Called between searches, it keeps the memo within three searches' size.
    pub fn make_room(&mut self) {
        if self.0.iter().map(FxHashMap::len).sum::<usize>() > 2 * MOST_POSITIONS {
            self.0.iter_mut().for_each(FxHashMap::clear);
        }
    }
}
