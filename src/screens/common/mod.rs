//! What the tabs and the overlays share: what they read, how they ask, and parts of screens.

pub mod demo;
mod effect;
pub mod entry;
mod environment;
mod facts;
pub mod goal;
pub mod kept;
pub mod marks;
pub mod parameters;
pub mod path;
pub mod reading;
mod request;
mod squares;
pub mod table;
pub mod working;

pub use effect::*;
pub use environment::*;
pub use facts::Facts;
pub use request::{LevelChange, Outbox, Request};

use crate::model::drill::Trap;
use crate::model::lessons::Page;
use crate::route::Overlay;
use crate::view::{Action, Control, Icon, Key};

/// Opens the lessons over the screen. It goes in the bar.
pub fn lessons_button<A>() -> Control<A> {
    let lessons = Control::link("lessons", "Lessons", Overlay::Lessons(None));
    lessons.icon(Icon::Help).key(Key::Letter('l'))
}

/// The page about a trap, over the screen.
pub fn lesson_about(trap: Trap) -> Overlay {
    Overlay::Lessons(Page::of_trap(trap))
}

pub fn copy_link<A>() -> Control<A> {
    Control::doing("copy-link", "Copy link", Action::CopyLink(None)).quiet()
}
