//! Refuses a position of the wrong shape, or past its ruleset's limits.

use super::limits::Largest;
use super::parameter::span;
use super::{Ending, MoveStyle, Position, PositionError, Rules, Shape, total};

impl Rules {
    /// Whether the solver can give this position's Grundy value.
    pub fn has_grundy(&self, position: &Position) -> bool {
        let within = self.within(self.heaps(position), |largest| largest.grundy);
        self.shape().ending == Ending::Normal && within.is_ok()
    }

    /// What a position is made of: `2 heaps, then the number of the turn`.
    pub fn position_format(&self) -> String {
        let Shape { counts, state, .. } = self.shape();
        let noun = if *counts.end() == 1 { "heap" } else { "heaps" };
        format!("{} {noun}{}", span(counts), state.format)
    }

    /// Refuses a position of the wrong shape or past the limit. Play from one that passes only
    /// reaches others that pass.
    pub fn check(&self, position: &Position) -> Result<(), PositionError> {
        let shape = self.shape();
        let heaps = self.heaps(position);
        if !shape.counts.contains(&heaps.len()) {
            return Err(PositionError::WrongLength {
                expected: self.position_format(),
                found: position.len(),
            });
        }
        if let Some(heap) = heaps.iter().position(|&heap| heap < shape.smallest) {
            return Err(PositionError::EmptyHeap(heap));
        }
        self.within(heaps, |largest| largest.stated)?;
        self.validate(position)
    }

    fn within(&self, sizes: &[u64], which: fn(Largest) -> u64) -> Result<(), PositionError> {
        let heaps = sizes.len();
        let limit = which(self.largest(heaps));
        let most_counters = match self.shape().style {
            MoveStyle::Transfer => limit.saturating_mul(heaps as u64),
            MoveStyle::Cut => which(self.largest(1)),
            _ => {
                let too_big = sizes.iter().position(|&size| size > limit);
                return too_big.map_or(Ok(()), |heap| {
                    Err(PositionError::HeapTooBig { heap, limit, heaps })
                });
            }
        };
        if total(sizes).is_none_or(|counters| counters > most_counters) {
            Err(PositionError::TooManyCounters(most_counters))
        } else {
            Ok(())
        }
    }
}
