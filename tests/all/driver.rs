//! The game's own plugins with no window and no drawing, worked by real keys and a stepped clock.

use std::path::Path;
use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::input::keyboard::{Key as Logical, KeyboardInput, NativeKeyCode};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use chrono::{DateTime, TimeDelta};
use nimsum::app::calendar::Calendar;
use nimsum::app::events::{Act, Navigate, Perform};
use nimsum::app::input::{Device, Intent, Intents, PressGuard};
use nimsum::app::navigation::Whereabouts;
use nimsum::app::pacing::NextFrame;
use nimsum::app::platform::{Inbox, Outside};
use nimsum::app::player::Player;
use nimsum::app::presence::PresenceChanged;
use nimsum::app::states::Presence;
use nimsum::app::tabs::AllTabs;
use nimsum::app::view::{Action, AnyAction, Control, Key, Screen, Shown};
use nimsum::app::{GamePlugins, storage};
use nimsum::profile::save::Store;
use nimsum::profile::{Profile, Roster, Time};
use nimsum::screens::common::Effect;
use nimsum::screens::{TabAction, Tabs};

pub struct Driver {
    pub app: App,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

#[derive(Resource, Default)]
struct ActionsTaken(usize);

impl Driver {
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self::of(GamePlugins.build(), profile, seed, None).past_opening()
    }

    /// The game with one of its plugins left out.
    pub fn without<P: Plugin>(_plugin: P, profile: Profile) -> Self {
        Self::of(GamePlugins.build().disable::<P>(), profile, 1, None).past_opening()
    }

    /// A first visit, which came by this link.
    pub fn at(link: &str) -> Self {
        let mut driver = Self::new(Profile::default(), 1);
        driver.open(link);
        driver
    }

    /// A window that keeps its player in this folder.
    pub fn saving(folder: &Path, seed: u64) -> Self {
        Self::of(GamePlugins.build(), Profile::default(), seed, Some(folder))
    }

    fn of(plugins: PluginGroupBuilder, profile: Profile, seed: u64, folder: Option<&Path>) -> Self {
        let noon = DateTime::from_timestamp(1_800_014_400, 0).unwrap();
        let mut app = App::new();
        app.insert_resource(stopped_at(noon.fixed_offset()))
            .insert_resource(Player(profile.into()))
            .insert_resource(AllTabs(Tabs::new(seed)))
            .init_resource::<ActionsTaken>()
            .add_observer(|_: On<Act>, mut taken: ResMut<ActionsTaken>| taken.0 += 1)
            .add_plugins((TimePlugin, InputPlugin, StatesPlugin, plugins));
        if let Some(folder) = folder {
            storage::open(Store::in_folder(folder), &mut app);
        }
        let effects = Vec::new();
        let mut driver = Self { app, effects };
        driver.frame(Duration::ZERO);
        driver
    }

    fn past_opening(mut self) -> Self {
        _ = self.press("opening-skip");
        self
    }

    /// A first visit, with the opening games still to play.
    pub fn newcomer() -> Self {
        Self::of(GamePlugins.build(), Profile::default(), 1, None)
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        self.resource::<Shown>().0.clone()
    }

    /// All that is on the screen, less the IDs that differ from one visit to the next.
    pub fn appearance(&self) -> String {
        let (id, stage_id) = Default::default();
        format!(
            "{:?}",
            Screen {
                id,
                stage_id,
                ..self.screen()
            }
        )
    }

    pub fn link(&self) -> String {
        self.resource::<Whereabouts>().here().link()
    }

    pub fn profile(&self) -> &Profile {
        self.resource::<Player>()
    }

