//! Moves that break a heap into pieces, and may throw another away.

use super::EntryAction;
use crate::model::play::table::{Pieces, Table};
use crate::rules::{MoveStyle, Position};

#[derive(Clone, Debug)]
pub struct Splitting {
    table: Table,
    /// The counters that a break costs.
    toll: u64,
    /// How many pieces the player wants.
    count: usize,
    /// The heap last touched.
    heap: usize,
    /// The pieces of the broken heap from the bottom up, or none if no heap is broken.
    parts: Vec<u64>,
    discard: Option<usize>,
}

impl Splitting {
    pub fn new(table: &Table) -> Self {
        let (rules, from) = (table.rules(), table.position());
        let pieces = rules.moves(from).next().map(|to| rules.pieces(from, &to));
        let toll = (pieces.iter().flatten().zip(table.heaps()))
            .find(|(parts, _)| parts.len() > 1)
            .map_or(0, |(parts, size)| size.saturating_sub(parts.iter().sum()));
        let mut splitting = Self {
            table: table.clone(),
            toll,
            count: 2,
            heap: 0,
            parts: Vec::new(),
            discard: None,
        };
        let first = (0..table.heaps().len()).find(|&heap| splitting.can_break(heap));
        splitting.heap = first.unwrap_or(0);
        let fewest = splitting.counts(splitting.heap).next();
        splitting.count = fewest.unwrap_or(2);
        splitting
    }

    pub fn update(&mut self, action: EntryAction) {
        match action {
            EntryAction::Leave { heap, .. } | EntryAction::More(heap)
                if self.would_discard(heap) =>
            {
                self.discard = Some(heap);
            }
            EntryAction::Leave { heap, size } => self.cut_at(heap, size),
            EntryAction::More(heap) if self.is_broken(heap) => {
                self.resize(self.count - 1, self.top().saturating_add(1));
            }
            EntryAction::More(heap) if self.can_break(heap) => self.begin(heap),
            EntryAction::Fewer(heap) if self.is_broken(heap) => {
                if self.top() > self.smallest() {
                    self.resize(self.count - 1, self.top() - 1);
                } else {
                    self.update(EntryAction::Clear);
                }
            }
            EntryAction::PieceCount(count) if self.counts(self.heap).any(|fit| fit == count) => {
                self.count = count;
                self.begin(self.heap);
            }
            EntryAction::Piece { index, size } => {
                if self.parts.is_empty() {
                    self.begin(self.heap);
                }
                self.resize(index, size);
            }
            EntryAction::Discard(heap) if self.discards().contains(&heap) => {
                self.discard = Some(heap);
            }
            EntryAction::Clear => {
                self.parts.clear();
                self.discard = None;
            }
            _ => {}
        }
    }

    pub fn suggest(&mut self, pieces: &Pieces) {
        if let Some((heap, parts)) = pieces.iter().enumerate().find(|(_, parts)| parts.len() > 1) {
            (self.heap, self.count, self.parts) = (heap, parts.len(), parts.clone());
            self.discard = pieces.iter().position(Vec::is_empty);
        }
    }

    pub fn pieces(&self) -> Pieces {
        let pieces = |(heap, &size): (usize, &u64)| match heap {
            _ if self.is_broken(heap) => self.parts.clone(),
            _ if Some(heap) == self.discard() => Vec::new(),
            _ => vec![size],
        };
        self.table.heaps().iter().enumerate().map(pieces).collect()
    }

    pub fn chosen(&self) -> Option<Position> {
        let parts = &self.parts;
        let mut heaps = self.table.heaps().to_vec();
        let (&bottom, &top) = parts.first().zip(parts.last())?;
        if self.deletes() {
            heaps[self.heap] = bottom;
            heaps[self.discard()?] = top;
        } else {
            heaps.splice(self.heap..=self.heap, parts.iter().copied());
        }
        self.table.rules().move_to(self.table.position(), &heaps)
    }

