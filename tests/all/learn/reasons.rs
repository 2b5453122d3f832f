//! The reason that a working gives, and stepping down its tree.

use nimsum::model::explain::{Working, WorkingAction};
use nimsum::rules::{Position, Rules, RulesSpec, Solver, variants};
use nimsum::view::Look;

use super::working::{scene, steps};
use crate::driver::Driver;

fn working(key: &str, position: &[u64]) -> Working {
    let rules = Rules::new(&RulesSpec::from_key(key)).unwrap();
    Working::of_position(&rules, &Position::new(position)).solved()
}

fn why(key: &str, position: &[u64]) -> String {
    working(key, position).conclusion().why.clone()
}

fn branches(working: &Working) -> Vec<String> {
    let list = working.branches().list.iter();
    list.map(|it| format!("{} | {}", it.label, it.detail))
        .collect()
}

#[test]
fn every_ruleset_gives_a_formula_with_its_numbers_or_branches_to_step_into() {
    for variant in variants() {
        let rules = Rules::new(&RulesSpec::new(variant.id)).unwrap();
        let (mut from, mut solver) = (rules.default_start(), Solver::new(rules.clone()));
        // A won position and a lost one.
        for _ in 0..2 {
            let working = Working::of_position(&rules, &from).solved();
            let (why, has_table) = (&working.conclusion().why, working.step().table.is_some());
            let applies_formula = rules.explain(&from).is_some_and(|it| why.starts_with(&it));
            let has_branches = !working.branches().list.is_empty();
            let is_reason =
                applies_formula || has_table || has_branches || why.contains("ends the game");
            assert!(
                is_reason && steps(working.clone()).len() > 2,
                "{} {from:?}: {why}",
                variant.id
            );
            let next = solver
                .winning_moves(&from)
                .pop()
                .or(rules.moves(&from).last());
            from = next
                .filter(|to| !rules.is_over(to) && rules.odds(to).is_none())
                .unwrap_or(from);
        }
    }
}

#[test]
fn a_formula_is_applied_to_the_position_faced_and_leads_to_the_move() {
    let cases: [(&str, &[u64], [&str; 2]); _] = [
        (
            "wythoff",
            &[3, 9],
            [
                "differ by 6, and the golden pair with that gap is 9 and 15",
                "Keep the 3, whose golden partner is 5",
            ],
        ),
        (
            "bachet",
            &[20],
            [
                "For 20, the remainder is 0",
                "Taking 3 brings it down to 17",
            ],
        ),
        (
            "fibonacci-nim",
            &[20, 19],
            ["20 is 13 + 5 + 2", "Taking 2 makes 5 the smallest part"],
        ),
        (
            "mark",
            &[4],
            ["4 does not divide by 3", "3 divides exactly by 3 once"],
        ),
        (
            "moores-nim",
            &[3, 5, 6, 4],
            ["3 × 4, 2 × 2 and 2 × 1", "the 2s from 2 to 0"],
        ),
        (
            "circular-nim",
            &[2, 5, 4, 6],
            ["2 faces 4, and 5 faces 6", "2 with 2, and 5 with 5"],
        ),
    ];
    for (key, position, said) in cases {
        let why = why(key, position);
        assert!(said.iter().all(|it| why.contains(it)), "{why}");
    }
}

#[test]
fn without_a_formula_the_options_give_the_mex_and_each_can_be_stepped_into() {
    let mut working = working("take-a-square", &[9]);
    let why = &working.conclusion().why;
    assert!(
        why.starts_with("Its 3 options are worth 0 and 1. The least number missing is 2"),
        "{why}"
    );
    let listed = [
        "Take all 9: worth 0 | Leaves 0",
        "Take 4: worth 0 | Leaves 5",
        "Take 1: worth 1 | Leaves 8",
    ];
    assert_eq!(branches(&working), listed);
    working.update(WorkingAction::Descend(2));
    assert_eq!(working.conclusion().answer, "It is worth 1");
    assert_eq!(
        branches(&working),
        ["Take 1: worth 0 | Leaves 7", "Take 4: worth 2 | Leaves 4"]
    );
    assert_eq!(working.path().collect::<Vec<_>>(), ["Take 1: worth 1"]);
    working.update(WorkingAction::Ascend);
    assert_eq!(branches(&working), listed);
}

#[test]
fn a_misere_working_answers_each_reply() {
    let mut working = working("bachet", &[2, 2]);
    assert_eq!(working.conclusion().answer, "No winning move");
    let listed = branches(&working);
    assert_eq!(listed.len(), 4);
    assert_eq!(
        listed[0],
        "Take all 2 from A | Answer: take 1 from B, leaving 0, 1"
    );
    working.update(WorkingAction::Descend(0));
    assert_eq!(
        branches(&working),
        ["Take 1 from B | That ends the game, and loses"]
    );
}

#[test]
fn a_long_list_of_options_is_cut_to_one_for_each_low_value() {
    let working = working("maharaja-nim", &[15, 19]);
    assert_eq!(working.branches().list.len(), 6);
    assert!(
        working.conclusion().why.len() < 200,
        "{}",
        working.conclusion().why
    );
}

#[test]
fn a_search_that_would_block_a_frame_goes_on_a_slice_at_a_time() {
    let rules = Rules::new(&RulesSpec::new("maharaja-nim")).unwrap();
    let mut working = Working::of_position(&rules, &Position::new(&[rules.quick_limit(2); 2]));
    let mut slices = 0;
    while working.is_searching() {
        working.update(WorkingAction::Continue);
        slices += 1;
    }
    assert!(
        slices > 2 && working.is_at_start() && working.hold().is_some(),
        "{slices}"
    );
}

