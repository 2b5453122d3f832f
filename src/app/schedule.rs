//! The steps of a frame.

use bevy::prelude::*;

/// The first four run in `PreUpdate`, so that the states they set are in force for the rest,
/// which run in `Update`. The egui pass draws after them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Take in what the platform sent.
    Receive,
    /// Let the time since the last frame pass.
    Tick,
    /// Devices say what the player means.
    ReadDevices,
    /// The screen on show turns that into an action, which is carried out at once.
    Resolve,
    /// A run chooses what comes next.
    Proceed,
    /// Write the player's changes, before any verdict is shown that a crash could lose.
    Save,
    /// Work out the new screen, if anything on it may have changed.
    Describe,
    /// Hand the screen and any effects to the platform.
    Publish,
}

pub(super) fn plugin(app: &mut App) {
    use FrameStep::*;
    app.configure_sets(PreUpdate, (Receive, Tick, ReadDevices, Resolve).chain());
    app.configure_sets(Update, (Proceed, Save, Describe, Publish).chain());
}
