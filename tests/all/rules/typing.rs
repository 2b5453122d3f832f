//! Positions, names and parameters as people type them, and as spreadsheets save them.

use super::command_line::{THREE_FOUR_FIVE, attempt, printed};
use super::process::run;
use super::refusals::refusal;
use nimsum::route::Route;
use nimsum::rules::{bare_name, variants};

/// The answers and the warnings of a run that succeeds.
#[track_caller]
fn solved(input: &str) -> (String, String) {
    let (status, out, warnings) = run(&["solve", "--json"], input);
    assert_eq!(status, Some(0), "{input:?}: {warnings}");
    (out, warnings)
}

#[test]
fn comments_decimals_and_excels_first_line_are_read_without_a_word() {
    for input in [
        "# Week 3\n3 4 5\n#1 2 3\n",
        "\u{feff}\"# Week 3, again\",,\r\n3,4,5 # the classic\r\n",
        "#TODO\n3 4 5 #OK\n",
        "```csv\n3,4,5\n```\n",
        "3.0,4.0,5.00\n",
        "[3.0, 4.0, 5.0]\n",
        "{3, 4, 5}\n",
        "\u{feff}sep=;\r\n3;4;5\r\n",
        "\"sep=|\"\n3|4|5\n",
        "3,4,5,,\n,,,,\n",
    ] {
        let expected = (THREE_FOUR_FIVE.to_owned(), String::new());
        assert_eq!(solved(input), expected, "{input:?}");
    }
}

#[test]
fn a_title_or_a_header_is_skipped_and_named() {
    for heading in [
        "A,B,C",
        "heap_1;heap_2;heap_3",
        "\"Heap 1\",\"Heap 2\",\"Heap 3\"",
        "Größe A\tGröße B\tGröße C",
        "Nim positions for week 3,,",
        "Exported: 2026-01-15 09:30",
        "=====",
    ] {
        let (out, warnings) = solved(&format!("Homework\n\n{heading}\n3,4,5\n"));
        assert_eq!(out, THREE_FOUR_FIVE);
        let lines: Vec<&str> = warnings.lines().collect();
        assert_eq!(lines.len(), 2, "{warnings}");
        assert_eq!(lines[0], "nimsum: line 1: skipped the heading 'Homework'");
        assert!(lines[1].starts_with("nimsum: line 3: skipped the heading"));
    }
}

#[test]
fn a_mistyped_position_is_never_taken_for_a_heading_or_a_comment() {
    for line in [
        "3,4,x",
        "x,4,5",
        "O 4",
        "three 4 5",
        "three,4",
        "3a,4b",
        "-3",
        "1.5",
        "1. 3 4 5",
        "Game 1: 3 4 5",
        "#N/A,4,5",
        "3\t#REF!\t5",
        "3,#4,5",
        "3 #4 5",
    ] {
        let message = refusal(&["solve"], format!("{line}\n3 4 5\n").as_bytes());
        assert!(message.starts_with("line 1: "), "{line}: {message}");
    }
    assert!(refusal(&["solve"], b"3 4 5\rA,B,C\r").starts_with("line 2: 'A'"));
    assert!(refusal(&["solve"], b"three four five\n").contains("no position"));
}

#[test]
fn thousands_are_not_taken_for_decimals() {
    for heaps in ["1.000", "3;12.000", "1,000.00", "7.0 12,345.0"] {
        assert!(refusal(&["solve", heaps], b"").contains("thousands"));
    }
}

#[test]
fn a_column_of_row_numbers_is_not_taken_for_a_heap() {
    for header in [",A,B,C", "ID,A,B,C", "#,A,B,C", "No.;A;B;C"] {
        let message = refusal(&["solve"], format!("{header}\n1,3,4,5\n").as_bytes());
        assert!(message.contains("row numbers"), "{header}: {message}");
    }
    assert_eq!(solved(",A,B,C\n,3,4,5\n").0, THREE_FOUR_FIVE);
}

#[test]
fn an_empty_cell_keeps_its_result_and_gets_a_warning() {
    let two_heaps = printed("solve --json 3 5", "");
    for line in ["3,,5", "3; ;5", "3\t\t5", "3,\"\",5", ",3,5"] {
        let (out, warnings) = solved(&format!("\n{line}\n"));
        assert_eq!(out, two_heaps);
        assert!(warnings.starts_with("nimsum: line 2: cell "), "{warnings}");
    }
    let (status, out, warning) = run(&["solve", "--json", "3,,5"], "");
    assert_eq!((status, out), (Some(0), two_heaps));
    assert_eq!(
        warning,
        "nimsum: cell 2 is empty and is left out, so the 5 after it is heap B; write 0 for an empty heap\n"
    );
}

