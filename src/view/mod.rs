//! A screen as plain data. egui, the focus and the screen-reader mirror all read this one description.

mod action;
mod block;
mod board;
mod control;
mod fields;
mod map;
pub mod outline;
mod scene;
mod screen;
mod text_field;
mod tiling;
mod wrap;

pub use action::*;
pub use block::*;
pub use board::*;
pub use control::*;
pub use fields::*;
pub use map::*;
pub use scene::*;
pub use screen::*;
pub use text_field::*;
pub use tiling::*;
pub use wrap::Wrap;
