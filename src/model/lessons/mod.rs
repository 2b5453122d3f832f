//! The lessons: their text, and the examples in it.

mod aims;
mod example;
mod text;

pub use example::{Claim, Example};
pub use text::{Lesson, Page, Passage, Section, lessons};
