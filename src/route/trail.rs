//! The way back from the present place to the home screen.

use super::{Overlay, Place, Route};

/// The present route and the places behind it. It holds each depth of each tab at most once.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The places that Back leads through, from the home screen on.
    behind: Vec<Place>,
    here: Route,
}

impl Trail {
    /// The trail of someone who came straight here.
    pub fn to(here: Route) -> Self {
        let parents = std::iter::successors(here.place.parent(), Place::parent);
        let mut behind: Vec<Place> = parents.collect();
        behind.reverse();
        Self { behind, here }
    }

    pub fn here(&self) -> &Route {
        &self.here
    }

    /// Goes on to a route. Coming round to a screen that is on the trail cuts the trail there.
    pub fn go(&mut self, route: Route) {
        let (tab, depth) = route.place.depth();
        let left = std::mem::replace(&mut self.here, route);
        self.behind.push(left.place);
        let replaced = |place: &Place| place.tab() == tab && place.depth().1 >= depth;
        if let Some(index) = self.behind.iter().position(replaced) {
            self.behind.truncate(index);
        }
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.here.overlay = Some(overlay);
    }

    /// Closes the overlay, or goes up one screen if there is one.
    pub fn back(&mut self) {
        if self.here.overlay.take().is_none()
            && let Some(place) = self.behind.pop()
        {
            self.here.place = place;
        }
    }

    /// A link for each step that Back can take and one for here, as a browser's history has them.
    pub fn links(&self) -> Vec<String> {
        let covered = self.here.overlay.map(|_| &self.here.place);
        let behind = self.behind.iter().chain(covered).cloned().map(Route::from);
        let routes = behind.chain([self.here.clone()]);
        routes.map(|route| route.link()).collect()
    }
}
