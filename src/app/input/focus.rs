//! The player's place on the screen: the focused control and the scroll. It is not game state.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Device;
use crate::app::facts::Machine;
use crate::app::schedule::FrameStep;
use crate::app::view::{Control, Screen, Shown, Style};
use crate::screens::overlays::text_pad::FIRST_LETTER;

/// How many screens remember their focus: enough for a question under every page of the lessons.
const PLACES_KEPT: usize = 64;

#[derive(Clone, Default)]
struct LeftOff {
    front: String,
    control: Option<String>,
    scroll: f32,
}

#[derive(Resource, Default)]
pub struct Focus {
    here: LeftOff,
    earlier: VecDeque<LeftOff>,
    /// The ring shows. A pointer moves the focus without showing it.
    visible: bool,
    /// The focus has just moved, so its control must scroll into view.
    pub unrevealed: bool,
}

impl Focus {
    /// The control with the ring around it.
    pub fn shown(&self) -> Option<&str> {
        self.latest().filter(|_| self.visible)
    }

    /// The control last focused or pressed.
    pub fn latest(&self) -> Option<&str> {
        self.here.control.as_deref()
    }

    pub(super) fn show(&mut self, id: &str) {
        self.here.control = Some(id.to_owned());
        self.visible = true;
        self.unrevealed = true;
    }

    pub(super) fn remember(&mut self, id: &str) {
        self.here.control = Some(id.to_owned());
    }

    pub(super) fn hide(&mut self) {
        self.visible = false;
    }

    /// The scroll offset of a screen or overlay, in front or just behind.
    pub fn scroll_of(&self, front: &str) -> f32 {
        let mut places = [&self.here].into_iter().chain(&self.earlier);
        places
            .find(|place| place.front == front)
            .map_or(0.0, |place| place.scroll)
    }

    pub fn scroll_mut(&mut self) -> &mut f32 {
        &mut self.here.scroll
    }

    fn arrive(&mut self, front: &str) {
        let known = self.earlier.iter().position(|place| place.front == front);
        let place = known.and_then(|index| self.earlier.remove(index));
        let place = place.unwrap_or_else(|| LeftOff {
            front: front.to_owned(),
            ..default()
        });
        self.earlier
            .push_front(std::mem::replace(&mut self.here, place));
        self.earlier.truncate(PLACES_KEPT);
    }
}

/// Where the focus starts: where the screen says, or on its main button, or its first control.
pub(super) fn starting_control(screen: &Screen) -> Option<&Control> {
    let mut controls = screen.controls();
    controls.retain(|control| control.enabled);
    let named = |control: &Control| screen.first_focus.as_ref() == Some(&control.id);
    let main = |control: &Control| control.style == Style::Primary;
    let is_chrome = |control: &Control| {
        let close = screen.dialog.iter().map(|dialog| &dialog.close);
        close
            .chain(screen.bar_controls())
            .any(|chrome| chrome.id == control.id)
    };
    controls
        .into_iter()
        .min_by_key(|control| (!named(control), !main(control), is_chrome(control)))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(Update, follow_screen.in_set(FrameStep::Publish));
}

fn follow_screen(shown: Res<Shown>, machine: Res<Machine>, mut focus: ResMut<Focus>) {
    if !shown.is_changed() && !machine.is_changed() {
        return;
    }
    if focus.here.front != shown.front_id() {
        focus.arrive(shown.front_id());
        if shown.text_field().is_some() {
            focus.here.control = None;
        }
    }
    if focus.latest().is_some_and(|id| shown.control(id).is_some()) {
        focus.visible |= machine.device == Device::Gamepad;
        return;
    }
    // A text field is ready to be typed in, and a gamepad starts on the letters under it.
    if let Some(field) = shown.text_field() {
        let first_letter = shown.control(FIRST_LETTER);
        let start = first_letter.filter(|_| machine.device == Device::Gamepad);
        return focus.show(&start.unwrap_or(&field.control).id);
    }
    // A gamepad has no other way to press things. No option is ever focused unasked, as that would pick it.
    let wanted = machine.device == Device::Gamepad
        || (focus.visible && shown.dialog.is_none() && shown.first_focus.is_some());
    let start = starting_control(&shown).filter(|control| wanted && !control.picks_on_focus);
    focus.here.control = start.map(|control| control.id.clone());
    focus.visible = start.is_some();
}
