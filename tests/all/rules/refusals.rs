//! Bad input gets one line that names the cause, and never a crash.

use nimsum::cli::Failure;
use nimsum::rules::variants;
use proptest::prelude::*;

use super::command_line::attempt;

pub fn refusal(words: &[&str], input: &[u8]) -> String {
    match attempt(words, input).0 {
        Err(Failure::BadInput(cause)) => cause,
        other => panic!("{words:?} gave {other:?}"),
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        ("solve 3 x", "'x' is not a heap size"),
        ("solve 3 -4", "'-4' is not a heap size"),
        ("solve 1.5", "'1.5' is not a heap size"),
        ("solve 99999999999999999999", "too big"),
        ("solve 1,000", "thousands separators"),
        ("solve 7 12,345", "thousands separators"),
        ("solve --rules whythoff 1 2", "no ruleset 'whythoff'"),
        (
            "solve --rules wythoff 1 2 3",
            "is 2 heaps, but this has 3 numbers",
        ),
        ("solve --rules wythoff-pass 1 2", "1 if the pass is unspent"),
        ("solve --rules wythoff-pass 1 2 2", "from 0 to 1, not 2"),
        (
            "solve --rules turn-limited-nim 5 0",
            "the turn must be from 1",
        ),
        ("solve --rules imitation-nim 1 2 0 1 0", "run of imitations"),
        ("solve --rules grossman-euclid 0 5", "heap A is empty"),
        ("solve --rules maharaja-nim 5 1000000", "heap B is too big"),
        ("solve --rules cut 900 900", "too many counters"),
        (
            "solve --rules subtraction --set takes=0,1 5",
            "takes cannot be '0,1'",
        ),
        (
            "solve --rules maximum-nim --set divisor=0 5",
            "divisor cannot be '0'",
        ),
        ("solve --rules mark --set t=1 5", "from 2 to"),
        (
            "solve --rules minimum-nim --set divisor=1 --set offset=0 5",
            "never has a legal move",
        ),
        (
            "solve --rules chromatic-nim --set red=blue 5",
            "evil or multiples-of-3",
        ),
        (
            "solve --rules mark --set k=2 5",
            "no parameter 'k'; it has t",
        ),
        ("solve --set k 5", "NAME=VALUE"),
        ("solve --jsno", "--json"),
        ("--heaps 3,x", "'x' is not a heap size"),
        ("slove", "solve"),
    ];
    for (line, cause) in cases {
        let message = refusal(&line.split(' ').collect::<Vec<_>>(), b"");
        assert!(
            message.contains(cause) && !message.contains('\n'),
            "{line}: {message}"
        );
    }
}

#[test]
fn a_bad_line_is_numbered() {
    assert!(refusal(&["solve"], b"1 2\n\nA,B\n").starts_with("line 3: 'A'"));
    assert!(refusal(&["solve"], b"\xff\xfe3\x00").contains("UTF-8"));
    assert!(refusal(&["solve"], b"1 200;7\n").contains("'1 200' could be one heap"));
    assert!(refusal(&["solve"], &[b'1'; 100_000]).contains("longer than"));
}

fn assert_answers_or_refuses(words: &[&str], input: &[u8]) {
    match attempt(words, input) {
        (Ok(launch), out) => {
            let has_no_position = input.contains(&b'#') || !input.iter().any(u8::is_ascii_digit);
            let asks_nothing = words.contains(&"solve") && has_no_position;
            assert!(launch.is_some() || !out.is_empty() || asks_nothing);
        }
        (Err(Failure::BadInput(cause)), _) => assert!(
            !cause.is_empty() && !cause.contains(char::is_control),
            "{cause:?}"
        ),
        (Err(failure), _) => panic!("{failure}"),
    }
}

/// Any text, with enough real words among it to get past the parser.
fn word() -> impl Strategy<Value = String> {
    prop_oneof![
        "solve|rules|questions|--json|--rules|--set|--heaps|--kind|--level|--seed|--options|--",
        "(k|t|takes|seed|cuts|leap|offset|divisor|radices|red)=-?[0-9,]{0,3}",
        "[0-4]",
        "[0-9]{17,21}",
        "(?s).{0,12}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_words_are_answered_or_refused(words in prop::collection::vec(word(), 0..6)) {
        assert_answers_or_refuses(&words.iter().map(String::as_str).collect::<Vec<_>>(), b"");
    }

    #[test]
    fn arbitrary_input_is_answered_or_refused(
        id in prop::sample::select(variants().map(|variant| variant.id).collect::<Vec<_>>()),
        input in prop_oneof![
            prop::collection::vec(word(), 0..6).prop_map(|words| words.join(" ").into_bytes()),
            "(([0-3]|[0-9]{18})[ ,;\n]){1,6}".prop_map(String::into_bytes),
            any::<Vec<u8>>(),
        ],
    ) {
        assert_answers_or_refuses(&["solve", "--rules", id], &input);
    }
}
