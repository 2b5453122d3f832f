//! Keeps the page's screen-reader mirror in step with the screen.

use bevy::prelude::*;

use super::{follow_focus, place_controls, show_screen};
use crate::app::input::{Focus, Spot, Spots};
use crate::app::view::Shown;
use crate::app::view::outline::Outline;

/// What the page was last told.
#[derive(Default)]
pub(super) struct Mirrored {
    outline: Outline,
    spots: Spots,
    focus: Option<String>,
}

pub(super) fn update_mirror(
    shown: Res<Shown>,
    spots: Res<Spots>,
    focus: Res<Focus>,
    mut told: Local<Mirrored>,
) {
    let outline = (shown.is_changed().then(|| Outline::of(&shown)))
        .filter(|outline| *outline != told.outline);
    let is_new_screen = outline
        .as_ref()
        .is_some_and(|outline| outline.id != told.outline.id);
    let must_place = outline.is_some() || *spots != told.spots;
    if let Some(outline) = outline {
        show_screen(&serde_json::to_string(&outline).unwrap_or_default());
        told.outline = outline;
    }
    if must_place {
        place_controls(&places(&spots));
        told.spots = spots.clone();
    }
    if is_new_screen || focus.shown() != told.focus.as_deref() {
        follow_focus(focus.shown(), is_new_screen);
        told.focus = focus.shown().map(str::to_owned);
    }
}

/// As JSON: each control's ID, whether it is in view, and its box in CSS pixels.
fn places(spots: &Spots) -> String {
    let place = |spot: &Spot| {
        let area = spots.scrolling.filter(|_| spot.scrolls);
        let in_view = area.is_none_or(|area| area.rect.contains(spot.rect.center()));
        let rect = spot.rect * spots.zoom;
        (
            spot.id.clone(),
            in_view,
            rect.left(),
            rect.top(),
            rect.width(),
            rect.height(),
        )
    };
    let places: Vec<_> = spots.controls.iter().map(place).collect();
    serde_json::to_string(&places).unwrap_or_default()
}