    pub fn heap(&self) -> usize {
        self.heap
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn parts(&self) -> &[u64] {
        &self.parts
    }

    pub fn is_broken(&self, heap: usize) -> bool {
        heap == self.heap && !self.parts.is_empty()
    }

    pub fn can_break(&self, heap: usize) -> bool {
        let (rules, size) = (self.table.rules(), self.table.heaps().get(heap).copied());
        // A heap may be big enough for its pieces, yet have no break that the rules allow.
        let is_stuck = |size| rules.has_separate_heaps() && rules.is_over(&Position::new(&[size]));
        self.counts(heap).next().is_some() && !size.is_some_and(is_stuck)
    }

    /// The numbers of pieces that this heap is big enough for.
    pub fn counts(&self, heap: usize) -> impl Iterator<Item = usize> + '_ {
        let counts = match &self.table.rules().shape().piece_counts[..] {
            [] => &[2],
            counts => counts,
        };
        let room = self.room(heap);
        let fits = move |&count: &usize| room >= Some(count as u64 * self.smallest());
        counts.iter().copied().filter(fits)
    }

    /// The heaps that could be thrown away.
    pub fn discards(&self) -> Vec<usize> {
        let others = (0..self.table.heaps().len()).filter(|&heap| heap != self.heap);
        others.filter(|_| self.deletes()).collect()
    }

    pub fn discard(&self) -> Option<usize> {
        match self.discards()[..] {
            [only] if !self.parts.is_empty() => Some(only),
            _ => self.discard.filter(|&heap| heap != self.heap),
        }
    }

    /// The least and the most that an upper piece can hold.
    pub fn bounds(&self, index: usize) -> (u64, u64) {
        let others = (1..self.count).filter(|&other| other != index);
        let held = others.map(|other| self.parts.get(other).copied().unwrap_or(self.smallest()));
        let room = self.room(self.heap).unwrap_or(0);
        let most = room.saturating_sub(held.sum::<u64>() + self.smallest());
        (self.smallest(), most.max(self.smallest()))
    }

    /// Whether touching this heap would choose it as the one to throw away.
    fn would_discard(&self, heap: usize) -> bool {
        let discards = self.discards();
        let open = self.discard().is_none_or(|chosen| chosen == heap);
        open && !self.parts.is_empty() && discards.len() > 1 && discards.contains(&heap)
    }

    /// Breaks off the smallest pieces possible.
    fn begin(&mut self, heap: usize) {
        let nearest = (self.counts(heap)).min_by_key(|count| count.abs_diff(self.count));
        let Some((count, room)) = nearest.zip(self.room(heap)) else {
            return;
        };
        (self.heap, self.count) = (heap, count);
        self.parts = vec![self.smallest(); count];
        self.parts[0] = room - self.smallest() * (count as u64 - 1);
    }

    /// Moves the nearest break to this height.
    fn cut_at(&mut self, heap: usize, height: u64) {
        if self.table.heaps().get(heap) == Some(&height) {
            // A touch above the top mends the heap.
            if self.is_broken(heap) {
                self.update(EntryAction::Clear);
            }
            return;
        }
        if !self.can_break(heap) {
            return self.update(EntryAction::Discard(heap));
        }
        if !self.is_broken(heap) {
            self.begin(heap);
        }
        let below = |cut: usize| self.parts[..cut].iter().sum::<u64>();
        let cuts = 1..self.count;
        let Some(cut) = cuts.min_by_key(|&cut| below(cut).abs_diff(height)) else {
            return;
        };
        let (floor, pair) = (below(cut - 1), self.parts[cut - 1] + self.parts[cut]);
        let lower = (height.saturating_sub(floor)).clamp(self.smallest(), pair - self.smallest());
        (self.parts[cut - 1], self.parts[cut]) = (lower, pair - lower);
    }

    fn resize(&mut self, index: usize, size: u64) {
        if (1..self.parts.len()).contains(&index) {
            let (least, most) = self.bounds(index);
            let size = size.clamp(least, most);
            self.parts[0] = self.parts[0] + self.parts[index] - size;
            self.parts[index] = size;
        }
    }

    fn top(&self) -> u64 {
        self.parts.last().copied().unwrap_or(0)
    }

    /// The counters that a heap's pieces share.
    fn room(&self, heap: usize) -> Option<u64> {
        self.table.heaps().get(heap)?.checked_sub(self.toll)
    }

    /// A piece may be empty only if a break costs a counter, or play would never end.
    fn smallest(&self) -> u64 {
        u64::from(self.toll == 0)
    }

    fn deletes(&self) -> bool {
        self.table.rules().shape().style == MoveStyle::DeleteAndSplit
    }
}
