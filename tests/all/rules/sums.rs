//! Sums, and games of one heap that are played on several.

use nimsum::rules::{Part, Position, Rules, Solver, variants};
use proptest::prelude::*;

use super::command_line::{attempt, printed};
use super::oracle::Oracle;
use super::properties::runner;
use super::rules;

fn sum(words: &[&str]) -> Result<String, String> {
    let (result, out) = attempt(&[&["sum"], words].concat(), b"");
    result.map(|_| out).map_err(|failure| failure.to_string())
}

#[test]
fn a_sum_agrees_with_brute_force_over_the_joint_position() {
    let games: Vec<Rules> = variants().map(|it| rules(it.id)).collect();
    let games: Vec<Rules> = games
        .into_iter()
        .filter(|it| it.check_as_part().is_ok())
        .collect();
    let part = (prop::sample::select(games), any::<[u8; 6]>()).prop_map(|(rules, draws)| {
        let heaps = *rules.heap_counts().start();
        let most = [9, 4, 2, 1][heaps.min(4) - 1];
        let sizes: Vec<u64> = draws[..heaps]
            .iter()
            .map(|&it| 1 + u64::from(it) % most)
            .collect();
        Part {
            position: rules.start(&sizes),
            rules,
        }
    });
    let rises = std::cell::Cell::new(0);
    let checked = runner(250).run(&prop::collection::vec(part, 2..=3), |parts| {
        let Part { rules, position } = Rules::summing(&parts).unwrap();
        assert_eq!(rules.check(&position), Ok(()));
        let (mut solver, mut oracle) = (Solver::new(rules.clone()), Oracle::new(&rules));
        assert_eq!(
            solver.solve(&position).grundy,
            Some(oracle.value(&position))
        );
        let winning = solver.winning_moves(&position);
        assert_eq!(winning, oracle.winning_moves(&position));
        let mut total = |at: &Position| {
            solver
                .advance_parts(at, u64::MAX)
                .unwrap()
                .iter()
                .sum::<u64>()
        };
        let before = total(&position);
        rises.set(rises.get() + winning.iter().filter(|to| total(to) > before).count());
        Ok(())
    });
    checked.unwrap();
    assert!(
        rises.get() >= 10,
        "only {} moves raised a value",
        rises.get()
    );
}

#[test]
fn a_theory_names_every_move_to_any_value() {
    let games = [
        "nim",
        "nimble",
        "silver-dollar",
        "staircase-nim",
        "turning-turtles",
    ];
    for (rules, digits) in games
        .map(rules)
        .iter()
        .flat_map(|it| (0..256).map(move |n| (it, n)))
    {
        let from = rules.start(&[
            digits % 4,
            digits / 4 % 4 * 2,
            digits / 16 % 4 + 1,
            digits / 64 * 2,
        ]);
        let mut solver = Solver::new(rules.clone());
        for to in rules.moves(&from) {
            let value = solver.solve(&to).grundy.unwrap();
            let named = rules.theory().unwrap().reaching(&from, value).unwrap();
            assert!(named.contains(&to), "{rules:?} {from:?} {to:?}");
        }
    }
}

#[test]
fn the_command_gives_each_value_and_every_winning_move() {
    let games = ["nim 3 4", "kayles 7", "subtraction takes=2,5 9"];
    assert_eq!(
        sum(&[&games[..], &["--json"]].concat()).unwrap(),
        "{\"wins\":true,\"grundy\":4,\"parts\":[7,2,1],\"winning\":[{\"part\":0,\"to\":[3,0]}]}\n"
    );
    let expected = "\
I. Nim, with 3, 4, is worth 7.
II. Kayles, with 7, is worth 2.
III. Take 2 or 5, with 9, is worth 1.
              4 2 1
  I       7   1 1 1
  II      2   0 1 0
  III     1   0 0 1
  Nim-sum 4   1 0 0
The nim-sum is 4, so the player to move wins.
In I, take all 4 from B, leaving 3, 0, which is worth 3.
";
    assert_eq!(sum(&games).unwrap(), expected);
    // The heap of 8 is worth 1, and taking 3 raises it to the 3 of the other game.
    let raised = sum(&["subtraction 8", "Nim 3", "--json"]).unwrap();
    assert!(
        raised.contains(r#"[{"part":0,"to":[5]},{"part":1,"to":[1]}]"#),
        "{raised}"
    );
    let huge = sum(&[
        "nim 1000000000000000000",
        "silver dollar game 3, 900000000000",
        "--json",
    ]);
    assert!(huge.unwrap().contains(r#"{"part":0,"to":[899999999996]}"#));
    // To balance this Nim heap, Lasker's would need a value that no heap has.
    let largest = sum(&["nim 18446744073709551615", "laskers-nim 400000", "--json"]);
    assert!(largest.unwrap().contains(r#"[{"part":0,"to":[399999]}]"#));
}

#[test]
fn a_part_that_cannot_be_added_is_refused_with_its_cause() {
    let cases: [(&[&str], &str); 11] = [
        (&["nim", "3", "kayles", "4"], "put each game in quotes"),
        (
            &["nim 3", "misere-nim 3"],
            "game II: misere-nim cannot be part of a sum: a misère game",
        ),
        (&["bachet 3", "nim 3"], "a misère game has no Grundy value"),
        (
            &["seeded-subtraction 9", "nim 3"],
            "a seeded game has no Grundy value",
        ),
        (&["nim 3", "octal code=0.18 5"], "each from 0 to 7"),
        (&["nim 3", "silver-dollar 4 4"], "two coins are on square 4"),
        (
            &["nim 3", "wythoff 5000 5000"],
            "in game II (wythoff), heap A is too big: the limit is 2048",
        ),
        (&["nim 3", "kayels 5"], "did you mean kayles?"),
        (&["nim 3", "sum 1 1 1 1"], "it is a sum already"),
        (&["nim 3"], "a sum has 2 to 6 games, not 1"),
        (&["nim 1"; 7], "not 7"),
    ];
    for (words, cause) in cases {
        let refusal = sum(words).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_game_of_one_heap_takes_several() {
    let lost = printed(
        "solve --json --rules subtraction --set takes=1,2,3 5 6 7",
        "",
    );
    assert_eq!(
        lost,
        "{\"position\":[5,6,7],\"wins\":false,\"grundy\":0,\"winning\":[]}\n"
    );
    let games =
        "subtraction fibonacci-subtraction mark misere-mark maximum-nim take-a-square bachet";
    for rules in games.split(' ').map(rules) {
        let (mut solver, mut oracle) = (Solver::new(rules.clone()), Oracle::new(&rules));
        for heaps in [[1, 1, 1], [4, 9, 2], [7, 0, 12], [5, 6, 7]].map(|it| Position::new(&it)) {
            assert_eq!(rules.check(&heaps), Ok(()), "{rules:?}");
            assert_eq!(
                solver.winning_moves(&heaps),
                oracle.winning_moves(&heaps),
                "{rules:?}"
            );
        }
    }
    // Misère heaps are no sum: three single counters would be worth 1 in normal play.
    assert!(
        printed("solve --json --rules bachet 1 1 1", "").contains(r#""wins":false,"grundy":null"#)
    );
}
