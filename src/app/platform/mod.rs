//! What differs between a desktop and a browser, and the inbox through which either reaches the game.
//!
//! A host supplies `prepare` (before the engine starts), `window` and `plugin`. Its plugin carries
//! out [`Effect`](crate::session::Effect)s, shows the screen to screen readers, reports attention
//! and gamepads, and wakes the game when [`NextFrame`](super::pacing::NextFrame) says to.

#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
pub mod web;

use std::sync::{Arc, Mutex, PoisonError};

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
#[cfg(not(target_family = "wasm"))]
pub(super) use native as host;
#[cfg(target_family = "wasm")]
pub(super) use web as host;

use super::Step;
use super::clock::Attention;
use super::input::{Device, Intent, Intents, PadEvent};
use super::model::Game;
use crate::session::{Action, Equipment};

/// Something that happened outside Bevy's own input.
#[derive(Debug)]
pub enum Outside {
    Action(Action),
    Intent(Device, Intent),
    Pad(PadEvent),
    /// Whether the window is visible and has the focus.
    Attention(bool),
    ReducesMotion(bool),
    Missing(Equipment),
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
        .add_systems(Update, sort_inbox.in_set(Step::Receive));
}

fn sort_inbox(
    inbox: Res<Inbox>,
    mut game: ResMut<Game>,
    mut device: ResMut<Device>,
    mut intents: ResMut<Intents>,
    mut actions: MessageWriter<Action>,
    mut pads: MessageWriter<PadEvent>,
    mut attention: MessageWriter<Attention>,
) {
    for (at, event) in inbox.take() {
        match event {
            Outside::Action(action) => _ = actions.write(action),
            Outside::Intent(device, intent) => intents.push(device, intent),
            Outside::Pad(event) => _ = pads.write(event),
            Outside::Attention(attending) => _ = attention.write(Attention { attending, at }),
            Outside::ReducesMotion(reduces) => game.cx.system_reduces_motion = Some(reduces),
            Outside::Missing(equipment) => {
                log::warn!("{equipment}");
                game.cx.missing.push(equipment);
            }
            Outside::LikelyDevice(likely) => *device = likely,
        }
    }
}
