//! What is saved about each player, and what can be learnt from it.

mod attendance;
mod change;
pub mod coach;
mod daily;
mod decision;
pub mod export;
mod game_slips;
mod games;
mod history;
mod join;
mod merge;
mod mistakes;
mod packed;
mod past_answer;
mod path;
mod player;
pub mod preferences;
pub mod records;
pub mod roster;
pub mod save;
mod shared;
pub mod spreadsheet;
mod timed;
mod totals;

pub use attendance::Attendance;
pub use change::Change;
pub use daily::DailyTen;
pub use games::{GameResult, GameTally, Score};
pub use history::History;
pub use mistakes::Practice;
pub use past_answer::PastAnswer;
pub use player::Profile;
pub use preferences::{Preferences, Scheme};
pub use roster::Roster;
pub use timed::Timed;
pub use totals::{Day, Tally, Totals};

/// The format of the save and of the export. Raise it whenever an older release would misread
/// or drop anything, and add fixtures for the new version beside the old ones.
pub const VERSION: u64 = 2;

/// The player's wall clock, which may jump either way.
pub type Time = chrono::DateTime<chrono::FixedOffset>;
