//! A queen's move, and then the blocks that go with it.

use super::{EntryAction, Touches};
use crate::model::play::{Square, Table};
use crate::rules::Position;

#[derive(Clone, Debug)]
pub struct Blocking {
    table: Table,
    to: Option<Square>,
    /// The oldest first.
    blocks: Vec<Square>,
}

fn queen(position: &[u64]) -> Square {
    position.first_chunk().copied().unwrap_or_default()
}

impl Blocking {
    pub fn new(table: &Table) -> Self {
        Self {
            table: table.clone(),
            to: None,
            blocks: Vec::new(),
        }
    }

    pub fn update(&mut self, action: EntryAction) {
        match action {
            EntryAction::Touch(square) if self.blockable().contains(&square) => self.toggle(square),
            EntryAction::Touch(square) => {
                self.go_to(Some(square).filter(|_| self.to != Some(square)))
            }
            EntryAction::Drag { from, to } if from == queen(self.table.position()) => {
                self.go_to(Some(to))
            }
            EntryAction::Clear => self.go_to(None),
            _ => {}
        }
    }

    fn go_to(&mut self, square: Option<Square>) {
        self.to = square.filter(|square| self.destinations().any(|(to, _)| to == *square));
        self.blocks.clear();
    }

    /// One block too many takes the place of the oldest.
    fn toggle(&mut self, square: Square) {
        match self.blocks.iter().position(|&block| block == square) {
            Some(index) => _ = self.blocks.remove(index),
            None => self.blocks.push(square),
        }
        if self.blocks.len() > self.table.rules().shape().blocks {
            self.blocks.remove(0);
        }
    }

    pub fn suggest(&mut self, to: &Position) {
        (self.to, self.blocks) = (Some(queen(to)), self.table.rules().blocked(to));
    }

    pub fn chosen(&self) -> Option<Position> {
        self.table.rules().with_blocks(self.to?, &self.blocks)
    }

    /// How many more squares can be blocked, once the queen has a square to go to.
    pub fn spare(&self) -> Option<usize> {
        let most = self
            .table
            .rules()
            .shape()
            .blocks
            .min(self.blockable().len());
        self.to.map(|_| most.saturating_sub(self.blocks.len()))
    }

    /// Each square that the queen can go to, with the position there after the best blocks.
    pub fn destinations(&self) -> impl Iterator<Item = (Square, Position)> + use<> {
        (self.table.rules().moves(self.table.position())).map(|to| (queen(&to), to))
    }

    fn blockable(&self) -> Vec<Square> {
        let rules = self.table.rules();
        let unblocked = self.to.and_then(|to| rules.with_blocks(to, &[]));
        let moves = unblocked
            .iter()
            .filter(|_| rules.shape().blocks > 0)
            .flat_map(|it| rules.moves(it));
        moves.map(|to| queen(&to)).collect()
    }

    pub fn touches(&self) -> Touches {
        let (start, destinations) = (
            queen(self.table.position()),
            self.destinations().map(|it| it.0),
        );
        let destinations: Vec<Square> = destinations.collect();
        Touches {
            touched: [&[start], self.to.as_slice(), &self.blocks].concat(),
            starts: [&[start], &destinations[..]].concat(),
            onward: self.to.map_or(destinations, |_| self.blockable()),
        }
    }
}
