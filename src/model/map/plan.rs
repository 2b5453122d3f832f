//! Which positions a map shows, and what it says about them.

use std::ops::RangeInclusive;

use super::Coordinates;
use crate::rules::{Ending, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Lost,
    Grundy,
    /// The only layer of a blocking game.
    Surplus,
}

/// What a map is to show. Each change pulls the rest back within the rules' limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    rules: Rules,
    layer: Layer,
    /// The chosen position. A and B are the axes, and any more heaps choose the slice.
    heaps: Vec<u64>,
}

impl Plan {
    /// The most cells along an axis.
    pub const LARGEST_SIDE: u64 = 1024;

    /// Whether the rules' positions are amounts, which can be set along axes.
    pub fn suits(rules: &Rules) -> bool {
        rules.shape().style.has_amounts() && rules.shape().ending != Ending::Chance
    }

    pub fn new(rules: Rules) -> Self {
        let mut plan = Self {
            heaps: rules.heaps(&rules.default_start()).to_vec(),
            layer: match rules.shape().ending {
                Ending::Blocked => Layer::Surplus,
                _ => Layer::Lost,
            },
            rules,
        };
        plan.keep_in_range();
        plan
    }

    /// The map that says most. Where heaps break, that is the values of one heap, few of which are lost.
    pub fn telling(rules: Rules) -> Self {
        let mut plan = Self::new(rules);
        if plan.rules.breaks_heaps() {
            plan.set_heap_count(1);
            plan.set_layer(Layer::Grundy);
        }
        plan
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    pub fn is_strip(&self) -> bool {
        self.heaps.len() == 1
    }

    pub fn cursor(&self) -> Coordinates {
        [0, 1].map(|axis| self.heaps.get(axis).copied().unwrap_or(0))
    }

    pub fn slice(&self) -> &[u64] {
        self.heaps.get(2..).unwrap_or_default()
    }

    pub fn has_grundy(&self) -> bool {
        self.rules.grundy_limit(self.heaps.len()).is_some()
    }

    /// The largest heap that can be solved for this layer.
    fn solvable(&self) -> u64 {
        let count = self.heaps.len();
        let grundy = (self.rules.grundy_limit(count)).filter(|_| self.layer == Layer::Grundy);
        grundy.unwrap_or_else(|| self.rules.limit(count))
    }

    /// How many cells lie along an axis.
    pub fn side(&self) -> u64 {
        self.solvable().saturating_add(1).min(Self::LARGEST_SIDE)
    }

    pub fn sizes(&self) -> RangeInclusive<u64> {
        self.rules.shape().smallest..=self.side() - 1
    }

    /// The start of a game at this place, if the rules allow one.
    pub fn position(&self, place: Coordinates) -> Option<Position> {
        let axes = &place[..self.heaps.len().min(2)];
        let allowed = axes.iter().all(|&size| size >= self.rules.shape().smallest);
        let sizes = Position::joined(&[axes, self.slice()]);
        // A start would move coins that share a square, and a map must leave that cell empty.
        let position = match self.rules.shape().state.initial() {
            [] => sizes,
            _ => self.rules.start(&sizes),
        };
        (allowed && self.rules.validate(&position).is_ok()).then_some(position)
    }

    pub fn set_layer(&mut self, layer: Layer) {
        if self.has_grundy() && layer != Layer::Surplus {
            self.layer = layer;
            self.keep_in_range();
        }
    }

    pub fn set_heap(&mut self, heap: usize, size: u64) {
        if let Some(old) = self.heaps.get_mut(heap) {
            *old = size;
            self.keep_in_range();
        }
    }

    pub fn set_cursor(&mut self, place: Coordinates) {
        self.set_heap(0, place[0]);
        self.set_heap(1, place[1]);
    }

    pub fn set_heap_count(&mut self, count: usize) {
        if self.rules.heap_counts().contains(&count) {
            let next = self.heaps.last().map_or(1, |last| last + 1);
            self.heaps.resize(count, next);
            self.keep_in_range();
        }
    }

    fn keep_in_range(&mut self) {
        let (least, most) = self.sizes().into_inner();
        for size in &mut self.heaps {
            *size = (*size).min(most).max(least);
        }
    }
}
