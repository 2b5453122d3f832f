//! Plays a session without a window, through the controls that its screens offer.

use std::time::Duration;

use chrono::DateTime;

use nimsum::profile::Profile;
use nimsum::session::{Action, Context, Effect, Session};
use nimsum::view::{Control, Key, Screen};

pub struct Driver {
    pub session: Session,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

impl Driver {
    pub fn new(profile: Profile, seed: u64) -> Self {
        let noon = DateTime::from_timestamp(1_800_014_400, 0).unwrap();
        let session = Session::new(Context::new(profile, seed, noon.fixed_offset()));
        Self {
            session,
            effects: Vec::new(),
        }
    }

    pub fn screen(&self) -> Screen {
        self.session.screen()
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.session.update(action.into());
        for effect in self.session.cx.take_effects() {
            self.effects.push(effect.clone());
            if let Effect::Answered { ladder, right } = effect {
                self.session.cx.count_towards_level(&ladder, right);
            }
        }
    }

    /// The reachable control with this ID, label or spoken name.
    pub fn find(&self, name: &str) -> Option<Control> {
        let named = |control: &&Control| {
            control.id == name || control.label == name || control.name() == name
        };
        self.screen().controls().into_iter().find(named).cloned()
    }

    /// Returns whether there was such a control to press.
    #[must_use]
    pub fn press(&mut self, name: &str) -> bool {
        let control = self.find(name).filter(|control| control.enabled);
        control.map(|control| self.send(control.action)).is_some()
    }

    /// Returns whether the key meant anything.
    pub fn key(&mut self, key: Key) -> bool {
        self.screen()
            .action_for(key)
            .map(|action| self.send(action))
            .is_some()
    }

    /// Lets time pass, waking when the session asks to and at most 100 times a second.
    pub fn wait(&mut self, mut left: Duration) {
        while !left.is_zero() {
            let sleep = self.session.next_wake().unwrap_or(left);
            let step = sleep.max(Duration::from_millis(10)).min(left);
            self.send(Action::Tick(step));
            left -= step;
        }
    }
}