#[test]
fn a_decimal_comma_keeps_its_result_and_gets_a_warning() {
    let (out, warning) = solved("3,0;4,0\n");
    assert_eq!(out, printed("solve --json 3 0 4 0", ""));
    assert!(warning.contains("'3,0' is read as 2 heaps"), "{warning}");
}

#[test]
fn every_ruleset_answers_to_its_name_however_it_is_typed() {
    for variant in variants() {
        let expected = format!("{}: ", variant.id);
        let plain = variant.name.replace('è', "e").replace('’', "'");
        let shouted = variant.id.to_uppercase().replace('-', "_");
        let decomposed = variant.name.replace('è', "e\u{300}");
        for name in [variant.name, &plain, &shouted, &decomposed] {
            let (result, out) = attempt(&["rules", name], b"");
            assert!(out.starts_with(&expected), "{name}: {result:?}");
        }
    }
    assert_eq!(
        printed("solve --rules Wythoff 3 5", ""),
        printed("solve --rules wythoff 3 5", "")
    );
}

#[test]
fn no_two_names_are_spelled_alike() {
    fn assert_distinct<'a>(names: impl Iterator<Item = [&'a str; 2]>) {
        let mut seen = Vec::new();
        for pair in names.map(|pair| pair.map(bare_name)) {
            assert!(!pair.iter().any(|name| seen.contains(name)), "{pair:?}");
            seen.extend(pair);
        }
    }
    assert_distinct(variants().map(|variant| [variant.id, variant.name]));
    for variant in variants() {
        assert_distinct(variant.parameters.iter().map(|it| [it.name, it.label]));
    }
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    for (name, meant) in [
        ("wytoff", "wythoff?"),
        ("misere", "misere-nim, "),
        ("Nim misère", "misere-nim, "),
        ("substraction", "subtraction?"),
        ("slow", "exact-slow-nim or misere-exact-slow-nim?"),
        ("fibonacci", "fibonacci-nim or fibonacci-subtraction?"),
        ("nmi", "nim?"),
    ] {
        let message = refusal(&["solve", "--rules", name, "1"], b"");
        let suggestion = format!("did you mean {meant}");
        assert!(message.contains(&suggestion), "{message}");
    }
    for name in ["chess", "", "-"] {
        assert!(!refusal(&["rules", name], b"").contains("did you mean"));
    }
}

#[test]
fn parameters_are_read_as_people_write_them() {
    for (id, typed, exact) in [
        ("subtraction", "takes=1-3", "takes=1,2,3"),
        ("subtraction", "Takes = 7, 1 – 3", "takes=1,2,3,7"),
        ("subtraction", "takes=2..4", "takes=2,3,4"),
        ("subtraction", "TAKES={2, 5}", "takes=2,5"),
        ("subtraction", "takes=2 5;7", "takes=2,5,7"),
        ("maharaja-nim", "leap=(3, 1)", "leap=3,1"),
        ("mark", "Divisor=4.0", "t=4"),
        ("maximum-nim", "offset=−3", "offset=-3"),
        ("chromatic-nim", "red=Multiples of 3", "red=multiples-of-3"),
    ] {
        let (result, out) = attempt(&["rules", id, "--set", typed], b"");
        let expected = printed(&format!("rules {id} --set {exact}"), "");
        assert_eq!(out, expected, "{typed}: {result:?}");
    }
    for (id, typed) in [
        ("subtraction", "takes=3-1"),
        ("subtraction", "takes=1-3-4"),
        ("subtraction", "takes=0-3"),
        ("subtraction", "takes=1-18446744073709551615"),
        ("subtraction", "takes=1 -3"),
        ("subtraction", "takes="),
        ("seeded-subtraction", "seed=1,,0"),
        ("mixed-radix-nim", "radices=2-4"),
    ] {
        assert!(refusal(&["rules", id, "--set", typed], b"").contains("cannot be"));
    }
}

#[test]
fn a_kind_of_question_answers_to_its_name_however_it_is_typed() {
    for (typed, exact) in [("Misère", "misere"), ("NIM_SUM", "nim-sum")] {
        assert_eq!(
            printed(&format!("questions --seed 1 --kind {typed}"), ""),
            printed(&format!("questions --seed 1 --kind {exact}"), "")
        );
    }
    assert!(printed("questions --help", "").contains("who-wins"));
}

#[test]
fn a_link_takes_the_same_spellings() {
    for (typed, exact) in [
        ("variants/Mis%C3%A8re%20Nim", "#/variants/misere-nim"),
        ("train/exact_slow_nim?K=3", "#/train/exact-slow-nim?k=3"),
        (
            "variants/subtraction?takes=1-3",
            "#/variants/subtraction?takes=1,2,3",
        ),
        ("learn/sandbox/3.0,4.0", "#/learn/sandbox/3,4"),
    ] {
        let (route, error) = Route::from_link(typed);
        assert_eq!((route.link().as_str(), error), (exact, None));
    }
}
