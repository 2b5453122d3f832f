//! The legal moves to snap to, each as the sizes that it leaves in the heaps' present places.

use std::borrow::Cow;
use std::sync::Arc;

use crate::model::play::Table;
use crate::rules::{MoveStyle, Position};

/// The most moves that are listed. Past this, only those near the player's wish are tried.
const MOST_LISTED: usize = 20_000;
/// Moves that are always tried, in case none is near the wish.
const SAMPLES: usize = 8;

/// A heap, and the size at which the player wants to leave it.
pub type Wish = (usize, u64);

#[derive(Clone, Debug)]
pub struct Options {
    table: Table,
    listed: Arc<[Position]>,
    whole: bool,
}

impl Options {
    pub fn new(table: &Table) -> Self {
        let rules = table.rules();
        // Where an emptied heap leaves, the others lose their places, so a list of moves is no use.
        let closes = matches!(
            rules.shape().style,
            MoveStyle::Neighbours(_) | MoveStyle::TakeOrCut
        );
        let most = if closes { 0 } else { MOST_LISTED + 1 };
        let moves = rules.moves(table.position()).take(most);
        let mut listed: Vec<_> = moves.map(|to| Position::new(rules.heaps(&to))).collect();
        // A merge has a hand of its own.
        listed.retain(|to| to.len() == table.heaps().len());
        let whole = !closes && listed.len() <= MOST_LISTED;
        if !whole {
            listed.truncate(SAMPLES);
        }
        Self {
            table: table.clone(),
            listed: listed.into(),
            whole,
        }
    }

    /// How many moves a wish is compared with.
    pub fn listed(&self) -> usize {
        self.listed.len()
    }

    /// The whole position that these sizes make, if that is a move.
    pub fn position(&self, sizes: &[u64]) -> Option<Position> {
        self.table.rules().move_to(self.table.position(), sizes)
    }

    /// Moves that include the best answers to this wish, given the earlier ones.
    pub fn near(&self, (heap, size): Wish, earlier: &[Wish]) -> Cow<'_, [Position]> {
        if self.whole {
            return Cow::Borrowed(&self.listed[..]);
        }
        let from = Position::new(self.table.heaps());
        let mut bases = vec![from.clone()];
        let mut base = from.clone();
        for &(other, size) in earlier {
            base = base.with(other, size);
            bases.push(base.clone());
        }
        let mut tries = self.listed.to_vec();
        for left in self.sizes_near(&from, (heap, size)) {
            tries.extend(bases.iter().map(|base| base.with(heap, left)));
            let take = from[heap].saturating_sub(left);
            for (other, &old) in from.iter().enumerate().filter(|&(other, _)| other != heap) {
                let changes = [take, take.saturating_add(1), take.saturating_sub(1), 1];
                let partners = changes.map(|by| [old.saturating_sub(by), old.saturating_add(by)]);
                let partners = partners
                    .into_iter()
                    .flatten()
                    .filter(|_| self.pairs_heaps());
                tries.extend(partners.map(|new| from.with(heap, left).with(other, new)));
            }
        }
        tries.retain(|to| self.allows(to));
        Cow::Owned(tries)
    }

    fn pairs_heaps(&self) -> bool {
        let style = self.table.rules().shape().style;
        matches!(
            style,
            MoveStyle::Queen | MoveStyle::Transfer | MoveStyle::Downstairs
        )
    }

    /// The neighbours of a size, the edges of the legal range, and whole multiples of a second heap.
    fn sizes_near(&self, from: &Position, (heap, size): Wish) -> Vec<u64> {
        let old = from[heap];
        let mut sizes: Vec<u64> = (size.saturating_sub(2)..=size.saturating_add(2)).collect();
        if let [a, b] = from[..] {
            let unit = a.min(b).max(1);
            let above = old - old.saturating_sub(size) / unit * unit;
            sizes.extend([above, above.saturating_sub(unit)]);
        }
        let legal = |left| self.allows(&from.with(heap, left));
        if !legal(size) {
            let ends = [0, old.saturating_sub(1)];
            let ends = ends.into_iter().filter(|&end| legal(end));
            sizes.extend(ends.map(|end| edge_between(end, size, legal)));
        }
        sizes
    }

    fn allows(&self, to: &Position) -> bool {
        let reach = match self.table.rules().shape().style {
            MoveStyle::Neighbours(reach) => reach,
            MoveStyle::TakeOrCut => 1,
            _ => return self.position(to).is_some(),
        };
        let from = self.table.heaps();
        let heaps = from.len();
        let fits = |first: usize| {
            (0..heaps).all(|step| {
                let heap = (first + step) % heaps;
                to[heap] == from[heap] || (step < reach && to[heap] < from[heap])
            })
        };
        to[..] != *from && (0..heaps).any(fits)
    }
}

/// The last legal size on the way from a legal one to an illegal one.
fn edge_between(mut inside: u64, mut outside: u64, legal: impl Fn(u64) -> bool) -> u64 {
    while inside.abs_diff(outside) > 1 {
        let middle = inside.midpoint(outside);
        if legal(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside
}
