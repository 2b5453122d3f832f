//! Players and imports, through their screens.

use std::path::Path;

use nimsum::app::platform::Outside;
use nimsum::app::view::Key;
use nimsum::profile::{Profile, export};
use nimsum::route::ProgressSection as Section;
use nimsum::rules::RulesSpec;
use nimsum::screens::common::Effect;

use super::pupil::Pupil;
use super::tab::{lines, played, showing};
use crate::driver::Driver;
use crate::train::player::Player;

fn level(driver: &Driver) -> u64 {
    driver.profile().standing(&RulesSpec::nim()).level()
}

fn dialog(driver: &Driver) -> Option<String> {
    driver.screen().dialog.map(|dialog| dialog.title)
}

/// A device on which Ada has renamed herself and added Ben, who is playing.
fn shared(folder: &Path) -> Driver {
    let mut driver = Driver::saving(folder, 1);
    driver.open("#/progress/players");
    driver.enter_text("Rename", "Ada");
    driver.enter_text("Add a player", "Ben");
    driver
}

#[test]
fn someone_alone_is_never_asked_who_is_playing() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = shared(folder.path());
    driver.tap("Delete");
    driver.tap("confirm");
    assert!(driver.find("Switch player").is_none() && driver.find("Delete").is_none());
    drop(driver);
    let driver = Driver::saving(folder.path(), 2);
    assert_eq!(dialog(&driver), None);
    assert!(driver.find("who").is_none());
}

#[test]
fn two_children_share_a_tablet_without_touching_each_others_levels() {
    let folder = tempfile::tempdir().unwrap();
    drop(shared(folder.path()));
    let mut levels = Vec::new();
    for (name, results) in [("Ada", "++++++++++"), ("Ben", "+x+x"), ("Ada", "")] {
        let mut driver = Driver::saving(folder.path(), 2);
        assert_eq!(dialog(&driver).unwrap(), "Who is playing?");
        driver.tap(name);
        let mut player = Player::driving(driver).started();
        player.play(results);
        levels.push((level(&player), player.profile().history().count()));
    }
    assert_eq!(levels, [(2, 10), (1, 4), (2, 10)]);

    let mut driver = Driver::saving(folder.path(), 3);
    driver.tap("Add or change players");
    assert_eq!(
        lines(driver.screen().body),
        ["Ada|2|10|100%|–", "Ben|1|4|50%|–"]
    );
    driver.tap("Export CSV");
    let Some(Effect::SaveFile { name, contents }) = driver.effects.pop() else {
        panic!("no file");
    };
    assert_eq!(name, "nimsum-players-2027-01-15.csv");
    assert!(contents.contains("Ben,1,4,50,,2027-01-15"));
}

#[test]
fn a_switch_hands_over_neither_the_open_question_nor_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = shared(folder.path());
    driver.change_profile(|ben| ben.standing_mut(&RulesSpec::nim()).jump(30, None));
    driver.open("#/play");
    driver.hit(Key::Space);
    assert_eq!(driver.link(), "#/play/game");
    driver.open("#/train/nim?show=players");
    let bens = driver.heaps();
    driver.tap("Ada");
    assert_eq!((driver.link().as_str(), level(&driver)), ("#/train/nim", 1));
    assert!(driver.heaps().len() < bens.len());
    driver.open("#/play/game");
    assert_eq!(driver.link(), "#/play");
    driver.open("#/train");
    driver.tap("who");
    driver.tap("Ben");
    driver.open("#/play/game");
    assert_eq!(driver.link(), "#/play/game");
}

#[test]
fn deleting_asks_first_and_can_be_undone_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = shared(folder.path());
    driver.change_profile(|ben| Pupil::new(1).play(ben, 12));
    let ben = driver.profile().clone();
    driver.tap("Delete");
    assert_eq!(dialog(&driver).unwrap(), "Delete Ben?");
    driver.hit(Key::Escape);
    assert!(driver.roster().is_shared());
    driver.tap("Delete");
    driver.tap("confirm");
    driver.assert_says("Ben was deleted");
    drop(driver);

    let mut driver = Driver::saving(folder.path(), 2);
    driver.open("#/progress/players");
    driver.tap("Undo delete");
    assert!(*driver.profile() == ben);
    for step in ["Delete", "confirm", "Erase for good", "confirm"] {
        driver.tap(step);
    }
    assert!(driver.find("Undo delete").is_none());
}

#[test]
fn a_fresh_start_keeps_the_name_and_the_text_size_and_can_be_undone() {
    let mut profile = played(12);
    profile.preferences.text_percent = 130;
    let mut driver = showing(Section::Players, &profile);
    driver.enter_text("Rename", "Ada");
    let before = driver.profile().clone();
    driver.tap("Start afresh");
    driver.tap("confirm");
    let fresh = driver.profile();
    assert_eq!((fresh.name(), fresh.history().count()), (Some("Ada"), 0));
    assert_eq!(fresh.preferences, profile.preferences);
    driver.tap("Undo fresh start");
    driver.tap("Undo");
    assert!(*driver.profile() == before);
}

#[test]
fn two_players_cannot_have_one_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = shared(folder.path());
    for (control, name) in [("Add a player", "ada"), ("Rename", "ADA")] {
        driver.enter_text(control, name);
        let status = driver.screen().dialog.unwrap().status;
        assert!(status.contains("Ada already plays here"), "{status}");
        driver.hit(Key::Escape);
    }
    driver.enter_text("Rename", "BEN");
    let names: Vec<_> = driver.roster().players().map(|it| it.name()).collect();
    assert_eq!(names, ["Ada", "BEN"]);
}

#[test]
fn an_import_adds_to_mine_unless_told_otherwise() {
    let mut file = Profile::default();
    Pupil::new(2).play(&mut file, 30);
    for (way, after, players) in [
        (None, 37, 1),
        (Some("As a new player"), 7, 2),
        (Some("Replace"), 30, 1),
    ] {
        let mut driver = showing(Section::Backup, &played(7));
        driver.post(Outside::File(Ok(export::write(&file).into())));
        way.into_iter().for_each(|way| driver.tap(way));
        let table = lines(driver.screen().dialog.unwrap().body);
        assert!(table.contains(&format!("Answers|7|30|{after}")));
        driver.tap("Import");
        let first = driver.roster().players().next().unwrap();
        assert_eq!(first.profile().history().count(), after);
        assert_eq!(driver.roster().players().count(), players);
    }
}
