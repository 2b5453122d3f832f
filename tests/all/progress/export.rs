//! The JSON file and the CSV file.

use std::fmt::Debug;

use nimsum::profile::export::{self, ImportError};
use nimsum::profile::{Profile, spreadsheet};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use super::fixtures::EXPORT_1;
use super::pupil::Pupil;

fn read(text: &str) -> Result<Profile, ImportError> {
    export::read(text.as_bytes())
}

fn edited(pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(EXPORT_1).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn an_export_imports_unchanged_however_an_editor_saved_it() {
    let mut profile = read(EXPORT_1).unwrap();
    Pupil::new(1).play_for_years(&mut profile, 800);
    let file = export::write(&profile);
    let indented = format!("{:#}", serde_json::from_str::<Value>(&file).unwrap());
    let notepad = format!("\u{feff}{}\r\n\r\n", indented.replace('\n', "\r\n"));
    for text in [&file, &indented, &notepad] {
        assert!(export::write(&read(text).unwrap()) == file);
    }
    assert!(read(&file).unwrap() == profile);
}

#[test]
fn each_kind_of_bad_file_is_refused_for_its_own_reason() {
    let damaged = |why: &str| ImportError::Damaged(why.into());
    let padded = EXPORT_1.to_owned() + &" ".repeat(export::MOST_BYTES);
    let cases = [
        ("", ImportError::NotOurs),
        ("time,rules\n", ImportError::NotOurs),
        (r#"{"name": "nimsum"}"#, ImportError::NotOurs),
        (r#"{"nimsum": 999, "anything": []}"#, ImportError::Newer),
        (&padded, ImportError::TooBig),
        (
            &EXPORT_1[..EXPORT_1.len() / 2],
            damaged("it stops before the end"),
        ),
        (
            "{\"nimsum\": 1,\n\"progress\": {}}",
            damaged("it cannot be read at line 2, column 14"),
        ),
        (
            &edited("/progress/history/count", json!(1)),
            damaged("its history does not add up"),
        ),
    ];
    for (text, reason) in cases {
        assert_eq!(read(text).err(), Some(reason));
    }
    let utf16: Vec<u8> = "\u{feff}{}"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(export::read(&utf16).err(), Some(ImportError::NotText));
}

#[test]
fn a_setting_out_of_range_is_brought_into_it() {
    let profile = read(&edited("/progress/settings/options", json!(500))).unwrap();
    assert_eq!(profile.settings.options, 9);
}

#[test]
fn the_csv_has_a_row_for_each_answer_and_no_formula() {
    let row = json!([
        "2027-01-15T23:30:05+02:00",
        "=1+1",
        "move",
        "ladder",
        3,
        [3, 4, 5],
        "Take 5, from \"C\"",
        false,
        "clear-biggest",
        "067",
        4020
    ]);
    let profile = read(&edited("/progress/history/recent/0", row)).unwrap();
    let csv = spreadsheet::answers(profile.history()).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), profile.history().recent().len() + 1);
    assert_eq!(
        lines[..2],
        [
            "\u{feff}time,utc_offset_minutes,rules,kind,purpose,level,heaps,reply,right,trap,seconds",
            r#"2027-01-15 23:30:05,120,'=1+1,move,ladder,3,[3 4 5],"Take 5, from ""C""",0,clear-biggest,4.020"#,
        ]
    );
}

#[test]
fn no_cell_of_the_csv_is_a_formula_whichever_mark_parts_the_cells() {
    for reply in ["x;=1+1", "x; @A1", "x;\"=1+1", "x\t-1+1", "x\n+1", " =1;=2"] {
        let profile = read(&edited("/progress/history/recent/0/6", reply.into())).unwrap();
        let csv = spreadsheet::answers(profile.history()).unwrap();
        // To a spreadsheet that expects another mark, a quote in the middle of a cell is only text.
        for cell in csv.split([',', ';', '\t', '\n']) {
            let cell = cell.trim_start_matches([' ', '"']);
            let is_formula = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<i32>().is_err();
            assert!(!is_formula, "{reply:?} gave the cell {cell}");
        }
    }
}

#[test]
fn the_csv_quotes_semicolons_and_ends_its_lines_with_crlf() {
    let rules = "bachet;m=4";
    let profile = read(&edited("/progress/history/recent/0/1", rules.into())).unwrap();
    let csv = spreadsheet::answers(profile.history()).unwrap();
    assert!(csv.contains(",\"bachet;m=4\","), "{csv}");
    assert_eq!(csv.matches("\r\n").count(), csv.lines().count());
}

/// An imported profile must export again, and bear every tab and more play.
fn assert_usable(mut profile: Profile) {
    assert!(read(&export::write(&profile)).unwrap() == profile);
    spreadsheet::answers(profile.history()).unwrap();
    Pupil::new(1).play(&mut profile, 2);
    #[cfg(feature = "game")]
    super::tab::visit_every_screen(profile);
}

fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate();
    // Long lists repeat themselves, and would take most of the draws.
    let items = items.take(3).map(|(index, item)| (index.to_string(), item));
    let fields = value
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, field)| (key.clone(), field));
    for (step, inner) in items.chain(fields) {
        pointers(inner, format!("{path}/{step}"), found);
    }
    found.push(path);
}

fn awkward_edit() -> impl Strategy<Value = (String, Value)> {
    let mut places = Vec::new();
    pointers(
        &serde_json::from_str(EXPORT_1).unwrap(),
        String::new(),
        &mut places,
    );
    let values = json!([
        0,
        99,
        u32::MAX,
        u64::MAX,
        true,
        null,
        [],
        [u64::MAX, u64::MAX, 1],
        {},
        "wythoff",
        "+262142-12-31",
        "0000-01-01T00:00:00+23:59"
    ]);
    (
        prop::sample::select(places),
        prop::sample::select(values.as_array().unwrap().clone()),
    )
}

/// Tries each file that is accepted. Both outcomes must be common, or the test would show nothing.
fn assert_refused_or_usable<E: Debug>(edits: impl Strategy<Value = E>, apply: fn(&E) -> Vec<u8>) {
    let (mut runner, mut accepted) = (TestRunner::deterministic(), 0);
    for _ in 0..400 {
        let edit = edits.new_tree(&mut runner).unwrap().current();
        if let Ok(profile) = export::read(&apply(&edit)) {
            println!("accepted {edit:?}");
            assert_usable(profile);
            accepted += 1;
        }
    }
    assert!((40..=360).contains(&accepted), "{accepted} of 400 accepted");
}

#[test]
fn a_file_with_a_wrong_byte_is_refused_or_usable() {
    // Digits come up often, since few other bytes leave the file readable.
    let byte = prop_oneof![1 => any::<u8>(), 3 => b'0'..=b'9'];
    assert_refused_or_usable((0..EXPORT_1.len(), byte), |&(place, byte)| {
        let mut bytes = EXPORT_1.as_bytes().to_vec();
        bytes[place] = byte;
        bytes
    });
}

#[test]
fn a_file_with_an_awkward_value_is_refused_or_usable() {
    assert_refused_or_usable(awkward_edit(), |(place, value)| {
        edited(place, value.clone()).into_bytes()
    });
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_text_is_refused(text in r#"(\{"nimsum":1,)?\PC*"#) {
        prop_assert!(read(&text).is_err());
    }
}
