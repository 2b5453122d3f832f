//! What the plugins say to each other.
//!
//! Events are observed at once, so one action has had all its consequences before the next begins.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::view::Action;
use crate::model::drill::{Answer, Judgement};
use crate::profile::Change;
use crate::profile::roster::RosterChange;
use crate::route::Navigation;
use crate::screens::common::{Effect, LevelChange, Outbox, Request};

/// A control was pressed, or a wait is over.
#[derive(Event, Debug)]
pub struct Act(pub Action);

/// An answer was submitted. The date is that of the daily ten that it belongs to, if any.
#[derive(Event)]
pub struct Answered(pub Answer, pub Option<NaiveDate>);

#[derive(Event)]
pub struct Judged(pub Judgement);

#[derive(Event)]
pub struct ChangeProfile(pub Change);

#[derive(Event)]
pub struct ChangeRoster(pub RosterChange);

#[derive(Event)]
pub struct ChangeLevel(pub LevelChange);

#[derive(Event, Debug)]
pub enum Navigate {
    InGame(Navigation),
    /// A link was followed from outside.
    ToLink(String),
    /// The browser has gone to an entry of its history, which these links lead up to and end with.
    ToEntry(Vec<String>),
}

/// News for the player, which stays until it is dismissed.
#[derive(Event)]
pub struct Notify(pub String);

/// A notice about the screen on show, which goes when that screen does.
#[derive(Event)]
pub struct Remark(pub String);

/// An effect for the platform, which carries it out at the end of the frame.
#[derive(Message, Deref)]
pub struct Perform(pub Effect);

/// Passes each of a screen's requests to the plugin that sees to it.
pub fn dispatch(outbox: Outbox, commands: &mut Commands) {
    for request in outbox.0 {
        match request {
            Request::Answer(answer, daily) => commands.trigger(Answered(answer, daily)),
            Request::Change(change) => commands.trigger(ChangeProfile(change)),
            Request::Roster(change) => commands.trigger(ChangeRoster(change)),
            Request::Level(change) => commands.trigger(ChangeLevel(change)),
            Request::Navigate(navigation) => commands.trigger(Navigate::InGame(navigation)),
            Request::Notify(text) => commands.trigger(Remark(text)),
            Request::Effect(effect) => _ = commands.write_message(Perform(effect)),
        }
    }
}
