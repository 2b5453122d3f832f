//! The Grundy values of single heaps in a game of taking and breaking, as a table that grows.
//!
//! Two things spare it the plain way, which tries every break of every heap. Once Guy and Smith's
//! test proves a period, the table is complete. Until then it uses the sparse space: in many games
//! nearly all values have an odd number of 1s under some mask. Two such *common* values XOR to a
//! *rare* one, so the few breaks with a rare piece show every common value that a heap can reach.

use smallvec::SmallVec;

use crate::rules::{Period, TakeAndBreak};

/// The length at which the table first looks for a period and a mask.
const FIRST_REVIEW: usize = 64;
/// Breaks tried between two looks at whether the least missing value is settled.
const BATCH: usize = 1024;
/// Breaks tried in the time of one of the solver's steps.
const BREAKS_A_STEP: u64 = 32;

#[derive(Debug)]
pub struct Sequence {
    game: TakeAndBreak,
    values: Vec<u32>,
    period: Option<Period>,
    /// `None` while no mask makes enough of the values common.
    sparse: Option<SparseSpace>,
    /// The values that the heap in hand reaches. It is longer than any XOR of two values.
    reached: Vec<bool>,
    next_review: usize,
}

#[derive(Debug)]
struct SparseSpace {
    mask: u32,
    /// The heaps from 1 up whose values are rare, with those values.
    rare: Vec<(u32, u32)>,
}

fn is_common(value: u32, mask: u32) -> bool {
    (value & mask).count_ones() % 2 == 1
}

/// Marks the value of each break of `rest` that has one of these pieces, but for a `barred` one's halves.
///
/// It is much slower when inlined.
#[inline(never)]
fn reach_by_rare(
    values: &[u32],
    rest: usize,
    barred: usize,
    pieces: &[(u32, u32)],
    reached: &mut [bool],
) {
    for &(piece, value) in pieces.iter().filter(|it| 2 * it.0 as usize != barred) {
        reached[(value ^ values[rest - piece as usize]) as usize] = true;
    }
}

/// Whether a break of `rest` beyond the first batch, with a smaller piece of at most `most`, is worth
/// `wanted`. Looking at a whole run before stopping lets the compiler compare several at once.
fn has_break(values: &[u32], rest: usize, most: usize, wanted: u32, tried: &mut usize) -> bool {
    const RUN: usize = 128;
    if most <= BATCH {
        return false;
    }
    let (smaller, larger) = (
        &values[BATCH + 1..=most],
        &values[rest - most..rest - BATCH],
    );
    smaller
        .chunks(RUN)
        .zip(larger.rchunks(RUN))
        .any(|(ones, others)| {
            *tried += RUN / 4;
            (ones.iter().zip(others.iter().rev()))
                .fold(false, |found, (one, other)| found | (one ^ other == wanted))
        })
}

