//! Every integration test, in one binary, because each binary costs a link against Bevy.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod drill;
mod layers;
mod progress;
mod rules;
mod worksheets;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod driver;
#[cfg(feature = "game")]
mod learn;
#[cfg(feature = "game")]
mod outline;
#[cfg(feature = "game")]
mod play;
#[cfg(feature = "game")]
mod presses;
#[cfg(feature = "game")]
mod route;
#[cfg(feature = "game")]
mod train;
#[cfg(feature = "game")]
mod typed;
#[cfg(feature = "game")]
mod variants;
#[cfg(feature = "game")]
mod wandering;
