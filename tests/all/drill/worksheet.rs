//! `nimsum questions`.

use nimsum::cli::{Failure, execute};
use serde_json::{Value, json};

use super::xor;

pub fn questions(arguments: &str) -> Result<String, Failure> {
    let words = ["nimsum", "questions"]
        .into_iter()
        .chain(arguments.split_whitespace());
    let mut out = Vec::new();
    execute(
        words.map(Into::into),
        &mut &b""[..],
        &mut out,
        &mut std::io::sink(),
    )?;
    Ok(String::from_utf8(out).unwrap())
}

/// A failure means that a teacher's seed would no longer give the worksheet that it gave before.
#[test]
fn a_seed_always_gives_the_same_questions() {
    let mut lines = String::new();
    for kind in ["move", "nim-sum", "who-wins", "misere"] {
        for level in [3, 30, 1_000_000_000] {
            lines += &questions(&format!(
                "--json --seed 3 --count 2 --kind {kind} --level {level}"
            ))
            .unwrap();
        }
    }
    assert_eq!(lines, include_str!("golden/questions.jsonl"));
    assert_eq!(
        questions("--seed 3 --count 2 --level 5").unwrap(),
        include_str!("golden/worksheet.txt")
    );
}

#[test]
fn the_json_answer_is_the_right_option() {
    for kind in ["move", "nim-sum", "who-wins"] {
        let lines = questions(&format!(
            "--json --count 50 --level 20 --most-heaps 3 --options 5 --kind {kind}"
        ))
        .unwrap();
        assert_eq!(lines.lines().count(), 50);
        for line in lines.lines() {
            let line: Value = serde_json::from_str(line).unwrap();
            let mut heaps: Vec<u64> = serde_json::from_value(line["heaps"].clone()).unwrap();
            let right = &line["options"][line["answer"].as_u64().unwrap() as usize];
            assert_eq!(heaps.len(), 3);
            match kind {
                "nim-sum" => assert_eq!(*right, json!({"value": xor(&heaps), "trap": null})),
                "who-wins" => assert_eq!(*right, json!({"value": xor(&heaps) != 0, "trap": null})),
                _ => {
                    if let Some(heap) = right["move"]["heap"].as_u64() {
                        heaps[heap as usize] -= right["move"]["take"].as_u64().unwrap();
                    }
                    assert_eq!(xor(&heaps), 0);
                }
            }
        }
    }
}

#[test]
fn a_worksheet_names_the_seed_that_repeats_it() {
    let first = questions("--level 9 --kind misere").unwrap();
    let seed = first
        .split_once("(seed ")
        .unwrap()
        .1
        .split_once(')')
        .unwrap()
        .0;
    assert_eq!(
        questions(&format!("--level 9 --kind misere --seed {seed}")).unwrap(),
        first
    );
    assert!(first.contains("Taking the last counter LOSES"));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("--level 0", "1..=1000000000"),
        ("--level -4", "--level"),
        ("--level 99999999999999999999", "--level"),
        ("--count 0", "--count"),
        ("--seed soon", "--seed"),
        ("--most-heaps 9", "2..=8"),
        ("--options 2", "3..=9"),
        ("--kind chess", "who-wins"),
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
