//! Holds the player's profile, and makes the changes that screens ask for.

use bevy::prelude::*;

use super::calendar::Calendar;
use super::events::{Answered, ChangeProfile};
use crate::profile::Profile;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Player(pub Profile);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Player>()
        .add_observer(record_answer)
        .add_observer(change_profile);
}

fn record_answer(answered: On<Answered>, calendar: Res<Calendar>, mut player: ResMut<Player>) {
    let Answered(answer, daily) = &*answered;
    player.receive(answer, *daily, calendar.now);
}

fn change_profile(change: On<ChangeProfile>, calendar: Res<Calendar>, mut player: ResMut<Player>) {
    player.apply(change.0.clone(), calendar.now);
}
