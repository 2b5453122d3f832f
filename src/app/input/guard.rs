//! Keeps a press from landing on something that the player has not had time to see.
//!
//! For a moment, whatever has just appeared takes no press from the key, button or pointer that
//! brought it up, and none at all if it came by itself. Any other key works at once, and so does a
//! button that stays as it was, so a quick player is not held up.

use std::time::Duration;

use bevy::prelude::*;

use super::{Device, Intent};
use crate::app::pacing::NextFrame;
use crate::app::schedule::{Acted, FrameStep};
use crate::app::view::{Control, Key, Screen, Shown, Style};

/// Longer than the gap in a double tap, and about as long as it takes to react to a new screen.
const MOMENT: Duration = Duration::from_millis(300);

/// What a press is made with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finger {
    Key(Key),
    Confirm,
    /// A mouse, a touch or a screen reader, each of which presses one thing at a time.
    Pointer(Device),
}

impl Finger {
    pub fn of(device: Device, intent: &Intent) -> Option<Self> {
        match intent {
            Intent::Key(key) => Some(Self::Key(*key)),
            Intent::Confirm => Some(Self::Confirm),
            Intent::Press(_) => Some(Self::Pointer(device)),
            _ => None,
        }
    }
}

/// Something that a press can do, told apart as the player would tell it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Offer {
    /// A control's ID, label and key.
    Control(String, String, Option<Key>),
    /// The further thing that Enter does on the control with this ID.
    Confirm(String),
    /// A shortcut that has no control.
    Shortcut(Key),
}

impl Offer {
    pub fn of(control: &Control) -> Self {
        // A key of the letter pad is the same key once it has dropped its capital.
        Self::Control(
            control.id.clone(),
            control.label.to_lowercase(),
            control.key,
        )
    }

    /// The tabs are left out, since they are the same on every screen that has them.
    fn all_on(screen: &Screen) -> Vec<Self> {
        let mut controls = screen.controls();
        controls.retain(|control| control.style != Style::Tab);
        let confirming = controls.iter().filter(|control| control.confirm.is_some());
        (controls.iter().map(|control| Self::of(control)))
            .chain(confirming.map(|control| Self::Confirm(control.id.clone())))
            .chain(screen.keys.iter().map(|&(key, _)| Self::Shortcut(key)))
            .collect()
    }
}

/// Offers that have just appeared.
struct Fresh {
    offers: Vec<Offer>,
    /// What brought them up, or `None` if they came by themselves.
    finger: Option<Finger>,
    /// Set in the frame after they were drawn, so that a slow frame does not use up the moment.
    until: Option<Duration>,
}

#[derive(Clone, Copy, Default)]
enum Cause {
    /// The clock, or the end of a wait.
    #[default]
    Time,
    Press(Finger),
    /// An arrow or a drag, which is never doubled by mistake.
    Movement,
}

#[derive(Resource, Default)]
pub struct PressGuard {
    front: String,
    on_show: Vec<Offer>,
    fresh: Vec<Fresh>,
    /// Why this frame's action was taken.
    cause: Cause,
}

impl PressGuard {
    /// Takes it that the player has seen all that is on show.
    pub fn lift(&mut self) {
        self.fresh.clear();
    }

    pub(super) fn allows(&self, finger: Option<Finger>, offer: &Offer) -> bool {
        let guards = |fresh: &&Fresh| fresh.finger.is_none_or(|cause| Some(cause) == finger);
        let mut guarded = self.fresh.iter().filter(guards);
        finger.is_none() || !guarded.any(|fresh| fresh.offers.contains(offer))
    }

    /// The player has acted, so their next press is no double of the one before this.
    pub(super) fn note_action(&mut self, finger: Option<Finger>) {
        self.fresh.retain(|fresh| fresh.finger.is_none());
        self.cause = finger.map_or(Cause::Movement, Cause::Press);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressGuard>()
        .add_systems(PreUpdate, age_offers.in_set(FrameStep::Tick))
        .add_systems(Update, note_offers.in_set(FrameStep::Publish));
}

fn age_offers(time: Res<Time<Real>>, mut guard: ResMut<PressGuard>) {
    let now = time.elapsed();
    guard.cause = Cause::Time;
    (guard.fresh).retain_mut(|fresh| now < *fresh.until.get_or_insert(now + MOMENT));
}

fn note_offers(
    shown: Res<Shown>,
    acted: Res<Acted>,
    mut guard: ResMut<PressGuard>,
    mut next: ResMut<NextFrame>,
) {
    if !shown.is_changed() {
        return;
    }
    let mut offers = Offer::all_on(&shown);
    let before = std::mem::replace(&mut guard.on_show, offers.clone());
    if guard.front == shown.front_id() {
        offers.retain(|offer| !before.contains(offer));
    }
    shown.front_id().clone_into(&mut guard.front);
    let finger = match guard.cause {
        _ if !acted.0 || offers.is_empty() => return,
        Cause::Movement => return,
        Cause::Time => None,
        Cause::Press(finger) => Some(finger),
    };
    guard.fresh.push(Fresh {
        offers,
        finger,
        until: None,
    });
    next.at_once();
}
