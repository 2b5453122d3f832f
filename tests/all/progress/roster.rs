//! Several players in one store.

use std::fs;

use chrono::TimeDelta;
use nimsum::profile::roster::{ImportWay, RosterChange};
use nimsum::profile::save::Fault;
use nimsum::profile::{Profile, Roster, export, spreadsheet};
use serde_json::Value;

use super::pupil::{Pupil, noon};
use super::saving::{Window, files, game, reopened, saved};

fn add(name: &str) -> RosterChange {
    RosterChange::Add(name.into())
}

fn answers(roster: &Roster) -> Vec<(&str, u64)> {
    let players = roster.players();
    (players.map(|it| (it.name(), it.profile().history().count()))).collect()
}

fn file_of(name: &str) -> Profile {
    let mut file: Value = serde_json::from_str(&export::write(&Profile::default())).unwrap();
    file["progress"]["name"] = name.into();
    export::read(file.to_string().as_bytes()).unwrap()
}

#[test]
fn two_windows_with_a_player_each_keep_to_their_own() {
    let (folder, _) = saved();
    let mut windows = [Window::open(&folder), Window::open(&folder)];
    windows[0].change(add("Ada"));
    windows[1]
        .profile
        .change(add("Ben"), noon() + TimeDelta::seconds(1));
    for turn in 0..5 {
        let window = &mut windows[turn % 2];
        window.answer(&mut Pupil::new(turn as u64), 1);
        assert_eq!(
            (window.saver.fault(), window.saver.take_news()),
            (None, None)
        );
    }
    let names = windows.each_ref().map(|it| it.profile.present().name());
    assert_eq!(names, ["Ada", "Ben"]);
    assert_eq!(
        answers(&reopened(&folder)),
        [("Player 1", 60), ("Ada", 3), ("Ben", 2)]
    );
}

#[test]
fn an_answer_for_a_player_deleted_elsewhere_stays_with_them() {
    let (folder, _) = saved();
    let mut deleting = Window::open(&folder);
    deleting.change(add("Ada"));
    let mut playing = Window::open(&folder);
    deleting.change(RosterChange::Delete);
    playing.answer(&mut Pupil::new(2), 1);
    assert_eq!(answers(&playing.profile), [("Player 1", 60)]);
    playing.change(RosterChange::UndoDelete);
    assert_eq!(answers(&reopened(&folder)), [("Player 1", 60), ("Ada", 1)]);
}

#[test]
fn a_deleted_player_is_kept_for_a_week_and_then_leaves_no_key() {
    let (folder, _) = saved();
    let keys = || {
        files(&folder.path().join("copy"))
            .into_keys()
            .collect::<Vec<_>>()
    };
    let (alone, mut window) = (keys(), Window::open(&folder));
    window.change(add("Ada"));
    window.answer(&mut Pupil::new(2), 30);
    window.change(RosterChange::Delete);
    for (days, is_kept) in [(6, true), (7, false)] {
        window.profile.expire(noon() + TimeDelta::days(days));
        window.save();
        assert_eq!(reopened(&folder).last_deleted().is_some(), is_kept);
    }
    assert_eq!(keys(), alone);
}

#[test]
fn an_import_that_stops_at_any_key_has_changed_nothing() {
    let mut file = Profile::default();
    file.record_game(&game(1, true));
    Pupil::new(2).play(&mut file, 30);
    let slot = noon().timestamp_millis();
    let keys = ["name", "games", "results-0", "past-0", "log"];
    for (key, way) in keys.into_iter().zip(
        [
            ImportWay::AddToMine,
            ImportWay::AsNewPlayer,
            ImportWay::Replace,
        ]
        .into_iter()
        .cycle(),
    ) {
        let (folder, before) = saved();
        let obstacle = folder.path().join(format!("copy/{slot}.{key}"));
        fs::create_dir(&obstacle).unwrap();
        let mut window = Window::open(&folder);
        window.change(RosterChange::Import(file.clone(), way));
        assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
        assert_eq!(reopened(&folder), before);
        assert!(!folder.path().join(format!("copy/{slot}.settings")).exists());
        fs::remove_dir(obstacle).unwrap();
        window.saver.refresh(&mut window.profile);
        assert_eq!(reopened(&folder), window.profile);
        assert_eq!(window.profile.games_played(), 1);
    }
}

#[test]
fn the_forty_first_player_is_refused_however_they_come() {
    let mut roster = Roster::default();
    roster.change(add("Gone"), noon());
    roster.change(RosterChange::Delete, noon());
    (2..=40).for_each(|number| roster.change(add(&format!("Pupil {number}")), noon()));
    let full = roster.clone();
    assert_eq!(full.players().count(), 40);
    let import = RosterChange::Import(file_of("Ada"), ImportWay::AsNewPlayer);
    for change in [add("Ada"), import, RosterChange::UndoDelete] {
        roster.change(change, noon());
        assert!(roster == full);
    }
}

#[test]
fn a_name_from_a_file_is_made_fit_and_kept_apart() {
    let (mut roster, long) = (Roster::default(), "x".repeat(500));
    for (given, kept) in [
        ("", "Player 2"),
        (" Zoë \n O’Neil ", "Zoë O’Neil"),
        ("Rene\u{301}e", "Renée"),
        ("ZOË O’NEIL", "ZOË O’NEIL 2"),
        ("\u{202e}\u{0}太郎", "Player 3"),
        (&long, &long[..30]),
        (&long, &format!("{} 2", &long[..27])),
    ] {
        let import = RosterChange::Import(file_of(given), ImportWay::AsNewPlayer);
        roster.change(import, noon());
        assert_eq!(roster.present().name(), kept);
    }
}

#[test]
fn a_name_stays_text_in_the_csv_and_in_file_names() {
    let mut roster = Roster::default();
    for name in ["=1+1", "007", "True", "a;@b", "Ada, \"A\"", "Ærø"] {
        roster.change(add(name), noon());
    }
    Pupil::new(1).play(&mut roster, 4);
    let csv = spreadsheet::players(&roster).unwrap();
    let right = roster.history().first_tries().0 * 25;
    let expected = format!(
        "\u{feff}name,level,answers,accuracy_percent,weakest_point,last_played\r\n\
         Player 1,1,0,,,\r\n'=1+1,1,0,,,\r\n'007,1,0,,,\r\n'True,1,0,,,\r\n\"a;'@b\",1,0,,,\r\n\
         \"Ada, \"\"A\"\"\",1,0,,,\r\nÆrø,1,4,{right},,2027-01-15\r\n"
    );
    assert_eq!(csv, expected);
    for (name, file) in [
        ("../../Ærø: <b>", "nimsum-ærø-b-2027-01-15.json"),
        ("?*", "nimsum-2027-01-15.json"),
    ] {
        assert_eq!(
            export::file_name("nimsum", Some(name), noon().date_naive(), "json"),
            file
        );
    }
}