    pub fn roster(&self) -> &Roster {
        self.resource::<Player>()
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.app.world_mut().resource_mut::<Player>());
        self.frame(Duration::ZERO);
    }

    pub fn now(&self) -> Time {
        self.resource::<Calendar>().now
    }

    /// Moves the date and time on, as a night's sleep does, with no time spent in the game.
    pub fn skip(&mut self, time: TimeDelta) {
        self.app.insert_resource(stopped_at(self.now() + time));
        self.frame(Duration::ZERO);
    }

    /// One frame, this long after the last. Returns whether any action was taken in it.
    pub fn frame(&mut self, elapsed: Duration) -> bool {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(elapsed));
        self.app.update();
        let world = self.app.world_mut();
        let mut effects = world.resource_mut::<Messages<Perform>>();
        self.effects.extend(effects.drain().map(|effect| effect.0));
        std::mem::take(&mut world.resource_mut::<ActionsTaken>().0) > 0
    }

    /// How long the game would sleep, unless it waits for nothing.
    pub fn next_wake(&self) -> Option<Duration> {
        let delay = self.resource::<NextFrame>().delay();
        (delay < NextFrame::HEARTBEAT).then_some(delay)
    }

    /// The same, once the frame that follows any press has passed.
    pub fn rest(&mut self) -> Option<Duration> {
        self.frame(Duration::ZERO);
        self.next_wake()
    }

    /// Lets time pass, waking when the game asks to and at most 100 times a second.
    pub fn wait(&mut self, mut left: Duration) {
        while !left.is_zero() {
            let sleep = self.next_wake().unwrap_or(left);
            let step = sleep.max(Duration::from_millis(10)).min(left);
            self.frame(step);
            left -= step;
        }
    }

    pub fn post(&mut self, event: Outside) {
        self.resource::<Inbox>().post(event);
        self.frame(Duration::ZERO);
    }

    pub fn open(&mut self, link: &str) {
        self.post(Outside::Navigate(Navigate::ToLink(link.to_owned())));
    }

    pub fn set_presence(&mut self, presence: Presence) {
        let now = self
            .resource::<bevy::time::Time<Real>>()
            .last_update()
            .unwrap();
        self.app
            .world_mut()
            .write_message(PresenceChanged(presence, now));
        self.frame(Duration::ZERO);
    }

    /// Comes back from another window.
    pub fn refocus(&mut self) {
        self.set_presence(Presence::Away);
        self.set_presence(Presence::Here);
    }

    /// Sends an action as a pointer on the stage does.
    pub fn send(&mut self, action: Action) {
        self.post(Outside::Intent(Device::Mouse, Intent::Send(action)));
    }

    /// Sends a tab an action that its screen may not be offering.
    pub fn force(&mut self, action: TabAction) {
        self.send(Action::Own(AnyAction::Tab(action)));
    }

    /// The reachable control with this ID, label or spoken name.
    pub fn find(&self, name: &str) -> Option<Control> {
        let named = |control: &&Control| {
            control.id == name || control.label == name || control.name() == name
        };
        self.resource::<Shown>()
            .controls()
            .into_iter()
            .find(named)
            .cloned()
    }

    /// Leaves an intent to be read in the next frame.
    pub fn queue(&mut self, device: Device, intent: Intent) {
        let mut intents = self.app.world_mut().resource_mut::<Intents>();
        intents.push(device, intent);
    }

    /// Takes in the screen before the next press, without spending any time on it.
    pub fn look(&mut self) {
        self.app.world_mut().resource_mut::<PressGuard>().lift();
    }

    /// Clicks a control, and returns whether there was one that did anything.
    #[must_use]
    pub fn press(&mut self, name: &str) -> bool {
        self.find(name)
            .filter(|control| control.enabled)
            .is_some_and(|control| {
                self.look();
                self.queue(Device::Mouse, Intent::Press(control.id));
                self.frame(Duration::ZERO)
            })
    }

    /// Presses a key and lets it go, to be read in the next frame.
    pub fn strike(&mut self, key: Key) {
        let logical_key = match key {
            Key::Space => Logical::Space,
            Key::Enter => Logical::Enter,
            Key::Escape => Logical::Escape,
            Key::Backspace => Logical::Backspace,
            Key::Digit(digit) => Logical::Character(digit.to_string().into()),
            Key::Letter(letter) => Logical::Character(letter.to_string().into()),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app.world_mut().write_message(KeyboardInput {
                key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                logical_key: logical_key.clone(),
                state,
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            });
        }
    }

    /// Returns whether the key meant anything.
    #[must_use]
    pub fn key(&mut self, key: Key) -> bool {
        self.look();
        self.strike(key);
        self.frame(Duration::ZERO)
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        assert!(self.press(name), "no {name} on {:?}", self.screen().status);
    }

    #[track_caller]
    pub fn hit(&mut self, key: Key) {
        assert!(self.key(key), "no {key:?} on {:?}", self.screen().status);
    }

    /// Sets a stepper through the number pad.
    #[track_caller]
    pub fn enter(&mut self, stepper: &str, value: u64) {
        self.tap(stepper);
        for digit in value.to_string().bytes() {
            self.hit(Key::Digit(digit - b'0'));
        }
        self.hit(Key::Enter);
    }

    /// Answers a control that asks for text, through the text pad, which stays open if it refuses.
    #[track_caller]
    pub fn enter_text(&mut self, name: &str, text: &str) {
        self.tap(name);
        self.post(Outside::Typed(text.to_owned()));
        self.tap("text-accept");
    }

    pub fn title(&self) -> String {
        self.screen().title
    }

    pub fn heaps(&self) -> Vec<u64> {
        let heaps = self.resource::<Shown>().scene().unwrap().heaps.iter();
        heaps.map(|heap| heap.size()).collect()
    }

    /// What the clipboard was last asked to take.
    pub fn copied(&self) -> Option<&str> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Copy { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// The text of each notice.
    pub fn notices(&self) -> String {
        self.screen()
            .notices
            .into_iter()
            .map(|notice| notice.text)
            .collect()
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let status = &self.resource::<Shown>().status;
        assert!(status.contains(words), "{words:?} is not in {status:?}");
    }
}

fn stopped_at(now: Time) -> Calendar {
    let source = Box::new(move || now);
    Calendar { now, source }
}
