//! The drill: questions, the ladder of levels, and the judgement that moves a player along it.

mod aim;
mod ask;
mod challenge;
pub mod daily;
mod examiner;
mod kinds;
mod ladder;
mod nim;
mod placement;
mod question;
mod settings;
mod standing;
mod trap;
mod variant;

pub use aim::Aim;
pub use ask::{describe_level, next_question, question_for, question_with_trap, top_level};
pub use challenge::{Attempt, Challenge};
pub use kinds::Kind;
pub use ladder::Rung;
pub use nim::traps::{lures, trap_of_move};
pub use placement::Placement;
pub use question::{Answer, Offer, Purpose, Question, Reply};
pub use settings::{Feedback, Settings, TimePressure};
pub use standing::{Judgement, Outcome, Standing};
pub use trap::Trap;
