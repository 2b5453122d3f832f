//! What the rules say to a player.

use nimsum::rules::{Position, RulesSpec};

use super::oracle::Oracle;
use super::{every_ruleset, rules};

#[test]
fn moves_are_named_for_what_they_do() {
    let cases: [(&str, &[u64], &[u64], &str); 12] = [
        ("nim", &[3, 13], &[1, 13], "Take 2 from A"),
        ("nim", &[3, 13], &[3, 0], "Take all 13 from B"),
        ("wythoff", &[3, 13], &[0, 10], "Take 3 from both"),
        ("wythoff-pass", &[3, 5, 1], &[3, 5, 0], "Pass"),
        (
            "exact-slow-nim",
            &[3, 4, 5],
            &[2, 4, 4],
            "Take 1 each from A and C",
        ),
        (
            "maharaja-nim",
            &[3, 5],
            &[1, 4],
            "Take 2 from A and 1 from B",
        ),
        ("yama-nim", &[6, 2], &[2, 3], "Take 4 from A, add 1 to B"),
        ("sharing-nim", &[6, 2], &[8, 0], "Move 2 from B to A"),
        ("mark", &[20], &[6], "Divide by 3"),
        ("cut", &[3, 7], &[3, 2, 5], "Split B into 2 and 5"),
        (
            "single-delete-nim",
            &[3, 4, 7],
            &[2, 4, 5],
            "Drop A, split C into 2 and 5",
        ),
        (
            "shrinking-circular-nim",
            &[3, 4, 5, 6],
            &[4, 5, 2],
            "Take all 3 from A and 4 from D",
        ),
    ];
    for (key, from, to, words) in cases {
        let (rules, from, to) = (rules(key), Position::new(from), Position::new(to));
        assert!(rules.is_move(&from, &to), "{key}");
        assert_eq!(rules.describe_move(&from, &to), words);
    }
}

#[test]
fn hidden_state_is_put_into_words() {
    let note = |key, position: &[u64]| rules(key).note(&Position::new(position)).unwrap();
    assert_eq!(note("turn-limited-nim", &[9, 3]), "Turn 3: take up to 3");
    assert_eq!(
        note("imitation-nim", &[9, 2, 4, 0, 0]),
        "No imitating: taking 4 from A is barred"
    );
    assert_eq!(
        rules("chromatic-nim").red_heights(&Position::new(&[3, 12])),
        [2, 5, 7, 10]
    );
}

#[test]
fn an_explanation_reaches_the_true_verdict() {
    for rules in every_ruleset()
        .iter()
        .filter(|rules| rules.spec().set.is_empty())
    {
        let mut oracle = Oracle::new(rules);
        oracle.value(&rules.default_start());
        for (position, &value) in &oracle.values {
            let verdict = if value == 0 {
                "player to move loses"
            } else {
                "player to move wins"
            };
            let explanation = rules.explain(position);
            let has_formula = rules.formula(position).is_some() && !rules.is_over(position);
            assert!(
                explanation.is_some() || !has_formula,
                "{rules:?} {position:?}"
            );
            assert!(
                explanation
                    .as_ref()
                    .is_none_or(|text| text.contains(verdict)),
                "{rules:?} {position:?} {explanation:?}"
            );
        }
    }
}

#[test]
fn equal_rules_share_one_key() {
    assert_eq!(RulesSpec::nim().key(), "nim");
    assert_eq!(
        rules("subtraction;takes=4, 3,1,1").spec().key(),
        "subtraction"
    );
    assert_eq!(
        rules("subtraction;takes=05,2").spec().key(),
        "subtraction;takes=2,5"
    );
}
