//! Describes the screen afresh, from the back to the front, whenever anything on it may have changed.

use bevy::prelude::*;

use super::facts::FactSources;
use super::navigation::Whereabouts;
use super::notices::{Notices, describe_notices};
use super::overlays::{DescribeOverlay, Overlays};
use super::schedule::FrameStep;
use super::states::{Presence, TabState};
use super::tabs::AllTabs;
use super::view::{AnyAction, Screen, Shown, Wrap};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Shown(Screen::new("", "")));
    app.configure_sets(Update, FrameStep::Describe.run_if(is_out_of_date));
    app.configure_sets(Update, DescribeOverlay.in_set(FrameStep::Describe));
    let around = (
        describe_tab.before(DescribeOverlay),
        describe_notices.after(DescribeOverlay),
    );
    app.add_systems(Update, around.in_set(FrameStep::Describe));
}

fn is_out_of_date(
    facts: FactSources,
    tabs: Res<AllTabs>,
    trail: Res<Whereabouts>,
    overlays: Res<Overlays>,
    notices: Res<Notices>,
    presence: Res<State<Presence>>,
) -> bool {
    facts.is_changed()
        || tabs.is_changed()
        || trail.is_changed()
        || overlays.is_changed()
        || notices.is_changed()
        || presence.is_changed()
}

fn describe_tab(
    facts: FactSources,
    tab: Res<State<TabState>>,
    tabs: Res<AllTabs>,
    mut shown: ResMut<Shown>,
) {
    shown.0 = tabs.screen(tab.get().0, &facts.get()).wrap(AnyAction::Tab);
}
