//! The steps of a frame.

use bevy::prelude::*;

use super::events::Act;

/// The first five run in `PreUpdate`, so that the states they set are in force for the rest,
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
    /// The screen's wait may end. It comes second, so that work done in slices cannot shut out the player.
    Wait,
    /// A run chooses what comes next.
    Proceed,
    /// Write the player's changes, before any verdict is shown that a crash could lose.
    Save,
    /// Work out the new screen, if anything on it may have changed.
    Describe,
    /// Hand the screen and any effects to the platform.
    Publish,
}

/// Whether this frame has had its action. Another would go by a screen that is no longer true.
#[derive(Resource, Default)]
pub struct Acted(pub bool);

pub(super) fn plugin(app: &mut App) {
    use FrameStep::*;
    app.init_resource::<Acted>()
        .add_observer(|_: On<Act>, mut acted: ResMut<Acted>| acted.0 = true)
        .add_systems(First, |mut acted: ResMut<Acted>| acted.0 = false);
    app.configure_sets(
        PreUpdate,
        (Receive, Tick, ReadDevices, Resolve, Wait).chain(),
    );
    app.configure_sets(Update, (Proceed, Save, Describe, Publish).chain());
}
