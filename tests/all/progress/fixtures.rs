//! Every format version's save and export must open whole in every later release.
//! `tests/browser/storage.js` opens the localStorage fixtures in a real browser.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use nimsum::profile::roster::Replacement;
use nimsum::profile::save::{Fault, News};
use nimsum::profile::{Profile, Roster, Score, export};
use nimsum::rules::RulesSpec;
use serde_json::Value;
use tempfile::TempDir;

use super::faults::{assert_opens, edit};
use super::pupil::noon;
use super::saving::{Window, files, reopened};

pub const EXPORT_1: &str = include_str!("fixtures/1/export.json");
const SAVE_1: &str = "tests/all/progress/fixtures/1/save";

/// Later versions may add fields, but nothing that was there may be lost or changed.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter()
                .for_each(|(key, then)| assert_holds(&now[key], then));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter()
                .zip(then)
                .for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

fn progress(export: &str) -> Value {
    serde_json::from_str::<Value>(export).unwrap()["progress"].take()
}

fn assert_whole(profile: &Profile) {
    assert_holds(&progress(&export::write(profile)), &progress(EXPORT_1));
    assert_eq!(profile.standing(&RulesSpec::new("wythoff")).level(), 4);
    assert_eq!(
        profile.games()["nim"]["Perfect"].helped,
        Score {
            played: 1,
            won: Some(1)
        }
    );
    assert_eq!(profile.daily(noon().date_naive()).results.len(), 3);
    assert!(profile.unreviewed[0].question.is_sound());
}

#[test]
fn the_export_of_version_1_opens_whole() {
    assert_whole(&export::read(EXPORT_1.as_bytes()).unwrap());
}

fn folder_1() -> TempDir {
    copy_of(SAVE_1)
}

/// A folder as its version closed it, which a test may change.
fn copy_of(save: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("copy")).unwrap();
    for (path, bytes) in files(Path::new(save)) {
        fs::write(folder.path().join(path.strip_prefix(save).unwrap()), bytes).unwrap();
    }
    folder
}

#[test]
fn the_folder_of_version_1_opens_whole() {
    let folder = folder_1();
    let roster = reopened(&folder);
    assert_whole(&roster);
    assert!(!roster.is_shared());
    let undo = roster.present().undo_on_offer();
    assert_eq!(undo, Some((Replacement::Import, &Profile::default())));
    // It has been rewritten, so that version 1 stands back, and its old keys are gone.
    let root = fs::read_to_string(folder.path().join("copy/log")).unwrap();
    assert_eq!(root.split(' ').nth(1), Some("2"));
    assert!(!folder.path().join("copy/answers-0").exists());
    assert_eq!(reopened(&folder), roster);
}

#[test]
fn an_upgrade_that_is_cut_short_leaves_version_1_whole() {
    let (whole, folder) = (reopened(folder_1()), folder_1());
    let obstacle = folder.path().join("copy/2.log");
    fs::create_dir(&obstacle).unwrap();
    let window = Window::open(&folder);
    assert_eq!(window.saver.fault(), Some(Fault::Unwritable));
    assert_eq!(window.profile, whole);
    drop(window);
    for (path, bytes) in files(&Path::new(SAVE_1).join("copy")) {
        let path = folder.path().join(path.strip_prefix(SAVE_1).unwrap());
        assert!(fs::read(path).unwrap() == bytes);
    }
    fs::remove_dir(obstacle).unwrap();
    assert_opens(folder.path(), &whole, None);
}

#[test]
fn a_save_of_version_1_with_settings_but_no_answers_opens() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("copy")).unwrap();
    let settings = Path::new(SAVE_1).join("copy/settings");
    fs::copy(settings, folder.path().join("copy/settings")).unwrap();
    let expected = export::read(EXPORT_1.as_bytes()).unwrap().settings;
    assert_ne!(expected, Profile::default().settings);
    for _ in 0..2 {
        assert_eq!(reopened(&folder).settings, expected);
    }
}

#[test]
fn a_folder_of_version_1_opens_whole_from_either_half() {
    let whole = reopened(folder_1());
    for (lost, news) in [
        (&["copy"][..], None),
        (&["save.redb", "save.seal"], None),
        (&["save.redb"], Some(News::Restored)),
    ] {
        let folder = folder_1();
        for name in lost {
            let away = folder.path().join(format!("lost-{name}"));
            fs::rename(folder.path().join(name), away).unwrap();
        }
        assert_opens(folder.path(), &whole, news);
    }
}

#[test]
fn a_folder_of_version_1_opens_whole_with_any_one_file_damaged() {
    let whole = reopened(folder_1());
    let originals = files(Path::new(SAVE_1));
    assert_eq!(originals.len(), 14);
    for path in originals.keys() {
        let (folder, name) = (folder_1(), path.strip_prefix(SAVE_1).unwrap());
        edit(folder.path().join(name), |bytes| {
            bytes.truncate(bytes.len() / 2)
        });
        let news = (!name.starts_with("copy")).then_some(News::Restored);
        assert_opens(folder.path(), &whole, news);
    }
}

#[test]
fn a_folder_that_version_1_left_open_is_not_taken_for_damaged() {
    let folder = folder_1();
    fs::write(folder.path().join("save.seal"), "1705a175").unwrap();
    assert_whole(&reopened(&folder));
}

/// A browser keeps the same values as a desktop's copies, each as a JSON string.
fn open_local_storage(fixture: &str) -> Roster {
    let stored: BTreeMap<String, String> = serde_json::from_str(fixture).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("copy")).unwrap();
    for (name, value) in stored {
        if let Some(key) = name.strip_prefix("nimsum.copy.") {
            let text: String = serde_json::from_str(&value).unwrap();
            fs::write(folder.path().join("copy").join(key), text).unwrap();
        }
    }
    reopened(&folder)
}

#[test]
fn the_values_in_the_local_storage_of_version_1_open_whole() {
    let roster = open_local_storage(include_str!("fixtures/1/local-storage.json"));
    let expected = include_str!("fixtures/1/local-storage-export.json");
    assert_holds(&progress(&export::write(&roster)), &progress(expected));
}

#[test]
fn the_export_folder_and_local_storage_of_version_2_open_whole() {
    let file = include_str!("fixtures/2/export.json");
    let assert_is_ada = |it: &Profile| assert_holds(&progress(&export::write(it)), &progress(file));
    assert_is_ada(&export::read(file.as_bytes()).unwrap());
    for roster in [
        reopened(copy_of("tests/all/progress/fixtures/2/save")),
        open_local_storage(include_str!("fixtures/2/local-storage.json")),
    ] {
        assert_is_ada(&roster);
        assert!(roster.present().undo_on_offer().is_some());
        let everyone = roster.players().chain(roster.last_deleted());
        let answers = everyone.map(|it| (it.name(), it.profile().history().answers().len()));
        let expected = [("Ada", 306), ("Βασίλης", 12), ("Cleo", 3)];
        assert_eq!(answers.collect::<Vec<_>>(), expected);
    }
}
