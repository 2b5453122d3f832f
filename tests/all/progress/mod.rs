//! Saving, the coach, practice, export and the Progress tab.

mod coach;
mod export;
mod faults;
mod fixtures;
mod practice;
mod processes;
mod pupil;
mod saving;
#[cfg(feature = "game")]
mod tab;
mod windows;
