//! Gathers what screens may read from the resources that own it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::calendar::Calendar;
use super::clock::Clock;
use super::player::Player;
use super::states::Paused;
use crate::screens::common::{Environment, Facts};

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Machine(pub Environment);

#[derive(SystemParam)]
pub struct FactSources<'w> {
    player: Res<'w, Player>,
    machine: Res<'w, Machine>,
    calendar: Res<'w, Calendar>,
    clock: Option<Res<'w, Clock>>,
    paused: Option<Res<'w, State<Paused>>>,
    time: Res<'w, Time<Real>>,
}

impl FactSources<'_> {
    pub fn get(&self) -> Facts<'_> {
        Facts {
            profile: &self.player,
            roster: &self.player,
            environment: &self.machine,
            now: self.calendar.now,
            paused: self.paused.is_some(),
            timed: self.clock.as_ref().and_then(|clock| clock.reading()),
            frame_time: self.time.delta(),
        }
    }

    pub fn is_changed(&self) -> bool {
        self.player.is_changed()
            || self.machine.is_changed()
            || self.calendar.is_changed()
            || self.clock.as_ref().is_some_and(Res::is_changed)
    }
}
