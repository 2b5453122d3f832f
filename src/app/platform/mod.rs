//! What differs between a desktop and a browser, and the inbox through which either reaches the game.
//!
//! A host supplies `prepare` (before the engine starts), `window`, `graphics` and `plugin`. Its plugin
//! carries out [`Effect`](crate::screens::common::Effect)s, shows the screen to screen readers, reports
//! presence and gamepads, and wakes the game when [`NextFrame`](super::pacing::NextFrame) says to.

#[cfg(not(target_family = "wasm"))]
pub mod native;
mod outcome;
#[cfg(target_family = "wasm")]
pub mod web;

use std::sync::{Arc, Mutex, PoisonError};

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
#[cfg(not(target_family = "wasm"))]
pub(super) use native as host;
pub use outcome::Outcome;
#[cfg(target_family = "wasm")]
pub(super) use web as host;

use super::events::{Act, Navigate, Perform};
use super::facts::Machine;
use super::input::{Device, Intent, Intents, PadEvent};
use super::presence::PresenceChanged;
use super::schedule::FrameStep;
use super::states::Presence;
use super::view::{Action, AnyAction, Edit};
use crate::profile::Scheme;
use crate::screens::TabAction;
use crate::screens::common::{Equipment, SaveRisk};
use crate::screens::progress::ProgressAction;

/// Something that happened outside Bevy's own input.
#[derive(Debug)]
pub enum Outside {
    Navigate(Navigate),
    Outcome(Outcome),
    /// The file that the player chose, or why it could not be read.
    File(Result<Vec<u8>, String>),
    Intent(Device, Intent),
    /// All that is in the host's own text input. It cannot tell which device put it there.
    Typed(String),
    Pad(PadEvent),
    Presence(Presence),
    ReducesMotion(bool),
    Scheme(Scheme),
    Missing(Equipment),
    SaveAtRisk(Option<SaveRisk>),
    /// Which hints to show before the first input.
    LikelyDevice(Device),
}

/// Takes events from any thread or callback, and wakes the game for them.
#[derive(Resource, Clone)]
pub struct Inbox {
    events: Arc<Mutex<Vec<(Instant, Outside)>>>,
    waker: Arc<dyn Fn() + Send + Sync>,
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        let proxy = world
            .get_resource::<EventLoopProxyWrapper>()
            .map(|proxy| (**proxy).clone());
        let wake = move || {
            // Sending fails only once the loop has ended, when there is nothing left to wake.
            let _ = proxy
                .as_ref()
                .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        };
        Self {
            events: default(),
            waker: Arc::new(wake),
        }
    }
}

impl Inbox {
    pub fn post(&self, event: Outside) {
        self.events
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push((Instant::now(), event));
        self.wake();
    }

    pub fn wake(&self) {
        (self.waker)();
    }

    fn take(&self) -> Vec<(Instant, Outside)> {
        std::mem::take(&mut self.events.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<Machine>()
        .add_message::<Perform>()
        .add_systems(PreUpdate, sort_inbox.in_set(FrameStep::Receive));
}

fn sort_inbox(
    inbox: Res<Inbox>,
    mut machine: ResMut<Machine>,
    mut intents: ResMut<Intents>,
    mut commands: Commands,
) {
    for (at, event) in inbox.take() {
        match event {
            Outside::Navigate(navigate) => commands.trigger(navigate),
            Outside::Outcome(outcome) => outcome.tell(&mut commands),
            Outside::File(file) => {
                let opened = TabAction::Progress(ProgressAction::FileOpened(file));
                commands.trigger(Act(Action::Own(AnyAction::Tab(opened))));
            }
            Outside::Intent(device, intent) => intents.push(device, intent),
            Outside::Typed(text) => intents.push(machine.device, Intent::Edit(Edit::Replace(text))),
            Outside::Pad(event) => _ = commands.write_message(event),
            Outside::Presence(now) => _ = commands.write_message(PresenceChanged(now, at)),
            Outside::ReducesMotion(reduces) => machine.reduces_motion = Some(reduces),
            Outside::Scheme(scheme) => machine.scheme = Some(scheme),
            Outside::Missing(equipment) => {
                log::warn!("{equipment}");
                machine.missing.push(equipment);
            }
            Outside::SaveAtRisk(risk) => machine.save_at_risk = risk,
            Outside::LikelyDevice(likely) => machine.device = likely,
        }
    }
}
