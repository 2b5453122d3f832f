//! What opens over any tab: Settings, the lessons, and the pads for numbers and text.

pub mod chooser;
pub mod keypad;
pub mod lessons;
mod letter_keys;
mod preferences;
pub mod settings;
pub mod text_pad;
mod typed_line;
