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

    /// The two numbers, if that is all that there are and both are small.
    fn small_pair(self) -> Option<(usize, usize)> {
        let (first, second) = (self.0 >> 4, (self.0 & 0xf) << 56 | self.1 >> 8);
        (self.1 & 0xff == 2 && first.max(second) < PAIR_SIDE)
            .then_some((first as usize, second as usize))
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

/// The worth of each position solved.
pub struct Memo<W> {
    /// Many small tables, because growing one big one would stall a frame and briefly need half as
    /// much memory again.
    tables: [FxHashMap<PackedPosition, W>; 1 << TABLE_BITS],
    /// Two heaps have the most moves, and these lead to neighbours, which a grid keeps in the cache.
    pairs: Vec<Vec<Option<W>>>,
}

const PAIR_SIDE: u64 = 1024;
const TABLE_BITS: u32 = 6;

fn table_of(key: PackedPosition) -> usize {
    let mixed = (key.0.rotate_left(29) ^ key.1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (u64::BITS - TABLE_BITS)) as usize
}

impl<W: Copy> Memo<W> {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            tables: std::array::from_fn(|_| FxHashMap::default()),
            pairs: Vec::new(),
        })
    }

    pub fn get(&self, key: PackedPosition) -> Option<W> {
        match key.small_pair() {
            Some((row, column)) => *self.pairs.get(row)?.get(column)?,
            None => self.tables[table_of(key)].get(&key).copied(),
        }
    }

    pub fn insert(&mut self, key: PackedPosition, worth: W) {
        let Some((row, column)) = key.small_pair() else {
            self.tables[table_of(key)].insert(key, worth);
            return;
        };
        self.pairs
            .resize_with(self.pairs.len().max(row + 1), Vec::new);
        let row = &mut self.pairs[row];
        row.resize(row.len().max(column + 1), None);
        row[column] = Some(worth);
    }

    /// Empties a full memo. Called between searches, it keeps the memo within three searches' size.
    pub fn make_room(&mut self) {
        if self.tables.iter().map(FxHashMap::len).sum::<usize>() > 2 * MOST_POSITIONS {
            self.tables.iter_mut().for_each(FxHashMap::clear);
        }
    }
}
