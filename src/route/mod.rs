//! Every place in the game as one value, which is also its link and its entry in the history.

mod link;
mod place;
mod reading;
mod trail;

pub use place::{Place, Programme, ProgressSection, Tab};
pub use reading::LinkError;
pub use trail::Trail;

use crate::model::lessons::Page;

/// A place, and whatever is open over it.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub place: Place,
    pub overlay: Option<Overlay>,
}

/// What can open over any place, and leaves it as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Settings,
    /// "Who is playing?"
    Players,
    /// A page of a lesson, or else the list of them.
    Lessons(Option<Page>),
}

/// A wish to be somewhere else.
#[derive(Clone, Debug, PartialEq)]
pub enum Navigation {
    /// Goes on to a place, from which Back returns here.
    Go(Place),
    Open(Overlay),
    /// Goes to wherever that tab was left, from which Back leads up to the home screen.
    Switch(Tab),
    /// Closes the overlay, or goes up one screen.
    Back,
}

impl From<Place> for Route {
    fn from(place: Place) -> Self {
        let overlay = None;
        Self { place, overlay }
    }
}

impl From<Place> for Navigation {
    fn from(place: Place) -> Self {
        Self::Go(place)
    }
}

impl From<Overlay> for Navigation {
    fn from(overlay: Overlay) -> Self {
        Self::Open(overlay)
    }
}
