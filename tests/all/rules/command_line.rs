//! What the command line prints.

use nimsum::cli::{Failure, Launch, execute};
use nimsum::rules::variants;

pub fn attempt(words: &[&str], mut input: &[u8]) -> (Result<Option<Launch>, Failure>, String) {
    let mut out = Vec::new();
    let words = ["nimsum"].iter().chain(words).map(Into::into);
    let result = execute(words, &mut input, &mut out, &mut std::io::sink());
    (result, String::from_utf8(out).unwrap())
}

pub fn printed(line: &str, input: &str) -> String {
    let (result, out) = attempt(&line.split(' ').collect::<Vec<_>>(), input.as_bytes());
    assert_eq!(result.unwrap(), None);
    out
}

pub const THREE_FOUR_FIVE: &str =
    "{\"position\":[3,4,5],\"wins\":true,\"grundy\":2,\"winning\":[[1,4,5]]}\n";

#[test]
fn json_keeps_its_form() {
    assert_eq!(printed("solve --json 3 4 5", ""), THREE_FOUR_FIVE);
    let cases = [
        (
            "--rules misere-nim 1 1",
            r#"[1,1],"wins":true,"grundy":null,"winning":[[0,1],[1,0]]"#,
        ),
        (
            "--rules wythoff 2 2",
            r#"[2,2],"wins":true,"grundy":1,"winning":[[0,0],[1,2],[2,1]]"#,
        ),
        (
            "--rules wythoff 1618033 2618033",
            r#"[1618033,2618033],"wins":false,"grundy":null,"winning":[]"#,
        ),
        (
            "--rules wythoff-pass 5 3 1",
            r#"[5,3,1],"wins":true,"grundy":2,"winning":[[1,3,1],[3,1,1],[5,2,1],[5,3,0]]"#,
        ),
        (
            "--rules subtraction --set takes=2,5 6",
            r#"[6],"wins":true,"grundy":1,"winning":[[1],[4]]"#,
        ),
    ];
    for (words, fields) in cases {
        assert_eq!(
            printed(&format!("solve --json {words}"), ""),
            format!("{{\"position\":{fields}}}\n")
        );
    }
}

#[test]
fn text_shows_the_working() {
    let expected = "\
Nim at 3, 4, 5: the player to move wins.
              4 2 1
  A       3   0 1 1
  B       4   1 0 0
  C       5   1 0 1
  Nim-sum 2   0 1 0
The nim-sum is 2, not 0, so the player to move wins.
Take 2 from A, leaving 1, 4, 5.
";
    assert_eq!(printed("solve 3,4,5", ""), expected);
}

#[test]
fn standard_input_is_read_as_people_save_it() {
    let input =
        "\u{feff}3 4 5\r\n\r\n3,4,5,,\n ;; \n3;4;5\r\t3\t4\t5\n\"3\",\"4\",\"5\"\n[3, 4, 5]";
    assert_eq!(printed("solve --json", input), THREE_FOUR_FIVE.repeat(6));
}

#[test]
fn rules_lists_every_ruleset_with_its_parameters() {
    let listing = printed("rules", "");
    for variant in variants() {
        assert!(listing.contains(&format!("\n{}: ", variant.id)));
    }
    assert_eq!(listing.matches("  Limit: ").count(), variants().count());
    assert!(printed("rules mark --set t=5", "").contains("--set t=5"));
}

#[test]
fn no_command_opens_the_game() {
    assert_eq!(attempt(&[], b"").0.unwrap(), Some(Launch::default()));
    let link = Some("#/learn/sandbox/3,4,5".to_owned());
    assert_eq!(
        attempt(&["--heaps", "3,4,5"], b"").0.unwrap(),
        Some(Launch { link })
    );
    let link = Some("variants/wythoff".to_owned());
    assert_eq!(
        attempt(&["--open", "variants/wythoff"], b"").0.unwrap(),
        Some(Launch { link })
    );
    assert!(printed("--version", "").contains(env!("CARGO_PKG_VERSION")));
    assert!(printed("--help", "").contains("solve"));
}

#[test]
fn a_searched_game_gets_the_reason_that_its_working_gives() {
    let by_values = printed("solve --rules take-a-square 9", "");
    let said = [
        "Its 3 options are worth 0 and 1. The least number missing is 2",
        "  - Take 1: worth 1. Leaves 8.",
    ];
    assert!(said.iter().all(|it| by_values.contains(it)), "{by_values}");
    let by_answers = printed("solve --rules bachet 2 3", "");
    assert!(by_answers.contains(". Answer: take "), "{by_answers}");
    assert!(!printed("solve --rules wythoff 3 4", "").contains("The reason"));
}
