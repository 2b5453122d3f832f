//! A player who knows only what is on the screen, and works out the answers independently.

use std::ops::{Deref, DerefMut};

use nimsum::app::view::{Activity, Bar, Block, Control, Heap, Key, Look, Mark};
use nimsum::model::drill::{Settings, Standing};
use nimsum::profile::Profile;
use nimsum::rules::RulesSpec;
use nimsum::screens::common::{Effect, Sound};

use crate::driver::Driver;

pub struct Player(Driver);

impl Deref for Player {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.0
    }
}

impl Player {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Settings)) -> Self {
        Self::at_level(1, change)
    }

    pub fn at_level(level: u64, change: impl FnOnce(&mut Settings)) -> Self {
        let mut profile = Profile::default();
        change(&mut profile.settings);
        profile.standing_mut(&RulesSpec::nim()).jump(level, None);
        Self::resuming(profile)
    }

    pub fn resuming(profile: Profile) -> Self {
        Self(Driver::new(profile, 7))
    }

    pub fn driving(driver: Driver) -> Self {
        Self(driver)
    }

    pub fn restarted(self) -> Self {
        Self(Driver::new(self.profile().clone(), 8))
    }

    /// A restart at the same address and time, as a browser makes it.
    pub fn reloaded(self) -> Self {
        let (link, now) = (self.link(), self.now());
        let mut player = self.restarted();
        let since = now - player.now();
        player.skip(since);
        player.open(&link);
        player
    }

    pub fn started(mut self) -> Self {
        self.hit(Key::Space);
        self
    }

    pub fn standing(&self) -> Standing {
        self.profile().standing(&RulesSpec::nim())
    }

    pub fn bar(&self) -> Activity {
        match self.screen().bar {
            Bar::Activity(activity) => activity,
            Bar::Tabs(_) => panic!("no run is under way"),
        }
    }

    /// The marks in the bar, or else on the home screen: `+` right, `x` wrong, `?` hidden, `.` empty.
    pub fn marks(&self) -> String {
        let screen = self.screen();
        let in_body = screen.body.into_iter().find_map(|block| match block {
            Block::Marks(marks) => Some(marks),
            _ => None,
        });
        let sign = |mark| match mark {
            Mark::Right => '+',
            Mark::Wrong => 'x',
            Mark::Hidden => '?',
            Mark::Empty => '.',
        };
        let marks = in_body.unwrap_or_else(|| self.bar().marks);
        marks.into_iter().map(sign).collect()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        let sound = |effect: &Effect| match effect {
            Effect::Sound(sound) => Some(*sound),
            _ => None,
        };
        self.effects.iter().filter_map(sound).collect()
    }

    /// What the move on show would leave.
    pub fn preview(&self) -> Vec<u64> {
        let left = |heap: &Heap| {
            let staying = heap.parts.iter().filter(|part| part.look != Look::Picked);
            staying.map(|part| part.count).sum()
        };
        let screen = self.screen();
        screen.scene().unwrap().heaps.iter().map(left).collect()
    }

    pub fn options(&self) -> Vec<Control> {
        let screen = self.screen();
        let controls = screen.controls().into_iter();
        (controls.filter(|control| control.id.starts_with("option-")))
            .cloned()
            .collect()
    }

    /// Leaves a right option picked, or a wrong one.
    pub fn pick(&mut self, right: bool) {
        let found = self.options().into_iter().any(|option| {
            self.hit(option.key.unwrap());
            self.is_right(&option.label) == right
        });
        assert!(found, "no such option in {:?}", self.screen().status);
    }

    fn is_right(&self, label: &str) -> bool {
        if let Some(name) = label.strip_prefix("Heap ") {
            let size = self.preview()[usize::from(name.as_bytes()[0] - b'A')];
            return size ^ xor(&self.preview()) < size;
        }
        let misere = self.screen().status.contains("Misère");
        let wins = wins(&self.heaps(), misere);
        match label {
            "No winning move" | "The other player" => !wins,
            "The player to move" => wins,
            _ if label.starts_with("Take") => !self::wins(&self.preview(), misere),
            sum => sum.replace(',', "").parse() == Ok(xor(&self.heaps())),
        }
    }

    /// Answers, and skips the move.
    pub fn answer(&mut self, right: bool) {
        self.pick(right);
        self.hit(Key::Enter);
        self.hit(Key::Space);
    }

    /// Gives an answer for each `+` (right) or `x` (wrong), and skips any verdict on it.
    pub fn play(&mut self, results: &str) {
        for result in results.chars() {
            self.answer(result == '+');
            if self.title() == "Verdict" {
                self.hit(Key::Space);
            }
        }
    }
}

pub fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

fn wins(heaps: &[u64], misere: bool) -> bool {
    let reversed = misere && heaps.iter().all(|&heap| heap <= 1);
    (xor(heaps) != 0) != reversed
}
