//! The guided courses: short chapters in which the player makes each step. The first is on Nim.

mod attempt;
mod chapters;
pub mod grundy;
mod judging;
mod progress;
mod syllabus;

pub use attempt::{Attempt, AttemptAction, Remark, STREAK};
pub use chapters::{CHAPTERS, Exercise, Task};
pub use progress::CourseProgress;
pub use syllabus::{Bookmark, Chapter, Heading, Syllabus, headings};
