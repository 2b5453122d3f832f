//! Pictures of a ruleset's lost positions and Grundy values.

mod cells;
mod plan;
mod survey;
mod viewport;

pub use cells::{Cell, Cells, Coordinates};
pub use plan::{Layer, Plan};
pub use survey::Survey;
pub use viewport::{Gesture, Viewport};
