//! Owns the route: it follows links, Back and Forward, and takes the tabs where they lead.

use bevy::prelude::*;

use super::events::{Act, Navigate, dispatch};
use super::facts::FactSources;
use super::states::TabState;
use super::tabs::AllTabs;
use super::view::{Action, Shown};
use crate::route::{Navigation, Place, Route, Trail};
use crate::screens::common::Outbox;

#[derive(Resource, Deref, DerefMut)]
pub struct Whereabouts(Trail);

impl Whereabouts {
    /// What a browser's history should hold: an entry for each thing that Back can close or leave.
    pub fn history(&self, shown: &Shown) -> Vec<String> {
        let mut links = self.links();
        links.resize(links.len() + shown.dismissals.len(), self.here().link());
        links
    }
}

/// The address of the page that the game is on, which a copied link starts with. A desktop has none.
#[derive(Resource)]
pub struct Site(pub String);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Whereabouts(Trail::to(Place::Home.into())))
        .add_observer(press_link)
        .add_observer(navigate);
}

fn press_link(
    act: On<Act>,
    trail: Res<Whereabouts>,
    site: Option<Res<Site>>,
    mut commands: Commands,
) {
    let mut out = Outbox::default();
    match &act.0 {
        Action::Navigate(navigation) => out.go(navigation.clone()),
        Action::CopyLink(place) => {
            let route = (place.clone()).map_or_else(|| trail.here().clone(), Route::from);
            copy_link(route.link(), site.as_deref(), &mut out);
        }
        _ => {}
    }
    dispatch(out, &mut commands);
}

fn copy_link(link: String, site: Option<&Site>, out: &mut Outbox) {
    let Some(Site(address)) = site else {
        let advice = format!(
            "Copied {link}. Put it after Nimsum’s web address, or give it to nimsum --open."
        );
        return out.copy(link, advice);
    };
    out.copy(
        format!("{address}{link}"),
        "The link is copied, ready to paste.",
    );
}

fn navigate(
    event: On<Navigate>,
    (facts, shown): (FactSources, Res<Shown>),
    mut trail: ResMut<Whereabouts>,
    mut tabs: ResMut<AllTabs>,
    mut next: ResMut<NextState<TabState>>,
    mut commands: Commands,
) {
    let (facts, mut out) = (facts.get(), Outbox::default());
    let (left, depth) = trail.here().place.depth();
    let mut read = |link: &str| {
        let (route, error) = Route::from_link(link);
        if let Some(error) = error {
            out.notify(format!("That link did not work. {error}"));
        }
        route
    };
    let mut is_back = false;
    match &*event {
        Navigate::InGame(Navigation::Go(place)) => trail.go(place.clone().into()),
        Navigate::InGame(Navigation::Open(overlay)) => trail.open(*overlay),
        // A second press on a tab leads to its first screen.
        &Navigate::InGame(Navigation::Switch(tab)) if tab == left && depth > 0 => {
            trail.0 = Trail::to(tab.first_place().into());
        }
        &Navigate::InGame(Navigation::Switch(tab)) => trail.0 = Trail::to(tabs.place(tab).into()),
        Navigate::InGame(Navigation::Back) => {
            trail.back();
            is_back = true;
        }
        Navigate::ToLink(link) => trail.0 = Trail::to(read(link)),
        // Going back, only the count matters: the browser's earlier entries may be out of date.
        Navigate::ToEntry(links) if links.len() <= trail.history(&shown).len() => {
            let kept = links.len().saturating_sub(trail.links().len());
            for dismissal in shown.dismissals.iter().skip(kept).rev() {
                commands.trigger(Act(dismissal.clone()));
            }
            (links.len()..trail.links().len()).for_each(|_| trail.back());
            is_back = true;
        }
        Navigate::ToEntry(links) => {
            trail.0 = Trail::to(Place::Home.into());
            links.iter().for_each(|link| trail.go(read(link)));
        }
    }

    let Route { place, overlay } = trail.here().clone();
    let tab = place.tab();
    // Whatever Back has left is closed, and does not wait in its tab.
    if is_back && tab != left && depth > 0 {
        tabs.open(left.first_place(), &facts, &mut out);
    }
    tabs.open(place, &facts, &mut out);
    // The tab may have got only near the place, or somewhere more exact.
    let place = tabs.place(tab);
    trail.go(Route { place, overlay });
    NextState::set_if_neq(&mut next, TabState(tab));
    dispatch(out, &mut commands);
}
