//! Moves that are made by touching squares: a coin and where it goes, or the ends of a run.

use std::sync::Arc;

use super::{EntryAction, Touches};
use crate::model::play::gestures::Gesture;
use crate::model::play::{Square, Table};
use crate::rules::Position;

#[derive(Clone, Debug)]
pub struct Pointing {
    gestures: Arc<[Gesture]>,
    /// The start of some gesture, or all of one.
    touched: Vec<Square>,
}

impl Pointing {
    pub fn new(table: &Table) -> Self {
        Self {
            gestures: table.gestures().into(),
            touched: Vec::new(),
        }
    }

    pub fn update(&mut self, action: EntryAction) {
        match action {
            // A second touch takes back the first, and any that followed it.
            EntryAction::Touch(square) => match self.touched.iter().position(|it| *it == square) {
                Some(index) => self.touched.truncate(index),
                None => self.go_on(square),
            },
            EntryAction::Drag { from, to } => {
                let mut drags = [vec![from, to], vec![from]].into_iter();
                if let Some(squares) = drags.find(|it| self.following(it).next().is_some()) {
                    self.touched = squares;
                }
            }
            EntryAction::Clear => self.touched.clear(),
            _ => {}
        }
    }

    /// Adds the square to the move if it can, or else puts it in place of as few as possible.
    fn go_on(&mut self, square: Square) {
        let mut tries = (0..=self.touched.len()).rev();
        let with = |kept: usize| [&self.touched[..kept], &[square]].concat();
        if let Some(kept) = tries.find(|&kept| self.following(&with(kept)).next().is_some()) {
            self.touched = with(kept);
        }
    }

    /// Touches the squares of the move that leads to this table, or of one that is as good.
    pub fn suggest(&mut self, next: &Table) {
        let sorted = |table: &Table| {
            let mut numbers = table.position().to_vec();
            numbers.sort_unstable();
            numbers
        };
        let likeness = |gesture: &&Gesture| {
            let is_same = gesture.next.position() == next.position();
            (
                is_same && gesture.next.last_move() == next.last_move(),
                is_same && gesture.next.keys() == next.keys(),
                is_same,
                sorted(&gesture.next) == sorted(next),
            )
        };
        let best = self.gestures.iter().rev().max_by_key(likeness);
        self.touched = best
            .map(|gesture| gesture.squares.clone())
            .unwrap_or_default();
    }

    pub fn touched(&self) -> &[Square] {
        &self.touched
    }

    pub fn next_table(&self) -> Option<&Table> {
        let whole = self.gestures.iter().find(|it| it.squares == self.touched);
        whole.map(|gesture| &gesture.next)
    }

    pub fn touches(&self) -> Touches {
        Touches {
            touched: self.touched.clone(),
            starts: (self.gestures.iter())
                .filter_map(|it| it.squares.first().copied())
                .collect(),
            onward: self.onward().map(|(square, _)| square).collect(),
        }
    }

    /// The squares that would carry the move on or change its end, or else begin one. Each comes
    /// with every position that it can lead to.
    pub fn onward(&self) -> impl Iterator<Item = (Square, &Position)> {
        let kept = &self.touched[..self.touched.len().min(1)];
        (self.following(kept))
            .filter_map(|it| Some((*it.squares.get(kept.len())?, it.next.position())))
    }

    fn following<'a>(&'a self, start: &[Square]) -> impl Iterator<Item = &'a Gesture> + use<'a> {
        let start = start.to_vec();
        (self.gestures.iter()).filter(move |gesture| gesture.squares.starts_with(&start))
    }
}
