//! Pictures of a ruleset's lost positions and Grundy values.

mod cells;
mod curve;
mod plan;
mod sequence;
mod spreadsheet;
mod survey;
mod viewport;

pub use cells::{Cell, Cells, Coordinates};
pub use curve::Curve;
pub use plan::{Layer, Plan};
pub use sequence::GrundySequence;
pub use spreadsheet::spreadsheet;
pub use survey::Survey;
pub use viewport::{Gesture, Viewport};
