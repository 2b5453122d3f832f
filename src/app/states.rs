//! The game's modes, as Bevy states.

use bevy::prelude::*;

use crate::route::Tab;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabState(pub Tab);

/// What is open over the tab. A pad may itself be over Settings.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum OverlayState {
    #[default]
    None,
    Settings,
    Lessons,
    Players,
    NumberPad,
    TextPad,
}

/// Whether the window is visible and has the focus.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Presence {
    #[default]
    Here,
    Away,
}

/// The state while an overlay is open or the player is away. It stops the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paused;

impl ComputedStates for Paused {
    type SourceStates = (OverlayState, Presence);

    fn compute(sources: (OverlayState, Presence)) -> Option<Self> {
        (sources != (OverlayState::None, Presence::Here)).then_some(Self)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_state(TabState(Tab::Train))
        .init_state::<OverlayState>()
        .init_state::<Presence>()
        .add_computed_state::<Paused>();
}
