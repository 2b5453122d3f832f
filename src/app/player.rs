//! Holds the players, and makes the changes that screens ask for.

use bevy::prelude::*;

use super::calendar::Calendar;
use super::events::{Answered, ChangeProfile, ChangeRoster};
use crate::profile::Roster;

/// Everyone on the device, through whom the present player's profile is reached.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Player(pub Roster);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Player>()
        .add_observer(record_answer)
        .add_observer(change_profile)
        .add_observer(change_roster)
        .add_systems(Startup, expire);
}

fn record_answer(answered: On<Answered>, calendar: Res<Calendar>, mut player: ResMut<Player>) {
    let Answered(answer, daily) = &*answered;
    player.receive(answer, *daily, calendar.now);
    player.expire(calendar.now);
}

fn change_profile(change: On<ChangeProfile>, calendar: Res<Calendar>, mut player: ResMut<Player>) {
    player.apply(change.0.clone(), calendar.now);
}

fn change_roster(change: On<ChangeRoster>, calendar: Res<Calendar>, mut player: ResMut<Player>) {
    player.change(change.0.clone(), calendar.now);
}

fn expire(calendar: Res<Calendar>, mut player: ResMut<Player>) {
    player.expire(calendar.now);
}
