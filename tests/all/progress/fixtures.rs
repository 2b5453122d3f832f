//! Every format version's save and export must open whole in every later release.

use std::fs;
use std::path::Path;

use nimsum::profile::{Profile, Score, export};
use nimsum::rules::RulesSpec;
use serde_json::Value;

use super::pupil::noon;
use super::saving::{Window, reopened};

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

fn assert_whole(profile: &Profile) {
    let progress = |file: &str| serde_json::from_str::<Value>(file).unwrap()["progress"].take();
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

#[test]
fn the_database_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["save.redb", "save.seal"] {
        fs::copy(Path::new(SAVE_1).join(name), folder.path().join(name)).unwrap();
    }
    let profile = reopened(&folder);
    assert_whole(&profile);
    assert_eq!(profile.before_import(), Some(Profile::default()));
}

/// These are also the values that a browser keeps.
#[test]
fn the_copy_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy");
    fs::create_dir(&copy).unwrap();
    for file in fs::read_dir(Path::new(SAVE_1).join("copy"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), copy.join(file.file_name())).unwrap();
    }
    assert_whole(&Window::open(&folder).profile);
}
