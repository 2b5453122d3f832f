//! Saving, the coach, practice, export and the Progress tab.

#[cfg(feature = "game")]
mod aiming;
mod coach;
mod coach_on_heaps;
#[cfg(feature = "game")]
mod days;
#[cfg(feature = "game")]
mod durability;
mod export;
mod faults;
mod fixtures;
mod joining;
#[cfg(feature = "game")]
mod players;
mod practice;
mod processes;
pub mod pupil;
mod roster;
mod saving;
#[cfg(feature = "game")]
mod tab;
mod windows;
