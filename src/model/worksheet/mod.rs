//! Questions for a class: a set that is the same for everyone, its short code and its printed sheet.

mod code;
mod questions;
mod set;
mod sheet;

pub use code::{Code, CodeError};
pub use questions::Questions;
pub use set::{QuestionSet, SetError};
pub use sheet::Sheet;
