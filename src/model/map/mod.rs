//! Pictures of a ruleset's lost positions and Grundy values.

mod cells;
mod curve;
mod spreadsheet;
mod plan;
mod sequence;
mod survey;
mod viewport;

pub use cells::{Cell, Cells, Coordinates};
pub use plan::{Layer, Plan};
pub use sequence::GrundySequence;
pub use survey::Survey;
pub use viewport::{Gesture, Viewport};
pub use curve::Curve;
pub use spreadsheet::spreadsheet;
