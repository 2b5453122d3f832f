//! The second course, from won and lost to Grundy numbers and sums.

mod attempt;
mod chapters;
mod judging;

pub use attempt::{Attempt, AttemptAction, Cell};
pub use chapters::{Aid, CHAPTERS, Page, Task};
