//! The whole game drawn and saved but with no window, and a player who can answer its questions.

use std::rc::Rc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use nimsum::app::events::Navigate;
use nimsum::app::input::{Device, Focus, Intent, Intents, PressGuard};
use nimsum::app::platform::{Inbox, Outside, native};
use nimsum::app::player::Player;
use nimsum::app::tabs::AllTabs;
use nimsum::app::view::{Heap, Look, Screen, Shown};
use nimsum::app::{GamePlugins, drawing, storage};
use nimsum::model::drill::Settings;
use nimsum::profile::Profile;
use nimsum::profile::save::Store;
use nimsum::rules::RulesSpec;
use nimsum::screens::Tabs;
use tempfile::TempDir;

use crate::train::player::xor;

pub const FRAME: Duration = Duration::from_millis(20);
const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};

pub struct Harness {
    pub app: App,
    pub window: Entity,
    folder: Rc<TempDir>,
}

impl Harness {
    pub fn new() -> Self {
        Self::with_plugin(|_| {})
    }

    pub fn with_plugin(extra: fn(&mut App)) -> Self {
        Self::opening(Rc::new(tempfile::tempdir().unwrap()), extra)
    }

    pub fn at_level(level: u64, change: impl FnOnce(&mut Settings)) -> Self {
        let mut harness = Self::new();
        change(&mut harness.profile().settings);
        harness
            .profile()
            .standing_mut(&RulesSpec::nim())
            .jump(level, None);
        harness.frame();
        harness
    }

    /// Drops the game without a goodbye, and opens another on the same save.
    pub fn restarted(self) -> Self {
        drop(self.app);
        Self::opening(self.folder, |_| {})
    }

    fn opening(folder: Rc<TempDir>, extra: fn(&mut App)) -> Self {
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(nimsum::app::engine(no_gpu).disable::<WinitPlugin>());
        app.insert_resource(AllTabs(Tabs::new(7)));
        app.add_plugins((GamePlugins, drawing, native::listeners, extra));
        storage::open(Store::in_folder(folder.path()), &mut app);
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(app.world())
            .unwrap();
        let mut harness = Self {
            app,
            window,
            folder,
        };
        harness.profile().course.finish_opening();
        harness.frames(3);
        harness
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> &Screen {
        self.resource::<Shown>()
    }

    pub fn profile(&mut self) -> &mut Profile {
        self.app.world_mut().resource_mut::<Player>().into_inner()
    }

    pub fn level(&mut self) -> u64 {
        self.profile().standing(&RulesSpec::nim()).level()
    }

    pub fn window_of_answers(&mut self) -> Vec<bool> {
        self.profile().standing(&RulesSpec::nim()).window().to_vec()
    }

    pub fn focused(&self) -> Option<&str> {
        self.resource::<Focus>().shown()
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let status = &self.screen().status;
        assert!(status.contains(words), "{words:?} is not in {status:?}");
    }

    pub fn frame_after(&mut self, elapsed: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(elapsed));
        self.app.update();
    }

    /// One frame, and as many more as it takes to act on the input so far.
    pub fn frame(&mut self) {
        self.frame_after(FRAME);
        while !self.resource::<Intents>().is_empty() {
            self.frame_after(FRAME);
        }
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frame_after(Duration::from_secs_f32(seconds));
    }

    pub fn open(&mut self, link: &str) {
        self.app
            .world_mut()
            .trigger(Navigate::ToLink(link.to_owned()));
        self.frame();
    }

    /// Takes in the screen before the next press, without spending any time on it.
    pub fn look(&mut self) {
        self.app.world_mut().resource_mut::<PressGuard>().lift();
    }

    /// Presses a control wherever it is, even out of view.
    pub fn press(&mut self, id: &str) {
        self.look();
        let press = Outside::Intent(Device::Mouse, Intent::Press(id.to_owned()));
        self.resource::<Inbox>().post(press);
        self.frame();
    }

    pub fn heaps(&self) -> Vec<u64> {
        self.screen()
            .scene()
            .unwrap()
            .heaps
            .iter()
            .map(Heap::size)
            .collect()
    }

    /// Whether the picked option is right, judged by its preview on the table.
    pub fn picked_is_right(&self) -> bool {
        let parts = self
            .screen()
            .scene()
            .unwrap()
            .heaps
            .iter()
            .map(|heap| &heap.parts);
        let staying = parts.map(|parts| {
            parts
                .iter()
                .filter(|part| part.look != Look::Picked)
                .map(|part| part.count)
                .sum()
        });
        xor(&staying.collect::<Vec<u64>>()) == 0
    }

    /// Tries the digits until a right option is picked, or a wrong one.
    pub fn pick(&mut self, right: bool) {
        let found = DIGITS[1..].iter().any(|&digit| {
            self.key(digit);
            self.picked_is_right() == right
        });
        assert!(found, "no such option in {:?}", self.screen().status);
    }

    /// Answers for each `+` (right) or `x` (wrong), skipping the move and any verdict.
    pub fn play(&mut self, results: &str) {
        for result in results.chars() {
            self.pick(result == '+');
            self.key(KeyCode::Enter);
            self.key(KeyCode::Space);
            if self.screen().title == "Verdict" {
                self.key(KeyCode::Space);
            }
        }
    }

    pub fn entities(&self) -> u32 {
        self.app.world().entities().count_spawned()
    }
}
