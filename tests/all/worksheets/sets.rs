//! The questions of a set, its part of a link and its result line.

use std::time::Duration;

use nimsum::model::drill::{Kind, Question};
use nimsum::model::worksheet::{Code, QuestionSet, SetError};

use super::{CHANGED, rules, set, subjects};

/// `3,4,5: Take 1 from A / *Take 2 from A`, where the star marks the right option.
fn written(question: &Question) -> String {
    let options = question.options.iter().enumerate().map(|(index, offer)| {
        let star = if index == question.answer { "*" } else { "" };
        format!("{star}{}", question.label(&offer.reply))
    });
    let options: Vec<String> = options.collect();
    format!("{:?}: {}", &question.position[..], options.join(" / "))
}

/// A set's code, its name, its first question, and a hash of all its questions.
fn pinned(set: &QuestionSet) -> String {
    let (code, key) = (set.code().unwrap(), set.rules().spec().key());
    let lines: Vec<String> = set.questions().map(|asked| written(&asked)).collect();
    let mix = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    let hash = lines.concat().bytes().fold(0, mix);
    format!("{code} | {key} {} | {} | {hash:08x}", set.slug(), lines[0])
}

/// A failure means that a code or a link on paper would no longer give the questions that it gave.
#[test]
fn a_code_always_gives_the_same_questions() {
    let golden = include_str!("golden/sets.txt");
    for line in golden.lines() {
        let digits = line.split(" | ").next().unwrap().replace(' ', "");
        let set = QuestionSet::from_code(Code(digits.parse().unwrap())).unwrap();
        assert_eq!(pinned(&set), line);
    }
    let changed = CHANGED.map(|key| (rules(key), Kind::Move));
    let mut missing = String::new();
    for (rules, kind) in subjects().chain(changed) {
        let is_plain = rules.spec().set.is_empty() && ![Kind::Worth, Kind::Part].contains(&kind);
        let has_formula =
            rules.quick_limit(2.min(rules.shape().most_drilled)) > 1_000_000 && is_plain;
        for level in [2, if has_formula { 1_000_000_000 } else { 7 }] {
            let set = QuestionSet::nearest(rules.clone(), level, 12, kind, 8);
            if !golden.contains(&format!("{} |", set.code().unwrap())) {
                missing += &format!("{}\n", pinned(&set));
            }
        }
    }
    assert!(missing.is_empty(), "add to golden/sets.txt:\n{missing}");
}

#[test]
fn a_set_that_cannot_be_is_refused() {
    let new = |key, level, count, kind| QuestionSet::new(rules(key), level, count, kind, 1);
    let cause = |made: Result<QuestionSet, SetError>| made.unwrap_err().to_string();
    assert_eq!(new("nim", 1, 0, Kind::Move), Err(SetError::Count));
    assert_eq!(new("nim", 1, 51, Kind::Move), Err(SetError::Count));
    let levels = "Nim has levels 1 to 1000000000";
    assert_eq!(cause(new("nim", 0, 5, Kind::Move)), levels);
    assert!(cause(new("maharaja-nim", 1_000_000, 5, Kind::Move)).contains("has levels 1 to"));
    assert!(cause(new("wythoff", 1, 5, Kind::NimSum)).ends_with("must be move, worth or part"));
    let misere = new("misere-nim", 1, 5, Kind::Move).unwrap();
    assert_eq!(misere.kind(), Kind::Misere);
}

#[test]
fn a_slug_names_its_set_and_a_bad_one_none() {
    let set = set("nim", 5, 20, Kind::WhoWins, 42);
    let read = |slug| QuestionSet::from_slug(rules("nim"), slug);
    assert_eq!(set.slug(), "5-20-42-who-wins");
    assert_eq!(read("5-20-42-who-wins"), Some(set));
    for bad in [
        "",
        "5-20-42",
        "0-20-42-move",
        "5-999-42-move",
        "5-20-x-move",
    ] {
        assert_eq!(read(bad), None, "{bad}");
    }
}

#[test]
fn the_result_line_names_the_player_and_the_set() {
    let (results, time) = ([true, false, true], Duration::from_secs(65));
    let short = set("nim", 5, 3, Kind::Move, 42);
    assert_eq!(
        short.result_line(Some("Ada"), &results, time),
        format!("Ada: Nimsum {}: 2/3 ✓✗✓ in 1:05", short.code().unwrap())
    );
    let long = set("bachet;m=7", 5, 3, Kind::Move, 1_000_000_000_000);
    assert_eq!(
        long.result_line(None, &results, time),
        "Nimsum bachet;m=7 5-3-1000000000000-move: 2/3 ✓✗✓ in 1:05"
    );
}
