//! What Nimsum asks, plays and teaches, as data that knows nothing of screens.

pub mod course;
pub mod drill;
pub mod explain;
pub mod lessons;
pub mod map;
pub mod play;
pub mod sandbox;
pub mod worksheet;
