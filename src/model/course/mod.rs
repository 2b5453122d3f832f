//! The guided course: short chapters in which the player makes each step.

mod attempt;
mod chapters;
mod judging;
mod progress;

pub use attempt::{Attempt, AttemptAction, Remark, STREAK};
pub use chapters::{CHAPTERS, Chapter, Exercise, Task};
pub use progress::{Bookmark, CourseProgress};
