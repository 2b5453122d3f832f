//! `nimsum questions` for any ruleset.

use nimsum::cli::Failure;
use nimsum::model::drill::Kind;
use nimsum::model::worksheet::{QuestionSet, Sheet};
use nimsum::rules::{Position, Solver};
use serde_json::Value;

use super::{rules, set, subjects};
use crate::drill::worksheet::questions;

fn flags(set: &QuestionSet) -> String {
    let (spec, kind) = (set.rules().spec(), set.kind().definition().id);
    let (level, count, seed) = (set.level(), set.count(), set.seed());
    let settings = (spec.set.iter()).map(|(name, value)| format!(" --set {name}={value}"));
    let rules = format!("--rules {}{}", spec.id, settings.collect::<String>());
    format!("{rules} --level {level} --count {count} --seed {seed} --kind {kind}")
}

fn position(value: &Value) -> Position {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn every_ruleset_prints_the_questions_of_its_set_in_each_format() {
    let changed = (rules("subtraction;takes=2,5"), Kind::Move);
    for (rules, kind) in subjects().chain([changed]) {
        let set = QuestionSet::nearest(rules.clone(), 3, 4, kind, 11);
        let print = |format| questions(&format!("{} {format}", flags(&set))).unwrap();
        assert_eq!(print("--html"), Sheet::new(set.questions()).html());
        let (text, json) = (print(""), print("--json"));
        let key = text.split_once("Answer key").unwrap().1;
        assert!(text.starts_with(rules.name()), "{text}");
        assert_eq!(json.lines().count(), 4, "{set:?}");
        for ((place, question), line) in (1..).zip(set.questions()).zip(json.lines()) {
            let line: Value = serde_json::from_str(line).unwrap();
            let rules = question.rules_played().unwrap();
            assert_eq!(position(&line["heaps"]), rules.sizes(&question.position));
            assert_eq!(line["answer"], question.answer);
            let letter = ('a'..).nth(question.answer).unwrap();
            let right = question.label(question.right_reply().unwrap());
            assert!(
                key.contains(&format!("{place}. {letter}) {right}")),
                "{key}"
            );
            assert!(text.contains(&rules.note(&question.position).unwrap_or_default()));
        }
        assert!(
            rules.bouton().is_some() || !key.contains("nim-sum"),
            "{key}"
        );
    }
}

#[test]
fn a_variant_s_json_gives_legal_moves_and_the_one_that_wins() {
    for (rules, _) in subjects().filter(|(rules, _)| rules.bouton().is_none()) {
        let mut solver = Solver::new(rules.clone());
        let flags = format!("--rules {} --json --seed 5 --count 5", rules.spec().id);
        for line in questions(&flags).unwrap().lines() {
            let line: Value = serde_json::from_str(line).unwrap();
            let from = position(&line["position"]);
            for (index, option) in line["options"].as_array().unwrap().iter().enumerate() {
                let leaves_lost = match &option["move"] {
                    Value::Null => from.clone(),
                    made => {
                        let to = position(&made["to"]);
                        assert!(rules.is_move(&from, &to), "{line}");
                        assert_eq!(made["label"], rules.describe_move(&from, &to));
                        to
                    }
                };
                assert_eq!(
                    !solver.is_wrong(&from, &leaves_lost),
                    line["answer"] == index,
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_sheet_bears_a_code_only_if_the_code_gives_its_questions() {
    let set = set("nim", 9, 10, Kind::Move, 4);
    let print = |more| questions(&format!("{} --html {more}", flags(&set))).unwrap();
    assert!(print("").contains(&set.code().unwrap().to_string()));
    assert!(!print("--most-heaps 3").contains("Class code"));
    assert!(!print("--options 5").contains("Class code"));
    let from_the_clock = questions("--html").unwrap();
    let code = from_the_clock.split("Class code<b>").nth(1).unwrap();
    assert_eq!(code.find('<'), Some("123 456 789".len()));
}

#[test]
fn what_cannot_be_printed_is_refused_in_one_line() {
    for (arguments, cause) in [
        ("--rules wythof", "did you mean wythoff"),
        ("--rules bachet --set m=0", "1 to 1000"),
        ("--set takes=2", "takes"),
        ("--rules wythoff --kind nim-sum", "must be move"),
        ("--rules misere-nim --kind who-wins", "must be misere"),
        ("--rules maharaja-nim --level 100000", "has levels 1 to"),
        ("--html --count 1000000000", "1 to 50 questions"),
        ("--html --json", "--json"),
    ] {
        let Err(Failure::BadInput(message)) = questions(arguments) else {
            panic!("{arguments} was accepted");
        };
        assert!(
            message.contains(cause) && !message.contains('\n'),
            "{message}"
        );
    }
}
