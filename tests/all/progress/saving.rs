//! Saving when nothing goes wrong, and what it costs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{FixedOffset, TimeDelta};
use nimsum::profile::save::{Saver, Store};
use nimsum::profile::{History, Profile};
use tempfile::{TempDir, tempdir};

use super::pupil::{Pupil, noon};

/// A running game, as far as the store can tell.
pub struct Window {
    pub saver: Saver,
    pub profile: Profile,
}

impl Window {
    pub fn open(folder: impl AsRef<Path>) -> Self {
        let (saver, profile) = Saver::load(Store::in_folder(folder.as_ref()));
        Self { saver, profile }
    }

    pub fn save(&mut self) {
        self.saver.save(&mut self.profile);
    }

    pub fn answer(&mut self, pupil: &mut Pupil, answers: usize) {
        pupil.play(&mut self.profile, answers);
        self.save();
    }

    pub fn answers(&self) -> u64 {
        self.profile.history().count()
    }
}

/// A closed save of 60 answers, and what it holds.
pub fn saved() -> (TempDir, Profile) {
    let folder = tempdir().unwrap();
    let mut window = Window::open(&folder);
    window.profile.settings.options = 7;
    window.answer(&mut Pupil::new(1), 60);
    (folder, window.profile)
}

/// What a new window finds, which must be with nothing to report.
#[track_caller]
pub fn reopened(folder: impl AsRef<Path>) -> Profile {
    let mut window = Window::open(folder);
    assert_eq!(
        (window.saver.fault(), window.saver.take_news()),
        (None, None)
    );
    window.profile
}

pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(files(&path));
        } else {
            found.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    found
}

#[test]
fn answers_saved_one_by_one_come_back_across_chunks_and_days() {
    let folder = tempdir().unwrap();
    let (mut window, mut pupil) = (Window::open(&folder), Pupil::new(1));
    pupil.play_for_years(&mut window.profile, 2985);
    for _ in 0..30 {
        pupil.now += TimeDelta::hours(5);
        window.answer(&mut pupil, 1);
    }
    window.profile.hold(pupil.answer(), pupil.now);
    window.save();
    assert!(window.profile.history().days().len() > 101);
    assert_eq!(reopened(&folder), window.profile);
}

#[test]
fn imports_and_their_undos_survive_a_restart() {
    let (folder, before) = saved();
    let mut other = Profile::default();
    Pupil::new(2).play(&mut other, 30);
    let mut window = Window::open(&folder);
    window.profile.import(other.clone());
    window.profile.import(Profile::default());
    window.save();
    drop(window);

    for now in [Profile::default(), other] {
        let mut window = Window::open(&folder);
        assert_eq!(window.profile.history(), now.history());
        let earlier = window.profile.before_import().unwrap();
        window.profile.undo_import(earlier);
        window.save();
    }
    assert_eq!(reopened(&folder).history(), before.history());
}

/// The bytes of every value rewritten by a chunk's worth of answers, each saved alone.
fn bytes_written(window: &mut Window, folder: &Path) -> usize {
    let (mut pupil, copies) = (Pupil::new(5), folder.join("copy"));
    pupil.now = window.profile.history().recent().last().unwrap().at;
    let (mut before, mut written) = (files(&copies), 0);
    for _ in 0..25 {
        window.answer(&mut pupil, 1);
        let after = files(&copies);
        let rewritten = after
            .iter()
            .filter(|(path, text)| before.get(*path) != Some(text));
        written += rewritten.map(|(_, text)| text.len()).sum::<usize>();
        before = after;
    }
    written
}

#[test]
fn a_hundred_thousand_answers_stay_small_and_as_cheap_to_add_to() {
    let folder = tempdir().unwrap();
    let (mut window, mut pupil) = (Window::open(&folder), Pupil::new(1));
    // The same questions come back, so mistakes and standings match and only the history differs.
    pupil.play_for_years(&mut window.profile, 1000);
    window.save();
    let early = bytes_written(&mut window, folder.path());
    Pupil {
        now: pupil.now,
        ..Pupil::new(1)
    }
    .play_for_years(&mut window.profile, 99_000);
    window.save();
    let late = bytes_written(&mut window, folder.path());
    let profile = window.profile.clone();
    drop(window);

    let size: usize = files(folder.path()).values().map(Vec::len).sum();
    println!("{size} bytes in all; {early} then {late} bytes for 25 answers");
    assert!(size < 1_000_000);
    assert!(early > 25 * 1000);
    // The counts themselves have grown by two digits.
    assert!(late <= early + early / 20);
    assert_eq!(profile.history().first_tries().1, 100_050);
    assert_eq!(profile.history().recent().len() as u64, History::RECENT);
    assert_eq!(reopened(&folder), profile);
}

#[test]
fn a_changed_clock_or_time_zone_loses_nothing() {
    let folder = tempdir().unwrap();
    let (mut window, mut pupil) = (Window::open(&folder), Pupil::new(1));
    let across_the_date_line = noon().with_timezone(&FixedOffset::east_opt(14 * 3600).unwrap());
    let decades = TimeDelta::days(20_000);
    for now in [
        noon(),
        noon() + decades,
        noon() - decades,
        across_the_date_line,
        noon(),
    ] {
        pupil.now = now;
        window.answer(&mut pupil, 3);
    }
    let days = reopened(&folder).history().days();
    let days: Vec<_> = days
        .iter()
        .map(|day| format!("{} {}", day.date, day.right.1))
        .collect();
    assert_eq!(
        days,
        [
            "1972-04-13 3",
            "2027-01-15 6",
            "2027-01-16 3",
            "2081-10-18 3"
        ]
    );
}
