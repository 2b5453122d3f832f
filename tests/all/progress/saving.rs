//! Saving when nothing goes wrong, and what it costs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{FixedOffset, TimeDelta};
use nimsum::model::drill::{Purpose, daily};
use nimsum::profile::roster::{ImportWay, RosterChange};
use nimsum::profile::save::{Saver, Store};
use nimsum::profile::{GameResult, History, Profile, Roster, export, spreadsheet};
use tempfile::{TempDir, tempdir};

use super::pupil::{Pupil, noon};

/// A running game, as far as the store can tell.
pub struct Window {
    pub saver: Saver,
    /// All the players. Most tests have one, and use it as that player's profile.
    pub profile: Roster,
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

    pub fn change(&mut self, change: RosterChange) {
        self.profile.change(change, noon());
        self.save();
    }

    pub fn replace(&mut self, file: Profile) {
        self.change(RosterChange::Import(file, ImportWay::Replace));
    }

    pub fn answers(&self) -> u64 {
        self.profile.history().count()
    }
}

pub fn game(id: u32, won: bool) -> GameResult {
    GameResult {
        id,
        rules: "nim".into(),
        opponent: "Perfect".into(),
        won: Some(won),
        helped: false,
    }
}

/// A closed save of 60 answers, and what it holds.
pub fn saved() -> (TempDir, Roster) {
    let folder = tempdir().unwrap();
    let mut window = Window::open(&folder);
    window.profile.settings.options = 7;
    window.answer(&mut Pupil::new(1), 60);
    (folder, window.profile)
}

/// What a new window finds, which must be with nothing to report.
#[track_caller]
pub fn reopened(folder: impl AsRef<Path>) -> Roster {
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
    window.replace(other.clone());
    window.replace(Profile::default());
    drop(window);

    for now in [Profile::default(), other] {
        let mut window = Window::open(&folder);
        assert_eq!(window.profile.history(), now.history());
        window.change(RosterChange::Undo);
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
    assert!(size < 1_600_000);
    assert!(early > 25 * 1000);
    // The counts have grown by two digits, and a new day may rewrite a page of days.
    assert!(late <= early + early / 10);
    assert_eq!(profile.history().first_tries().1, 100_050);
    assert_eq!(profile.history().recent().len() as u64, History::RECENT);
    assert_eq!(profile.history().answers().len(), 20_050);
    assert_eq!(reopened(&folder), profile);
}

#[test]
fn every_answer_comes_back_as_given_until_there_are_over_twenty_thousand() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    let (answer, mut times) = (pupil.answer(), Vec::new());
    for count in [24, 25, 249, 251, 20_249, 20_250, 20_263] {
        while times.len() < count {
            pupil.now += TimeDelta::minutes(7);
            profile.record(&answer, pupil.now);
            times.push(pupil.now);
        }
        let kept = profile.history().answers();
        let dropped = if count < 20_250 { 0 } else { 250 };
        assert!(kept.iter().map(|it| &it.at).eq(&times[dropped..]));
        assert_eq!(
            profile.history().recent(),
            &kept[kept.len().saturating_sub(750)..]
        );
    }
    let csv = spreadsheet::answers(profile.history()).unwrap();
    assert_eq!(csv.lines().count(), 1 + 20_013);
    assert!(export::read(export::write(&profile).as_bytes()).unwrap() == profile);
}

#[test]
fn every_daily_result_and_game_is_kept() {
    let folder = tempdir().unwrap();
    let mut window = Window::open(&folder);
    let first = daily::questions(noon().date_naive()).remove(0);
    let answer = first.judge(None, Purpose::Daily, false, 1000);
    // Back in time, so that each result moves all the others along their pages.
    let dates: Vec<_> = noon().date_naive().iter_days().rev().take(210).collect();
    for (id, &date) in (0..).zip(&dates) {
        window.profile.record_daily(date, &answer, noon());
        window.profile.record_game(&game(id, true));
        if id % 30 == 29 {
            window.save();
        }
    }
    let profile = reopened(&folder);
    assert!(
        dates
            .iter()
            .all(|&date| profile.daily(date).results == [false])
    );
    assert!((0..210).all(|id| profile.game_result(id).is_some()));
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
