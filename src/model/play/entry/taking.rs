//! Moves that leave the heaps in their places.
//!
//! The player says where one heap should end up. The draft snaps to the legal move that best honours
//! that, and then the heaps that they set before.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::options::{Options, Wish};
use super::{EntryAction, Way};
use crate::model::play::table::{Pieces, Table};
use crate::rules::{MoveStyle, Position};

#[derive(Clone, Debug)]
pub struct Taking {
    from: Position,
    style: MoveStyle,
    options: Options,
    /// For each heap, the ways in which it can shrink.
    ways: Vec<Vec<Way>>,
    way: Way,
    /// The heap last touched.
    heap: usize,
    /// The latest first.
    wishes: Vec<Wish>,
    /// A legal move, or the start of one.
    shown: Position,
    whole: bool,
}

impl Taking {
    pub fn new(table: &Table) -> Self {
        let from = Position::new(table.heaps());
        let style = table.rules().shape().style;
        let options = Options::new(table);
        let ways_of = |(heap, &size): (usize, &u64)| {
            let mut ways = Vec::new();
            for to in options.near((heap, size.saturating_sub(2)), &[]).iter() {
                let way = Way::of(style, &from, to);
                if to[heap] < size && !ways.contains(&way) {
                    ways.push(way);
                }
            }
            ways.sort_unstable();
            ways
        };
        let ways: Vec<Vec<Way>> = from.iter().enumerate().map(ways_of).collect();
        Self {
            way: ways.iter().flatten().min().copied().unwrap_or(Way::Take),
            heap: ways.iter().position(|ways| !ways.is_empty()).unwrap_or(0),
            wishes: Vec::new(),
            shown: from.clone(),
            whole: false,
            from,
            style,
            options,
            ways,
        }
    }

    pub fn update(&mut self, action: EntryAction) {
        match action {
            EntryAction::Leave { heap, size } => self.leave(heap, size),
            EntryAction::More(heap) => {
                if let Some(size) = self.step(heap, true) {
                    self.leave(heap, size);
                }
            }
            EntryAction::Fewer(heap) => match self.step(heap, false) {
                Some(size) => self.leave(heap, size),
                None => self.put_back(heap),
            },
            EntryAction::Way(way) => self.change_way(way),
            EntryAction::Clear => self.clear(),
            _ => {}
        }
    }

    pub fn suggest(&mut self, pieces: &Pieces) {
        self.shown = pieces.iter().map(|heap| heap.iter().sum()).collect();
        self.whole = true;
        self.way = Way::of(self.style, &self.from, &self.shown);
        self.wishes = (self.changed(&self.shown))
            .map(|heap| (heap, self.shown[heap]))
            .collect();
        let lifted = (0..self.from.len()).find(|&heap| self.lifted(heap) > 0);
        self.heap = lifted.unwrap_or(self.heap);
    }

    pub fn chosen(&self) -> Option<Position> {
        self.whole.then(|| self.options.position(&self.shown))?
    }

    pub(super) fn listed(&self) -> usize {
        self.options.listed()
    }

    pub fn shown(&self) -> &[u64] {
        &self.shown
    }

    pub fn heap(&self) -> usize {
        self.heap
    }

    pub fn way(&self) -> Way {
        self.way
    }

    /// Nothing, unless the player has a choice to make.
    pub fn ways(&self) -> Vec<Way> {
        let mut ways = self.ways.concat();
        ways.sort_unstable();
        ways.dedup();
        if ways.len() < 2 { Vec::new() } else { ways }
    }

    pub fn can_shrink(&self, heap: usize) -> bool {
        self.ways.get(heap).is_some_and(|ways| !ways.is_empty())
    }

    pub fn lifted(&self, heap: usize) -> u64 {
        let sizes = self.from.get(heap).zip(self.shown.get(heap));
        sizes.map_or(0, |(old, new)| old.saturating_sub(*new))
    }

    /// The heap that grows and the amounts that it may gain, where the player chooses the amount.
    pub fn gift(&self) -> Option<(usize, RangeInclusive<u64>)> {
        let heap = (self.changed(&self.shown)).find(|&heap| self.shown[heap] > self.from[heap])?;
        let taken: u64 = (0..self.from.len()).map(|heap| self.lifted(heap)).sum();
        let most = taken.saturating_sub(1);
        let legal = |gain: u64| {
            let to = self.shown.with(heap, self.from[heap].saturating_add(gain));
            self.options.position(&to).is_some()
        };
        (most > 1 && legal(1) && legal(most)).then_some((heap, 1..=most))
    }

