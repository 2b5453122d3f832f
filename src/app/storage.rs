//! Loads the players' progress, and saves it whenever it changes.

use bevy::prelude::*;

use super::events::Notify;
use super::notices::Notices;
use super::player::Player;
use super::schedule::FrameStep;
use super::states::Presence;
use crate::profile::save::{Saver, Store};

#[derive(Resource, Deref, DerefMut)]
struct Storage(Saver);

/// Adds the plugin that keeps the player in this store.
pub fn open(store: Store, app: &mut App) {
    let (saver, roster) = Saver::load(store);
    app.insert_resource(Storage(saver))
        .insert_resource(Player(roster))
        .add_systems(OnExit(Presence::Away), refresh)
        .add_systems(Update, save.in_set(FrameStep::Save));
}

/// A player who comes back may have been playing in another window, or freeing the disk.
fn refresh(mut player: ResMut<Player>, mut storage: ResMut<Storage>) {
    storage.refresh(&mut player);
}

fn save(
    mut player: ResMut<Player>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // Not a run condition, which would take this system's own write for the next change.
    if !player.is_changed() {
        return;
    }
    storage.save(&mut player);
    notices.save_fault = storage.fault();
    if let Some(news) = storage.take_news() {
        commands.trigger(Notify(news.to_string()));
    }
}