#[test]
fn a_disguise_turns_into_heaps_under_its_board_and_the_move_turns_back() {
    let shown = steps(working("silver-dollar", &[2, 5, 7, 13]));
    let heaps = |working: &Working| Some(super::sizes(scene(working).parts.get(1)?));
    let mut made: Vec<Vec<u64>> = shown.iter().filter_map(heaps).collect();
    made.dedup();
    assert_eq!(made, [[0, 0], [2, 0], [2, 5]]);
    assert_eq!(
        scene(shown.last().unwrap()).spoken(),
        "Coins on 2, 5, 7 and 10"
    );
    assert!(why("turning-turtles", &[1, 1, 1, 1, 0, 0, 0, 1]).contains("two equal heaps cancel"));
    assert!(why("staircase-nim", &[3, 9, 5]).starts_with("This is Nim on 3 and 5"));
}

#[test]
fn the_sandbox_sets_up_a_sum_and_explains_it() {
    let mut driver = Driver::at("#/learn");
    driver.tap("Sandbox for sums");
    driver.tap("sums-2");
    driver.enter("sums-size-0", 5);
    for name in [
        "Done",
        "Add a game",
        "Wythoff’s game",
        "Done",
        "sums-1",
        "Remove",
    ] {
        driver.tap(name);
    }
    let link = driver.link();
    assert!(
        link.starts_with("#/learn/sandbox/sum/9+5+")
            && link.ends_with("?parts=subtraction:takes=1,2,3/kayles/wythoff"),
        "{link}"
    );
    driver.assert_says("Game II, with 5, is worth 4");
    assert_eq!(Driver::at(&link).screen().status, driver.screen().status);
    for name in ["Show me", "branch-1"] {
        driver.tap(name);
    }
    driver.assert_says("The least number missing is 4");
    for name in ["Done", "Play from here", "Go first"] {
        driver.tap(name);
    }
    driver.assert_says("II · Kayles. Rows: A 5");
}

#[test]
fn the_sandbox_keeps_a_graph_unfolded_while_it_is_changed() {
    let mut driver = Driver::at("#/learn/sandbox/sum?parts=graph-nim/nim");
    driver.tap("sums-0");
    driver.tap("My own");
    let switch = |driver: &Driver| {
        let screen = driver.screen();
        let mut ids = screen.controls().into_iter().map(|it| it.id.clone());
        ids.find(|id| id.starts_with("graph-from-"))
    };
    let (before, id) = (driver.link(), switch(&driver).unwrap());
    driver.tap(&id);
    assert_ne!(driver.link(), before);
    assert_eq!(switch(&driver), Some(id));
}

#[test]
fn the_working_lowers_a_value_though_a_rise_would_win_too() {
    let driver = Driver::at("#/learn/sandbox/sum/5,6+3?parts=silver-dollar/nim");
    driver.assert_says("II holds the 2, and 3 XOR 3 = 0");
    driver.assert_says("Also winning: in I, slide from 5 to 2");
}

/// `leaves 1. 7 leaves 3` reads as 1.7.
#[test]
fn no_reason_ends_one_sentence_and_begins_the_next_with_a_number() {
    let mut faults = Vec::new();
    for variant in variants() {
        let rules = Rules::new(&RulesSpec::new(variant.id)).unwrap();
        let start = rules.default_start();
        let won = Solver::new(rules.clone()).winning_moves(&start).pop();
        let positions = rules
            .moves(&start)
            .take(3)
            .chain(won)
            .chain([start.clone()]);
        for from in positions.filter(|it| rules.check(it).is_ok()) {
            let why = why(variant.id, &from);
            let runs_on = |it: &[u8]| matches!(it, [b'0'..=b'9', b'.', b' ', b'0'..=b'9']);
            if why.as_bytes().windows(4).any(runs_on) {
                faults.push(format!("{}: {why}", variant.id));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_place_in_the_tree_is_a_screen_of_its_own() {
    let mut driver = Driver::at("#/learn/sandbox/sum");
    driver.tap("Show me");
    let top = driver.screen().id;
    driver.tap("branch-0");
    assert_ne!(driver.screen().id, top);
    driver.tap("Back up");
    assert_eq!(driver.screen().id, top);
}

#[test]
fn a_link_to_a_sum_with_a_misere_game_says_what_is_wrong() {
    let driver = Driver::at("#/learn/sandbox/sum/3+4?parts=misere-nim/nim");
    assert!(
        driver.notices().contains("the last move wins"),
        "{}",
        driver.notices()
    );
}

#[test]
fn moores_nim_cancels_its_powers_on_the_table_in_threes() {
    let steps = steps(working("moores-nim", &[7, 5, 5, 3]));
    let cancelled = |caption: &str| {
        let step = steps.iter().find(|it| it.step().caption == caption);
        let heaps = scene(step.unwrap()).heaps;
        let parts = heaps.iter().flat_map(|heap| &heap.parts);
        let cancelled = parts.filter(|part| part.look == Look::Cancelled);
        cancelled.map(|part| part.count).collect::<Vec<_>>()
    };
    assert_eq!(cancelled("The 4s: in 3 heaps. They all cancel."), [4, 4, 4]);
    assert_eq!(
        cancelled("The 2s: in 2 heaps. That leaves 2 over."),
        [4, 4, 4]
    );
    assert_eq!(
        cancelled("The 1s: in 4 heaps. That leaves 1 over."),
        [4, 1, 4, 1, 4, 1]
    );
}
