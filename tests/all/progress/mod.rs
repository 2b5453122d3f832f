//! Saving, the coach, practice, export and the Progress tab.

mod coach;
#[cfg(feature = "game")]
mod durability;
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