    /// The next size at which the heap can be left, keeping the other heaps as they are if possible.
    pub fn step(&self, heap: usize, more: bool) -> Option<u64> {
        let old = *self.from.get(heap)?;
        let now = old - self.lifted(heap);
        let (beyond, next) = if more {
            (0..now, now.checked_sub(1)?)
        } else {
            (now.checked_add(1)?..old, now + 1)
        };
        let (way, earlier) = (self.way_for(heap)?, self.earlier(heap));
        let options = self.options.near((heap, next), &earlier);
        (options.iter())
            .filter(|to| beyond.contains(&to[heap]) && self.goes(way, to))
            .min_by_key(|to| (misses(&earlier, to), to[heap].abs_diff(now)))
            .map(|to| to[heap])
    }

    fn leave(&mut self, heap: usize, size: u64) {
        let Some(&old) = self.from.get(heap) else {
            return;
        };
        if size == old {
            return self.put_back(heap);
        }
        let way = if size < old {
            self.way_for(heap)
        } else {
            Some(self.way)
        };
        let Some(way) = way else { return };
        let earlier = self.earlier(heap);
        let distance = |to: &Position| -> u128 {
            let pairs = to.iter().zip(self.from.iter());
            pairs.map(|(new, old)| u128::from(new.abs_diff(*old))).sum()
        };
        let fit = |to: &&Position| {
            let (error, heaps) = (to[heap].abs_diff(size), self.changed(to).count());
            (error, misses(&earlier, to), heaps, distance(to))
        };
        let best = (self.options.near((heap, size), &earlier).iter())
            .filter(|to| to[heap].cmp(&old) == size.cmp(&old) && self.goes(way, to))
            .min_by_key(fit)
            .cloned();
        let Some(best) = best else { return };
        self.way = way;
        self.wishes = [&[(heap, best[heap])], &earlier[..]].concat();
        if size < old {
            self.heap = heap;
        }
        self.show(best);
    }

    /// Where the player picks the heaps, it picks none for them.
    fn show(&mut self, to: Position) {
        let picks_heaps = match self.style {
            MoveStyle::OneEach(heaps) => self.from.iter().filter(|&&size| size > 0).count() > heaps,
            style => style == MoveStyle::Several,
        };
        let mut shown = to.clone();
        for heap in self.changed(&to) {
            if picks_heaps && !self.wishes.contains(&(heap, to[heap])) {
                shown = shown.with(heap, self.from[heap]);
            }
        }
        self.whole = shown == to;
        self.shown = shown;
    }

    fn put_back(&mut self, heap: usize) {
        if self.lifted(heap) == 0 {
            return;
        }
        self.wishes = self.earlier(heap);
        self.wishes
            .retain(|&(other, size)| self.shown[other] == size);
        match self.wishes.first() {
            Some(&(other, size)) => self.leave(other, size),
            None => self.clear(),
        }
        if self.lifted(heap) > 0 {
            self.clear();
        }
    }

    fn change_way(&mut self, way: Way) {
        let (heap, size) = (self.heap, self.shown.get(self.heap).copied());
        self.clear();
        self.way = way;
        let allows = |ways: &Vec<Way>| ways.contains(&way);
        match size.filter(|_| self.ways.get(heap).is_some_and(allows)) {
            Some(size) => self.leave(heap, size),
            None => self.heap = self.ways.iter().position(allows).unwrap_or(heap),
        }
    }

    fn clear(&mut self) {
        self.wishes.clear();
        self.shown = self.from.clone();
        self.whole = false;
    }

    /// The chosen way, or the most similar one in which this heap can shrink.
    fn way_for(&self, heap: usize) -> Option<Way> {
        let unlike = |way: &&Way| {
            (
                **way != self.way,
                discriminant(*way) != discriminant(&self.way),
            )
        };
        self.ways.get(heap)?.iter().min_by_key(unlike).copied()
    }

    /// The wishes for other heaps that still stand. Where amounts must suit each other, one that a
    /// drag has just upset is kept, as the next amount may suit it again.
    fn earlier(&self, heap: usize) -> Vec<Wish> {
        let stands = |&(other, size): &Wish| {
            other != heap && (self.shown[other] == size || self.style == MoveStyle::Several)
        };
        self.wishes.iter().copied().filter(stands).collect()
    }

    fn goes(&self, way: Way, to: &[u64]) -> bool {
        Way::of(self.style, &self.from, to) == way
    }

    fn changed<'a>(&'a self, to: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
        (0..self.from.len()).filter(|&heap| to[heap] != self.from[heap])
    }
}

/// How far a move is from the player's wishes. The latest wish outweighs all those before it.
fn misses(wishes: &[Wish], to: &[u64]) -> u64 {
    let missed = wishes.iter().map(|&(heap, size)| to[heap] != size);
    missed.fold(0, |score, missed| score << 1 | u64::from(missed))
}
