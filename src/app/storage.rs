//! Loads the player's progress, and saves it whenever it changes.

use bevy::prelude::*;

use super::Step;
use super::model::Game;
use crate::profile::save::{Saver, Store};
use crate::session::{Context, Session};

#[derive(Resource, Deref, DerefMut)]
struct Storage(Saver);

pub fn load(store: Store, app: &mut App) {
    let (saver, profile) = Saver::load(store);
    let now = chrono::Local::now().fixed_offset();
    let cx = Context::new(profile, now.timestamp_micros().unsigned_abs(), now);
    app.insert_resource(Game(Session::new(cx)));
    app.insert_resource(Storage(saver));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        save.in_set(Step::Save).run_if(resource_changed::<Game>),
    );
}

fn save(mut game: ResMut<Game>, mut storage: ResMut<Storage>, mut was_away: Local<bool>) {
    let cx = &mut game.cx;
    // A player who comes back may have been playing in another window, or freeing the disk.
    if *was_away && cx.attending {
        storage.refresh(&mut cx.profile);
    } else {
        storage.save(&mut cx.profile);
    }
    *was_away = !cx.attending;
    cx.save_fault = storage.fault();
    if let Some(news) = storage.take_news() {
        cx.notify(news.to_string());
    }
}
