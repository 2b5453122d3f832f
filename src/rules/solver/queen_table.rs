//! Grundy values of Wythoff's game, without listing any moves.
//!
//! A square's value is the least one missing from its row, column and diagonal so far. Each line
//! keeps its values as a set of bits, so that is found 64 values at a time.

pub const LARGEST: u64 = 2048;
/// The largest heap whose table is filled within a frame.
pub const QUICK: u64 = 200;

/// A set of small numbers.
#[derive(Default)]
pub struct Bits(smallvec::SmallVec<[u64; 2]>);

impl Bits {
    pub fn insert(&mut self, value: u32) {
        let word = value as usize / 64;
        if self.0.len() <= word {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (value % 64);
    }

    /// The least number that is in none of the sets.
    pub fn least_missing<const N: usize>(sets: [&Self; N]) -> u32 {
        let sets = sets.map(|set| set.0.as_slice());
        let mut word = 0;
        loop {
            let taken = sets
                .iter()
                .fold(0, |taken, set| taken | set.get(word).unwrap_or(&0));
            if taken != u64::MAX {
                return word as u32 * 64 + taken.trailing_ones();
            }
            word += 1;
        }
    }
}

#[derive(Default)]
pub struct QueenTable {
    /// Indexed by the larger heap, then the smaller.
    values: Vec<Vec<u16>>,
    /// The board is symmetric, so a row and the column of the same number share a set.
    lines: Vec<Bits>,
    diagonals: Vec<Bits>,
}

impl QueenTable {
    pub fn get(&self, x: u64, y: u64) -> Option<u32> {
        let row = self.values.get(usize::try_from(x.max(y)).ok()?)?;
        row.get(x.min(y) as usize).map(|&value| value.into())
    }

    /// Adds the next row, and returns its length.
    pub fn grow(&mut self) -> u64 {
        let larger = self.values.len();
        self.lines.push(Bits::default());
        self.diagonals.push(Bits::default());
        let square = |smaller: usize| {
            let diagonal = &mut self.diagonals[larger - smaller];
            let value = Bits::least_missing([&self.lines[smaller], &self.lines[larger], diagonal]);
            diagonal.insert(value);
            self.lines[smaller].insert(value);
            self.lines[larger].insert(value);
            // No value exceeds the number of moves, which is at most three times `LARGEST`.
            value as u16
        };
        let row = (0..=larger).map(square).collect();
        self.values.push(row);
        larger as u64 + 1
    }
}
