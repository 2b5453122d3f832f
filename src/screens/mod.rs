//! A state machine for each tab and overlay. Each reads [`Facts`](common::Facts), describes its
//! own screens, and asks for anything else through an [`Outbox`](common::Outbox).

pub mod common;
pub mod learn;
pub mod overlays;
pub mod play;
pub mod progress;
mod tabs;
pub mod train;
pub mod variants;

pub use tabs::{TabAction, Tabs};