impl Sequence {
    pub fn new(game: TakeAndBreak) -> Self {
        Self {
            game,
            values: vec![0],
            period: None,
            sparse: None,
            reached: vec![false; 2],
            next_review: FIRST_REVIEW,
        }
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// A heap's value, if the table has got that far or has a period.
    pub fn get(&self, heap: u64) -> Option<u32> {
        let heap = self.period.map_or(heap, |period| period.earliest(heap));
        self.values.get(usize::try_from(heap).ok()?).copied()
    }

    /// Adds the next heap, and returns what that cost in the solver's steps.
    pub fn grow(&mut self) -> u64 {
        let heap = self.values.len();
        let (value, breaks) = self.value_of_next();
        self.values.push(value);
        let room = 2 * (value as usize + 1).next_power_of_two();
        self.reached.resize(room.max(self.reached.len()), false);
        if let Some(sparse) = &mut self.sparse {
            sparse
                .rare
                .extend((!is_common(value, sparse.mask)).then_some((heap as u32, value)));
        }
        if self.values.len() >= self.next_review {
            self.next_review += self.next_review / 4;
            (self.period, self.sparse) = (self.proved_period(), self.sparse_space());
        }
        1 + (breaks + self.reached.len()) as u64 / BREAKS_A_STEP
    }

    /// The value of the first heap that is not in the table, and how many breaks were tried.
    fn value_of_next(&mut self) -> (u32, usize) {
        let (game, values, reached) = (self.game, &self.values[..], &mut self.reached[..]);
        let heap = values.len();
        let rests =
            |pieces| (game.takes(pieces)).filter_map(|take| heap.checked_sub(take as usize));
        reached.fill(false);
        reached[0] = game.may_leave(heap as u64, 0);
        for rest in rests(1).filter(|&rest| rest > 0) {
            reached[values[rest] as usize] = true;
        }

        let broken: SmallVec<[usize; 4]> = rests(2).collect();
        // The value is this one, unless a smaller is never reached.
        let (mut ceiling, mut tried) = (reached.len(), 0);
        if let Some(SparseSpace { mask, rare }) = &self.sparse {
            for &rest in &broken {
                let pieces = &rare[..rare.partition_point(|&(piece, _)| (piece as usize) < rest)];
                let barred = if game.unequal { rest } else { 0 };
                reach_by_rare(values, rest, barred, pieces, reached);
                tried += pieces.len();
            }
            let is_open = |&value: &usize| !reached[value] && is_common(value as u32, *mask);
            ceiling = (0..ceiling).find(is_open).unwrap_or(ceiling);
        }

        let missing_from = |reached: &[bool], from: usize| {
            from + reached[from..].iter().take_while(|&&it| it).count()
        };
        let mut least = missing_from(reached, 0);
        // In a sparse space, one batch leaves only a few values, which are quicker found singly.
        let batches = self.sparse.as_ref().map_or(usize::MAX, |_| 1);
        for first in (1..=heap / 2).step_by(BATCH).take(batches) {
            if least >= ceiling {
                break;
            }
            for &rest in &broken {
                let end = (first + BATCH).min(game.largest_half(rest as u64) as usize + 1);
                if first < end {
                    let others = values[rest + 1 - end..=rest - first].iter().rev();
                    for (one, other) in values[first..end].iter().zip(others) {
                        reached[(one ^ other) as usize] = true;
                    }
                    tried += end - first;
                }
            }
            least = missing_from(reached, least);
        }
        while self.sparse.is_some() && least < ceiling {
            let is_found = |&rest: &usize| {
                let most = game.largest_half(rest as u64) as usize;
                has_break(values, rest, most, least as u32, &mut tried)
            };
            if !broken.iter().any(is_found) {
                break;
            }
            least = missing_from(reached, least + 1);
        }
        (least as u32, tried)
    }

    /// Guy and Smith's test: values that repeat from `start` until twice `start`, twice the period
    /// and the largest take, repeat for ever. It does not hold where pieces must differ.
    fn proved_period(&self) -> Option<Period> {
        let (values, most_taken) = (&self.values, self.game.most_taken() as usize);
        let proved = |length: usize| {
            let differs = |&heap: &usize| values[heap] != values[heap + length];
            let start = (0..values.len() - length)
                .rfind(differs)
                .map_or(0, |last| last + 1);
            (2 * start.max(1) + 2 * length + most_taken <= values.len()).then_some(Period {
                start: start as u64,
                length: length as u64,
            })
        };
        (1..values.len() / 2)
            .filter(|_| !self.game.unequal)
            .find_map(proved)
    }

    /// The mask that leaves the fewest values rare, if that is few enough to save work.
    fn sparse_space(&self) -> Option<SparseSpace> {
        // After the Walsh–Hadamard transform, each mask's entry is its rare values less its common.
        let mut surplus = vec![0_i64; self.reached.len()];
        self.values.iter().for_each(|&it| surplus[it as usize] += 1);
        for half in (0..surplus.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..surplus.len()).filter(|low| low & half == 0) {
                let (a, b) = (surplus[low], surplus[low + half]);
                (surplus[low], surplus[low + half]) = (a + b, a - b);
            }
        }
        let mask = (0..surplus.len()).min_by_key(|&mask| surplus[mask])? as u32;
        let heaps = 1..self.values.len();
        let rare: Vec<_> = heaps
            .filter(|&it| !is_common(self.values[it], mask))
            .map(|it| (it as u32, self.values[it]))
            .collect();
        (4 * rare.len() < self.values.len()).then_some(SparseSpace { mask, rare })
    }
}
