//! What opens over any tab: Settings, the lessons and the number pad.

pub mod chooser;
pub mod keypad;
pub mod lessons;
mod preferences;
pub mod settings;
