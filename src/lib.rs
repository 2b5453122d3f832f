//! Nimsum's model and game.
//!
//! This library exists for the `nimsum` binary and its tests. It is not a public interface and
//! changes freely; the command line, its JSON, links, and saved data are what stays stable.
#![doc(hidden)]

#[cfg(feature = "game")]
pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod model;
pub mod profile;
pub mod route;
pub mod rules;
pub mod screens;
pub mod view;
pub mod words;
