//! The Train tab, played through its screens.

mod aimed;
mod challenges;
mod class_set;
mod clock;
mod daily;
mod freehand;
mod held_back;
mod ladder;
mod opening;
mod placement;
pub mod player;
mod plugins;
mod practice;
mod settings;
mod variants;
