//! Someone who presses anything, twice, and reloads, on every screen of a game with a real save.

mod witness;

use std::time::Duration;

use chrono::TimeDelta;
use nimsum::app::events::Navigate;
use nimsum::app::input::{Device, Intent};
use nimsum::app::platform::Outside;
use nimsum::app::view::{Direction, Key};
use nimsum::model::drill::{Feedback, TimePressure};
use nimsum::profile::Change;
use nimsum::route::Navigation;
use nimsum::rules::variants;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tempfile::TempDir;

use crate::driver::Driver;
use witness::Witness;

const KEYS: [Key; 7] = {
    use Key::*;
    [
        Space,
        Escape,
        Backspace,
        Digit(1),
        Digit(2),
        Letter('u'),
        Letter('h'),
    ]
};
const ARROWS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];
/// The screens that tell a result, which the second half of a double press must leave alone.
const RESULTS: [&str; 5] = ["Verdict", "Review", "Judgement", "Summary", "Result"];
/// The runs that end by themselves.
const ROUNDS: [&str; 5] = [
    "sprint",
    "streak",
    "find-my-level",
    "practice/take-one",
    "nim/set/3-4-1-move",
];
/// After this many steps, the wanderer must find the way home.
const OUTING: usize = 150;

struct Wanderer {
    game: Driver,
    folder: TempDir,
    rng: Pcg64,
}

impl Wanderer {
    fn new(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Driver::saving(folder.path(), seed);
        Witness::default().watch(&mut game.app);
        let rng = Pcg64::seed_from_u64(seed);
        Self { game, folder, rng }
    }

    /// Starts somewhere new, with judgements near enough to be reached by chance.
    fn set_out(&mut self) {
        let (rng, now) = (&mut self.rng, self.game.now());
        let mut settings = self.game.profile().settings.clone();
        settings.feedback = *[Feedback::Instant, Feedback::AtJudgement]
            .choose(rng)
            .unwrap();
        settings.time_pressure = *[TimePressure::Off, TimePressure::Fast].choose(rng).unwrap();
        (settings.answers_judged, settings.judge_every) = (4, 2);
        settings.freehand = rng.random_bool(0.2);
        (self.game).change_profile(|profile| profile.apply(Change::Settings(settings), now));

        let id = variants().choose(rng).unwrap().id;
        let published = include_str!("../route/published.txt").lines();
        let link = match rng.random_range(0..11) {
            0 | 1 => "#/train/nim".to_owned(),
            2 => "#/train/daily".to_owned(),
            3 => format!("#/train/{id}"),
            4 => format!("#/play/{id}"),
            5 => "#/play/nim/1,2".to_owned(),
            6 | 7 => format!("#/train/{}", ROUNDS.choose(rng).unwrap()),
            8 => "#/progress/players".to_owned(),
            _ => published
                .choose(rng)
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .to_owned(),
        };
        self.game.open(&link);
    }

    fn step(&mut self) {
        match self.rng.random_range(0..200) {
            0 | 1 => self.reload(),
            2 => {
                let hours = self.rng.random_range(-30..40);
                self.game.skip(TimeDelta::hours(hours));
            }
            3 => self.game.refocus(),
            4 | 5 => (self.game).post(Outside::Navigate(Navigate::InGame(Navigation::Back))),
            6..12 => _ = self.game.frame(Duration::from_secs(40)),
            12..45 => self.press_twice(),
            _ => {
                let (device, intent) = self.any_press();
                // The press may share its frame with a time-out, or the end of a wait.
                self.game.queue(device, intent);
                let pause = [0, 100, 400, 400, 700, 3000].choose(&mut self.rng).unwrap();
                self.game.frame(Duration::from_millis(*pause));
                self.game.frame(Duration::ZERO);
            }
        }
        self.game.effects.clear();
    }

