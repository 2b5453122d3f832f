//! The single answers of a history, packed in blocks so that 20,000 are small and cheap to add to.

use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::History;
use crate::profile::PastAnswer;
use crate::profile::packed::{pack, unpack};
use crate::profile::shared::Shared;

/// The answers in a full block. Old ones are dropped a block at a time.
pub const BLOCK: u64 = 250;
/// Answers join the last block this many at a time.
pub const BATCH: u64 = 25;

/// Answers are numbered from 0, and block `n` has those from `n * BLOCK` up to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub numbers: Range<u64>,
    packed: String,
}

impl Block {
    fn of(first: u64, answers: &[PastAnswer]) -> Shared<Self> {
        let (numbers, packed) = (first..first + answers.len() as u64, pack(answers));
        Self { numbers, packed }.into()
    }

    /// This block without the answers from this number on.
    pub fn up_to(self, end: u64) -> Shared<Self> {
        if self.numbers.end <= end {
            return self.into();
        }
        let mut answers = self.answers();
        answers.truncate(end.saturating_sub(self.numbers.start) as usize);
        Self::of(self.numbers.start, &answers)
    }

    pub fn index(&self) -> u64 {
        self.numbers.start / BLOCK
    }

    pub fn answers(&self) -> Vec<PastAnswer> {
        unpack(&self.packed).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// How many there have ever been.
    pub count: u64,
    pub blocks: Vec<Shared<Block>>,
    /// Those since the last full batch.
    pub latest: Vec<PastAnswer>,
    /// The end of the list, unpacked when first asked for: most players on a device are not playing.
    recent: OnceLock<Shared<Vec<PastAnswer>>>,
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        (self.count, &self.latest, &self.blocks) == (other.count, &other.latest, &other.blocks)
    }
}

impl Answers {
    /// `answers` are the last of `count`. The same list always gives the same blocks.
    pub fn new(count: u64, answers: &[PastAnswer]) -> Self {
        let count = count.max(answers.len() as u64);
        let first = count - answers.len() as u64;
        let part = |numbers: Range<u64>| {
            let [start, end] =
                [numbers.start, numbers.end].map(|n| (n.max(first) - first) as usize);
            answers.get(start..end).unwrap_or_default()
        };
        let blocks = Self::layout(first, count).map(|it| Block::of(it.start, part(it)));
        Self::stored(count, blocks.collect(), part(batched(count)..count).into())
    }

    pub fn stored(count: u64, blocks: Vec<Shared<Block>>, latest: Vec<PastAnswer>) -> Self {
        Self {
            count,
            blocks,
            latest,
            recent: OnceLock::new(),
        }
    }

    /// The numbers in each block of a list that runs from `oldest` to `count`.
    pub fn layout(oldest: u64, count: u64) -> impl Iterator<Item = Range<u64>> {
        let (start, end) = (oldest.max(oldest_to_keep(count)), batched(count));
        let numbers =
            move |n: u64| start.max(n * BLOCK)..end.min((n * BLOCK).saturating_add(BLOCK));
        let blocks = (start / BLOCK..end.div_ceil(BLOCK)).map(numbers);
        blocks.filter(|numbers| !numbers.is_empty())
    }

    /// The number of the first that is kept.
    pub fn oldest(&self) -> u64 {
        let unpacked = self.count.saturating_sub(self.latest.len() as u64);
        (self.blocks.first()).map_or(unpacked, |block| block.numbers.start)
    }

    /// Those from this number on.
    pub fn since(&self, number: u64) -> Vec<PastAnswer> {
        let blocks = (self.blocks.iter()).filter(|block| block.numbers.end > number);
        let mut answers: Vec<_> = blocks.flat_map(|block| block.answers()).collect();
        answers.extend_from_slice(&self.latest);
        keep_last(&mut answers, self.count.saturating_sub(number));
        answers
    }

    pub fn recent(&self) -> &[PastAnswer] {
        let unpack = || self.since(self.count.saturating_sub(History::RECENT));
        self.recent.get_or_init(|| unpack().into())
    }

    pub fn push(&mut self, answer: PastAnswer) {
        if let Some(recent) = self.recent.get_mut() {
            recent.push(answer.clone());
            keep_last(recent, History::RECENT);
        }
        self.latest.push(answer);
        self.count = self.count.saturating_add(1);
        if !self.count.is_multiple_of(BATCH) {
            return;
        }
        let index = (self.count - 1) / BLOCK;
        let open = self.blocks.pop_if(|block| block.index() == index);
        let mut answers = open.map(|block| block.answers()).unwrap_or_default();
        answers.append(&mut self.latest);
        let first = self.count.saturating_sub(answers.len() as u64);
        self.blocks.push(Block::of(first, &answers));
        let oldest = oldest_to_keep(self.count);
        self.blocks.retain(|block| block.numbers.end > oldest);
    }
}

fn batched(count: u64) -> u64 {
    count / BATCH * BATCH
}

fn oldest_to_keep(count: u64) -> u64 {
    count.saturating_sub(History::KEPT) / BLOCK * BLOCK
}

fn keep_last(answers: &mut Vec<PastAnswer>, most: u64) {
    let surplus = (answers.len() as u64).saturating_sub(most);
    answers.drain(..surplus as usize);
}
