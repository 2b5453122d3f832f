//! The stage as a picture of a ruleset’s lost positions.

use super::{Control, Setter, StageId};
use crate::model::map::{Cells, Coordinates, Gesture, Layer, Viewport};
use crate::words::{and_list, number};

/// How many lost positions are read out.
const MOST_SPOKEN: usize = 12;

/// Heap A runs to the right and heap B upwards.
#[derive(Clone, Debug)]
pub struct Map<A> {
    /// The map's identity. While it stays the same, cells are only ever added.
    pub id: StageId,
    pub cells: Cells,
    /// More cells are on their way.
    pub growing: bool,
    pub layer: Layer,
    pub viewport: Viewport,
    pub cursor: Coordinates,
    /// The arrows move the cursor, not the focus.
    pub steering: bool,
    /// The lost positions lie along the lines of slope φ and 1/φ.
    pub golden_rays: bool,
    pub work: Option<Work>,
    pub control: Control<A>,
    /// Sent on a tap.
    pub pick: Setter<A, Coordinates>,
    pub gesture: Setter<A, Gesture>,
}

/// The view is not yet filled.
#[derive(Clone, Debug)]
pub struct Work {
    pub label: String,
    /// How much is done, from 0 to 1.
    pub fraction: f32,
}

impl<A> Map<A> {
    pub fn controls(&self) -> Vec<&Control<A>> {
        vec![&self.control]
    }

    /// What a screen reader says in place of the picture.
    pub fn spoken(&self) -> String {
        let strip = self.cells.is_strip();
        let name = |[a, b]: Coordinates| match strip {
            true => number(a),
            false => format!("({a}, {b})"),
        };
        // The corner is enough to start a pattern, and is quick to look through.
        let corner = self.cells.within(if strip { u64::MAX } else { 32 });
        let lost = corner.filter(|&(_, cell)| cell.is_lost());
        let lost: Vec<String> = lost.take(MOST_SPOKEN).map(|(at, _)| name(at)).collect();
        let shape = match strip {
            true => "A strip of the heap’s sizes",
            false => "A grid of heap A against heap B",
        };
        match lost.is_empty() {
            true => shape.to_owned(),
            false => format!("{shape}. The first lost positions are {}", and_list(lost)),
        }
    }
}