    fn any_press(&mut self) -> (Device, Intent) {
        let (rng, screen) = (&mut self.rng, self.game.screen());
        let mut controls = screen.controls();
        // Left to chance, the bar would end most things before they were well begun.
        let in_bar = |id: &String| screen.bar_controls().iter().any(|bar| bar.id == *id);
        controls
            .retain(|control| control.enabled && (!in_bar(&control.id) || rng.random_bool(0.1)));
        match (rng.random_range(0..20), controls.choose(rng)) {
            (0..8, Some(control)) => (Device::Touch, Intent::Press(control.id.clone())),
            (8 | 9, _) => (Device::Gamepad, Intent::Move(*ARROWS.choose(rng).unwrap())),
            (10..13, _) => (Device::Keyboard, Intent::Key(*KEYS.choose(rng).unwrap())),
            (13..15, _) => (Device::Keyboard, Intent::Key(Key::Space)),
            _ => (Device::Keyboard, Intent::Confirm),
        }
    }

    fn press_twice(&mut self) {
        let (device, intent) = self.any_press();
        if matches!(intent, Intent::Move(_)) {
            return;
        }
        let before = self.game.screen().front_id().to_owned();
        self.game.post(Outside::Intent(device, intent.clone()));
        let shown = self.game.screen();
        // The second tap lands on whatever has come under the finger.
        let second = match (intent, shown.controls().choose(&mut self.rng)) {
            (Intent::Press(_), Some(control)) if shown.front_id() != before => {
                Intent::Press(control.id.clone())
            }
            (intent, _) => intent,
        };
        (self.game).wait(Duration::from_millis(self.rng.random_range(0..280)));
        self.game.post(Outside::Intent(device, second));
        if shown.front_id() != before && RESULTS.contains(&&*shown.title) {
            let now = self.game.screen();
            assert_eq!(now.front_id(), shown.front_id(), "pressed on {before}");
        }
    }

    /// Drops the game without a goodbye, and opens another at the same address and time.
    fn reload(&mut self) {
        let (link, now) = (self.game.link(), self.game.now());
        let profile = self.game.profile().clone();
        let witness = self.game.resource::<Witness>().clone();
        self.game.app = Default::default();
        self.game = Driver::saving(self.folder.path(), self.rng.random());
        assert!(*self.game.profile() == profile, "lost at {link}");
        witness.watch(&mut self.game.app);
        self.game.skip(now - self.game.now());
        self.game.open(&link);
    }

    fn go_home(&mut self) {
        let mut way = Vec::new();
        while self.game.screen().front_id() != "home" {
            way.push(self.game.screen().front_id().to_owned());
            assert!(way.len() < 16, "Escape goes round {way:?}");
            self.game.hit(Key::Escape);
        }
    }
}

/// Says which wander it was, should that fail.
struct Report(u64, usize);

impl Drop for Report {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}, step {}", self.0, self.1);
        }
    }
}

fn wander(seed: u64, steps: usize) -> Witness {
    let mut wanderer = Wanderer::new(seed);
    for step in 0..steps {
        let _report = Report(seed, step);
        if step % OUTING == 0 {
            wanderer.go_home();
            wanderer.set_out();
        }
        wanderer.step();
    }
    let witness = wanderer.game.resource::<Witness>().clone();
    let answers: u64 = witness.played.values().map(|it| it.answers).sum();
    let games: usize = witness.played.values().map(|it| it.games.len()).sum();
    let (profiles, judgements) = (witness.played.len(), witness.judgements);
    println!(
        "seed {seed}: {profiles} profiles, {answers} answers, {judgements} judgements, {games} games"
    );
    witness
}

#[test]
fn a_short_wander_breaks_no_invariant() {
    let witness = wander(1, 6_000);
    for title in RESULTS.into_iter().chain(["Question", "Game"]) {
        assert!(witness.titles.contains(title), "{title} was never reached");
    }
}

#[test]
#[ignore = "needs --release"]
fn a_million_steps_break_no_invariant() {
    let seen = (2..22).flat_map(|seed| wander(seed, 50_000).titles);
    let titles: std::collections::BTreeSet<String> = seen.collect();
    println!("{} screens: {titles:?}", titles.len());
    for title in ["Train", "Play", "Variants", "Learn", "Progress", "Sandbox"] {
        assert!(titles.contains(title), "{title} was never reached");
    }
}
