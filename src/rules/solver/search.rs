//! A depth-first search on a stack of its own, so that it can stop after any step.

use super::memo::{Memo, PackedPosition};
use crate::rules::{Moves, Position, Rules};

/// What a search works out: how a position's worth follows from the worths of its moves.
pub trait Valuation: Copy + PartialEq {
    type Worth: Copy;
    /// What is known of a position while its moves are being tried.
    type Partial;

    /// A position's worth without trying its moves, or else the position to search first.
    fn recall(
        self,
        _rules: &Rules,
        position: &Position,
        remembered: impl Fn(&[u64]) -> Option<Self::Worth>,
    ) -> Result<Self::Worth, Position> {
        remembered(position).ok_or_else(|| position.clone())
    }

    fn begin(self, rules: &Rules, position: &Position) -> Self::Partial;

    /// Counts one move in, and returns whether that makes the other moves irrelevant.
    fn add(self, partial: &mut Self::Partial, to: &Position, worth: Self::Worth) -> bool;

    fn finish(self, partial: Self::Partial) -> Self::Worth;
}

/// A position whose moves are being tried.
struct Visit<P> {
    key: PackedPosition,
    untried: Moves,
    /// The move to look at again, once the positions above it on the stack are solved.
    waiting: Option<Position>,
    partial: P,
}

/// A search under one ruleset, which remembers every worth that it finds.
pub struct Search<V: Valuation> {
    rules: Rules,
    memo: Box<Memo<V::Worth>>,
    /// The position at the bottom of the stack, and what is wanted of it.
    root: Option<(Position, V)>,
    stack: Vec<Visit<V::Partial>>,
    pub steps: u64,
}

impl<V: Valuation> Search<V> {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            memo: Memo::new(),
            root: None,
            stack: Vec::new(),
            steps: 0,
        }
    }

    /// Works until the worth is known or `steps` passes the deadline.
    pub fn run(&mut self, position: &Position, valuation: V, deadline: u64) -> Option<V::Worth> {
        loop {
            let root = match self.recall(position, valuation) {
                Ok(worth) => return Some(worth),
                Err(unsolved) => (unsolved, valuation),
            };
            if self.stack.is_empty() || self.root.as_ref() != Some(&root) {
                self.stack.clear();
                self.memo.make_room();
                self.open(&root.0, valuation);
                self.root = Some(root);
            }
            while !self.stack.is_empty() {
                self.step(valuation);
                if self.steps > deadline {
                    return None;
                }
            }
        }
    }

    fn recall(&self, position: &Position, valuation: V) -> Result<V::Worth, Position> {
        let shape = self.rules.shape();
        let remembered = |position: &[u64]| self.memo.get(PackedPosition::new(shape, position));
        valuation.recall(&self.rules, position, remembered)
    }

    fn open(&mut self, position: &Position, valuation: V) {
        self.stack.push(Visit {
            key: PackedPosition::new(self.rules.shape(), position),
            untried: self.rules.moves(position),
            waiting: None,
            partial: valuation.begin(&self.rules, position),
        });
    }

    fn step(&mut self, valuation: V) {
        self.steps += 1;
        let Some(visit) = self.stack.last_mut() else {
            return;
        };
        let Some(next) = visit.waiting.take().or_else(|| visit.untried.next()) else {
            return self.close(valuation);
        };
        match (self.recall(&next, valuation), self.stack.last_mut()) {
            (Ok(worth), Some(visit)) => {
                if valuation.add(&mut visit.partial, &next, worth) {
                    self.close(valuation);
                }
            }
            (Err(unsolved), Some(visit)) => {
                visit.waiting = Some(next);
                self.open(&unsolved, valuation);
            }
            (_, None) => {}
        }
    }

    fn close(&mut self, valuation: V) {
        if let Some(visit) = self.stack.pop() {
            self.memo.insert(visit.key, valuation.finish(visit.partial));
        }
    }
}
