//! The Bevy side: devices in, pictures and sounds out. The truth lives in [`crate::session`].

mod adaptive;
pub mod clock;
pub mod draw;
pub mod input;
pub mod model;
pub mod pacing;
pub mod platform;
mod sound;
pub mod storage;
pub mod table;
mod ui;
pub mod view;
mod window;

use bevy::prelude::*;

pub use window::{app, engine};

/// The steps of a frame, in order. The egui pass draws after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Take in what the platform sent.
    Receive,
    Tick,
    /// Devices say what the player means.
    ReadDevices,
    /// The screen turns that into actions.
    Resolve,
    Apply,
    Adapt,
    /// Before describing, so that no verdict is shown that a crash could lose.
    Save,
    Describe,
    /// Hand the new screen and the effects to the platform.
    Publish,
}

/// The whole game, less the window and the platform, so that tests can run it headless.
/// It needs a [`model::Game`], which [`storage::load`] supplies.
pub fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (
            Receive,
            Tick,
            ReadDevices,
            Resolve,
            Apply,
            Adapt,
            Save,
            Describe,
            Publish,
        )
            .chain(),
    );
    app.add_plugins((
        platform::plugin,
        clock::plugin,
        input::plugin,
        model::plugin,
        adaptive::plugin,
        storage::plugin,
        draw::plugin,
        ui::plugin,
        table::plugin,
        pacing::plugin,
    ));
}
