//! Turns intents into actions, by way of the screen on show and the focus.

use std::time::Duration;

use bevy::prelude::*;

use super::focus::starting_control;
use super::navigate::{Destination, destination, neighbour};
use super::{Device, Focus, Intent, Intents, Queued, SkipAnimation, Spots};
use crate::app::events::Act;
use crate::app::facts::Machine;
use crate::app::pacing::NextFrame;
use crate::app::schedule::FrameStep;
use crate::app::view::Action;
use crate::app::view::{Control, Direction, Key, Screen, Shown, Style};

/// A second press this soon is a double tap, meant for the screen that has just gone.
const DOUBLE_TAP: Duration = Duration::from_millis(300);

/// The last fresh press, so that holding or doubling it cannot spill into the next screen.
#[derive(Default)]
struct LastPress {
    front: String,
    at: Duration,
    target: Option<Pressed>,
}

#[derive(Clone, Copy)]
enum Pressed {
    Confirm,
    Spot(egui::Rect),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, resolve_intents.in_set(FrameStep::Resolve));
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
    (shown, spots, time): (Res<Shown>, Res<Spots>, Res<Time<Real>>),
    mut intents: ResMut<Intents>,
    mut focus: ResMut<Focus>,
    mut machine: ResMut<Machine>,
    mut last: Local<LastPress>,
    mut commands: Commands,
    mut skips: MessageWriter<SkipAnimation>,
) {
    while let Some(queued) = intents.0.pop_front() {
        if last.spills(&queued, &shown, &spots, time.elapsed()) {
            continue;
        }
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
        let mut resolver = Resolver {
            screen: &shown,
            spots: &spots,
            focus: &mut focus,
            held: queued.held,
        };
        if let Some(action) = resolver.resolve(queued.intent) {
            commands.trigger(Act(action));
            return;
        }
    }
}

impl LastPress {
    fn spills(&mut self, queued: &Queued, screen: &Screen, spots: &Spots, now: Duration) -> bool {
        let screen_changed = self.front != screen.front_id();
        if queued.held {
            return screen_changed;
        }
        let target = match &queued.intent {
            Intent::Confirm => Some(Pressed::Confirm),
            Intent::Press(id) if queued.device != Device::ScreenReader => {
                spots.get(id).map(|spot| Pressed::Spot(spot.rect))
            }
            _ => None,
        };
        let same_target = match (self.target, target) {
            (Some(Pressed::Confirm), Some(Pressed::Confirm)) => true,
            (Some(Pressed::Spot(before)), Some(Pressed::Spot(rect))) => before.intersects(rect),
            _ => false,
        };
        if screen_changed && same_target && now < self.at + DOUBLE_TAP {
            return true;
        }
        *self = Self {
            front: screen.front_id().to_owned(),
            at: now,
            target,
        };
        false
    }
}

struct Resolver<'a> {
    screen: &'a Screen,
    spots: &'a Spots,
    focus: &'a mut Focus,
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
        }
    }

    fn press(&self, control: &Control) -> Option<Action> {
        (control.enabled && (control.repeats || !self.held)).then(|| control.action.clone())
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
            return bound.filter(|_| is_live).map(|(_, action)| action.clone());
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
        Some(control.confirm.clone().unwrap_or(pressed))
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
