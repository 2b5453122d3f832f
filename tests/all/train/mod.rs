//! The Train tab, played through its screens.

mod aimed;
mod clock;
mod daily;
mod freehand;
mod held_back;
mod ladder;
pub mod player;
mod plugins;
mod practice;
mod settings;
mod variants;
