//! Refuses a position of the wrong shape, or past its ruleset's limits.

use super::limits::Largest;
use super::parameter::span;
use super::{Bound, Ending, Position, PositionError, Rules, Shape, total};

/// The most heaps at the start of a game. More cannot be told apart on a phone.
pub const MOST_HEAPS_PLAYED: usize = 10;

impl Rules {
    /// Whether the solver can give this position's Grundy value.
    pub fn has_grundy(&self, position: &Position) -> bool {
        let within = self.within(&self.sizes(position), |largest| largest.grundy);
        self.shape().ending == Ending::Normal && within.is_ok()
    }

    /// What a position is made of: `2 heaps, then the number of the turn`.
    pub fn position_format(&self) -> String {
        let Shape {
            counts,
            state,
            style,
            ..
        } = self.shape();
        let plural = if *counts.end() == 1 { "" } else { "s" };
        let usual = || format!("{} {}{plural}{}", span(counts), style.noun(), state.format);
        self.format().unwrap_or_else(usual)
    }

    /// Refuses a position of the wrong shape or past the limit. Play from one that fits the table
    /// only reaches others that pass.
    pub fn check(&self, position: &Position) -> Result<(), PositionError> {
        let (shape, sizes) = (self.shape(), self.sizes(position));
        if !shape.counts.contains(&sizes.len()) {
            return Err(PositionError::WrongLength {
                expected: self.position_format(),
                found: position.len(),
            });
        }
        if let Some(heap) = sizes.iter().position(|&heap| heap < shape.smallest) {
            return Err(PositionError::EmptyHeap(shape.style.noun(), heap));
        }
        // Sizes that are worked out from a position mean nothing until it is known to be one.
        if !shape.style.has_amounts() {
            self.validate(position)?;
        }
        self.within(&sizes, |largest| largest.stated)?;
        self.validate(position)
    }

    /// The same for a part of a sum, whose Grundy value and every move may be needed.
    pub(super) fn check_part(&self, position: &Position) -> Result<(), PositionError> {
        self.check(position)?;
        self.within(&self.sizes(position), |largest| largest.part)
    }

    /// The same for the start of a game on the table.
    pub fn check_playable(&self, position: &Position) -> Result<(), PositionError> {
        self.check(position)?;
        self.fits_table(position)?;
        let Shape { style, graph, .. } = self.shape();
        // A graph spreads its heaps over the whole table.
        let in_rows = style.has_amounts() && graph.is_none();
        match in_rows && self.heaps(position).len() > MOST_HEAPS_PLAYED {
            true => Err(PositionError::NoRoom(format!(
                "{MOST_HEAPS_PLAYED} {}s",
                style.noun()
            ))),
            false => Ok(()),
        }
    }

    fn within(&self, sizes: &[u64], which: fn(Largest) -> u64) -> Result<(), PositionError> {
        let (heaps, noun) = (sizes.len(), self.shape().style.noun());
        let limit = which(self.largest(heaps));
        let most_counters = match self.shape().bound {
            Bound::Average => limit.saturating_mul(heaps as u64),
            Bound::Total => which(self.largest(1)),
            Bound::Product => {
                let most = which(self.largest(1));
                let product = sizes.iter().copied().try_fold(1, u64::checked_mul);
                let fits = product.is_some_and(|product| product <= most);
                return fits.then_some(()).ok_or(PositionError::ProductTooBig(most));
            }
            Bound::EachHeap => {
                let too_big = sizes.iter().position(|&size| size > limit);
                return too_big.map_or(Ok(()), |heap| {
                    Err(PositionError::HeapTooBig {
                        noun,
                        heap,
                        limit,
                        heaps,
                    })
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
