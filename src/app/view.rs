//! The view's types, as the app draws and works them.

pub use crate::view::*;
