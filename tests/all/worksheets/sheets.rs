//! The printable sheet.

use nimsum::model::drill::Kind;
use nimsum::model::worksheet::{QuestionSet, Sheet};

use super::{CHANGED, rules, set, subjects};

/// The cards of the questions, and those of the key.
fn cards(set: &QuestionSet) -> [Vec<String>; 2] {
    let html = Sheet::new(set.questions()).html();
    let (questions, key) = html.split_once(r#"<section class="key "#).unwrap();
    [questions, key].map(|part| part.split("<article>").skip(1).map(str::to_owned).collect())
}

#[test]
fn every_sheet_has_each_question_and_its_working_and_needs_nothing_else() {
    let changed = CHANGED.map(|key| (rules(key), Kind::Move));
    for (rules, kind) in subjects().chain(changed) {
        for (level, count) in [(1, 3), (u64::MAX, 1)] {
            let set = QuestionSet::nearest(rules.clone(), level, count, kind, 2);
            let [asked, key] = cards(&set);
            assert_eq!([asked.len(), key.len()], [count as usize; 2], "{set:?}");
            for ((question, asked), worked) in set.questions().zip(asked).zip(key) {
                for offer in &question.options {
                    assert!(asked.contains(&question.label(&offer.reply)), "{asked}");
                }
                let letter = ('a'..).nth(question.answer).unwrap();
                let right = question.label(question.right_reply().unwrap());
                assert!(worked.contains(&format!("{letter}) {right}")), "{worked}");
                assert!(!worked.contains("too large"), "{set:?}");
                let rules = question.rules_played().unwrap();
                assert!(asked.contains(&rules.note(&question.position).unwrap_or_default()));
            }
        }
    }
    let html = Sheet::new(set("nim", 5, 20, Kind::Move, 1).questions()).html();
    for outside in ["<script", "<link", "src=", "url(", "http", "@import"] {
        assert!(!html.contains(outside), "{outside}");
    }
}

#[test]
fn small_heaps_show_every_counter_and_huge_ones_stay_small() {
    let small = set("nim", 12, 10, Kind::Move, 3);
    for (question, card) in small.questions().zip(&cards(&small)[0]) {
        let counters: u64 = question.position.iter().sum();
        assert_eq!(card.matches("<rect").count() as u64, counters);
    }
    let huge = set("nim", 1_000_000_000, 50, Kind::Move, 3);
    assert!(Sheet::new(huge.questions()).html().len() < 300_000);
}

#[test]
fn the_key_has_each_heap_and_their_nim_sum_in_binary() {
    let set = set("nim", 12, 10, Kind::NimSum, 3);
    for (question, card) in set.questions().zip(&cards(&set)[1]) {
        let table = card.split_once("</table>").unwrap().0;
        let read = |row: &str| {
            let bits: String = row
                .split("<td")
                .skip(1)
                .filter_map(|cell| cell.chars().last())
                .collect();
            u64::from_str_radix(&bits, 2).unwrap()
        };
        let rows: Vec<u64> = table.split("<tr").skip(2).map(read).collect();
        let sum = question.position.iter().fold(0, |sum, size| sum ^ size);
        assert_eq!(rows, [&question.position[..], &[sum]].concat());
    }
}

#[test]
fn a_misere_sheet_says_that_the_last_counter_loses() {
    let html = Sheet::new(set("nim", 3, 5, Kind::Misere, 1).questions()).html();
    assert!(html.contains("<h1>Misère Nim") && html.contains("last counter loses"));
}

#[test]
fn rules_at_the_ends_of_their_ranges_still_fill_a_sheet() {
    for key in [
        "subtraction;takes=100",
        "subtraction;takes=1-100",
        "bachet;m=1",
        "bachet;m=1000",
        "mark;t=1000",
        "exact-slow-nim;k=7",
        "circular-nim;k=7",
        "shrinking-circular-nim;k=1",
        "maximum-nim;divisor=100;offset=100",
        "minimum-nim;divisor=100;offset=-100",
        "cut;cuts=9",
        "mixed-radix-nim;radices=100",
        "turn-limited-nim;slope=100",
    ] {
        for level in [1, u64::MAX] {
            let set = QuestionSet::nearest(rules(key), level, 2, Kind::Move, 1);
            assert_eq!(cards(&set).map(|cards| cards.len()), [2, 2], "{set:?}");
        }
    }
}
