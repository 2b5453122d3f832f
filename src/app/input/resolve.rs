//! Turns intents into actions, by way of the screen on show and the focus.

use bevy::prelude::*;

use super::focus::starting_control;
use super::guard::{Finger, Offer, PressGuard};
use super::navigate::{Destination, destination, neighbour};
use super::{Device, Focus, Intent, Intents, SkipAnimation, Spots};
use crate::app::events::Act;
use crate::app::facts::Machine;
use crate::app::pacing::NextFrame;
use crate::app::schedule::{Acted, FrameStep};
use crate::app::view::Action;
use crate::app::view::{Control, Direction, Key, Screen, Shown, Style};

pub(super) fn plugin(app: &mut App) {
    let resolve = resolve_intents.run_if(|acted: Res<Acted>| !acted.0);
    app.add_systems(PreUpdate, resolve.in_set(FrameStep::Resolve));
    let after_pointers = wake_for_intents.after(bevy_egui::EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, after_pointers)
        .add_message::<SkipAnimation>();
}

fn wake_for_intents(intents: Res<Intents>, mut next: ResMut<NextFrame>) {
    if !intents.is_empty() {
        next.at_once();
    }
}

fn resolve_intents(
    (shown, spots): (Res<Shown>, Res<Spots>),
    mut intents: ResMut<Intents>,
    (mut focus, mut guard): (ResMut<Focus>, ResMut<PressGuard>),
    mut machine: ResMut<Machine>,
    mut pressed_on: Local<String>,
    mut commands: Commands,
    mut skips: MessageWriter<SkipAnimation>,
) {
    while let Some(mut queued) = intents.0.pop_front() {
        queued.intent = match (queued.intent, shown.text_field()) {
            (Intent::EditOr(edit, _), Some(_)) => Intent::Edit(edit),
            (Intent::EditOr(_, otherwise), None) => *otherwise,
            (Intent::Edit(_), None) => continue,
            (intent, _) => intent,
        };
        // Holding a key down repeats it only on the screen where it was pressed.
        if queued.held && *pressed_on != shown.front_id() {
            continue;
        }
        shown.front_id().clone_into(&mut pressed_on);
        if machine.device != queued.device {
            machine.device = queued.device;
        }
        // Enter acts on whatever has the focus, which a screen reader may have put there.
        let by_reader = queued.device == Device::ScreenReader;
        if !matches!(queued.intent, Intent::Confirm) && machine.screen_reader != by_reader {
            machine.screen_reader = by_reader;
        }
        if matches!(queued.device, Device::Mouse | Device::Touch) {
            focus.hide();
        }
        if matches!(queued.intent, Intent::Key(Key::Space)) {
            skips.write(SkipAnimation);
        }
        let finger = Finger::of(queued.device, &queued.intent);
        let mut resolver = Resolver {
            screen: &shown,
            spots: &spots,
            focus: &mut focus,
            guard: &guard,
            finger,
            held: queued.held,
        };
        if let Some(action) = resolver.resolve(queued.intent) {
            guard.note_action(finger);
            commands.trigger(Act(action));
            return;
        }
    }
}

struct Resolver<'a> {
    screen: &'a Screen,
    spots: &'a Spots,
    focus: &'a mut Focus,
    guard: &'a PressGuard,
    finger: Option<Finger>,
    held: bool,
}

impl Resolver<'_> {
    fn resolve(&mut self, intent: Intent) -> Option<Action> {
        match intent {
            Intent::Key(key) => self.shortcut(key),
            Intent::Confirm => self.confirm(),
            Intent::Move(direction) => self.arrow(direction),
            Intent::Step { back } => {
                let next = self
                    .focus
                    .shown()
                    .and_then(|id| neighbour(&self.screen.controls(), id, back));
                self.focus
                    .show(&next.or_else(|| starting_control(self.screen))?.id);
                None
            }
            Intent::SwitchTab { back } => {
                let bar = self.screen.bar_controls().iter();
                let tabs: Vec<_> = bar.filter(|_| self.screen.dialog.is_none()).collect();
                let current = tabs.iter().find(|tab| tab.selected == Some(true))?;
                self.press(neighbour(&tabs, &current.id, back)?)
            }
            Intent::Scroll(heights) => self.scroll(heights),
            Intent::Press(id) => {
                let control = self.screen.control(&id)?;
                self.focus.remember(&id);
                self.press(control)
            }
            Intent::Focus(id) => {
                self.focus.show(&self.screen.control(&id)?.id);
                None
            }
            Intent::Send(action) => Some(action),
            Intent::Edit(edit) | Intent::EditOr(edit, _) => {
                // After typing, Enter must mean Done, not whatever the arrows last reached.
                let field = self.screen.text_field()?;
                self.focus.show(&field.control.id);
                Some(field.edit.to(edit))
            }
        }
    }

    fn press(&self, control: &Control) -> Option<Action> {
        let is_live = control.enabled && (control.repeats || !self.held);
        self.take(&Offer::of(control), &control.action)
            .filter(|_| is_live)
    }

    fn take(&self, offer: &Offer, action: &Action) -> Option<Action> {
        (self.guard.allows(self.finger, offer)).then(|| action.clone())
    }

    fn shortcut(&mut self, key: Key) -> Option<Action> {
        let owner = self
            .screen
            .controls()
            .into_iter()
            .find(|control| control.enabled && control.key == Some(key));
        let Some(control) = owner else {
            let bound = self.screen.keys.iter().find(|(bound, _)| *bound == key);
            let is_live = !self.held && self.screen.dialog.is_none();
            let (_, action) = bound.filter(|_| is_live)?;
            return self.take(&Offer::Shortcut(key), action);
        };
        // After a digit, Enter must mean the screen's Enter, not whatever the arrows last reached.
        if matches!(key, Key::Digit(_)) {
            self.focus.remember(&control.id);
            self.focus.hide();
            self.focus.unrevealed = true;
        }
        self.press(control)
    }

    fn confirm(&mut self) -> Option<Action> {
        let Some(control) = self.focus.shown().and_then(|id| self.screen.control(id)) else {
            let main = self
                .screen
                .controls()
                .into_iter()
                .find(|control| control.style == Style::Primary);
            return self.shortcut(Key::Enter).or_else(|| self.press(main?));
        };
        let pressed = self.press(control)?;
        match &control.confirm {
            Some(further) => self.take(&Offer::Confirm(control.id.clone()), further),
            None => Some(pressed),
        }
    }

    fn arrow(&mut self, direction: Direction) -> Option<Action> {
        let Some(from) = self.focus.latest().and_then(|id| self.screen.control(id)) else {
            return self.go_to(starting_control(self.screen)?);
        };
        if let Some((_, action)) = from.arrows.iter().find(|(arrow, _)| *arrow == direction) {
            self.focus.show(&from.id);
            return Some(action.clone());
        }
        match destination(self.screen, self.spots, from, direction) {
            Some(Destination::Control(control)) => self.go_to(control),
            Some(Destination::Scroll(heights)) => self.scroll(heights),
            None => {
                self.focus.show(&from.id);
                self.focus.unrevealed = false;
                None
            }
        }
    }

    fn go_to(&mut self, control: &Control) -> Option<Action> {
        self.focus.show(&control.id);
        control.picks_on_focus.then(|| control.action.clone())
    }

    fn scroll(&mut self, heights: f32) -> Option<Action> {
        if let Some(area) = self.spots.scrolling {
            *self.focus.scroll_mut() +=
                (heights * area.rect.height()).clamp(-area.above, area.below);
        }
        self.screen
            .on_touch
            .clone()
            .filter(|_| self.screen.dialog.is_none())
    }
}
