//! Every integration test, in one binary, because each binary costs a link against Bevy.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "game")]
mod app;
mod drill;
mod driver;
mod learn;
mod outline;
mod play;
mod progress;
mod rules;
mod train;
mod variants;
