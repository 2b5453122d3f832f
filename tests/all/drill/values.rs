//! The two kinds of question about Grundy numbers.

use std::collections::BTreeSet;

use nimsum::model::drill::{Kind, Purpose, Reply, Settings, Trap, describe_level, question_for};
use nimsum::rules::{Position, Rules, RulesSpec, Solver, variants};

use super::{asking, rng, run, share};

#[test]
fn every_game_with_grundy_numbers_has_both_kinds_with_one_right_option() {
    for spec in variants().map(|it| RulesSpec::new(it.id)) {
        let has_values = Rules::new(&spec).unwrap().grundy_limit(2).is_some();
        for (kind, level) in [
            (Kind::Worth, 1),
            (Kind::Worth, 9),
            (Kind::Part, 1),
            (Kind::Part, 9),
        ] {
            for question in run(&spec, level, &asking(kind), 3, level) {
                assert_eq!(question.kind == kind, has_values, "{spec:?}");
                assert!(
                    question.is_sound() && question.options.len() >= 2,
                    "{question:?}"
                );
                let (rules, from) = (question.rules_played().unwrap(), &question.position);
                let mut solver = Solver::new(rules.clone());
                let winning = solver.winning_moves(from);
                for offer in &question.options {
                    let is_right = match offer.reply {
                        Reply::Worth(value) => solver.solve(from).grundy == Some(value),
                        Reply::Part(part) => {
                            (winning.iter()).any(|to| rules.moved_part(from, to).unwrap().0 == part)
                        }
                        Reply::NoWinningMove => winning.is_empty(),
                        _ => continue,
                    };
                    assert_eq!(offer.trap.is_none(), is_right, "{question:?}");
                }
            }
        }
    }
}

#[test]
fn a_wrong_worth_is_explained_by_its_cause() {
    // Rows of 2 and 3 are worth 2 XOR 3. Its five options are worth 0, 2 and 3.
    let (spec, position) = (RulesSpec::new("kayles"), Position::new(&[2, 3]));
    let settings = Settings {
        options: 6,
        ..Settings::default()
    };
    let question = question_for(&spec, Kind::Worth, &position, &settings, &mut rng(1)).unwrap();
    assert_eq!(question.right_reply(), Some(&Reply::Worth(1)));
    for (value, trap, words) in [
        (5, Trap::AddedUp, "2 and 3 added up"),
        (4, Trap::LargestPlusOne, "no option is worth 1"),
        (0, Trap::WrongWorth, "One option is worth 0"),
    ] {
        assert!(
            question
                .options
                .iter()
                .any(|it| it.reply == Reply::Worth(value)),
            "{value}"
        );
        let answer = (question.clone()).judge(Some(Reply::Worth(value)), Purpose::Ladder, false, 0);
        assert_eq!(answer.trap, Some(trap));
        assert!(answer.explanation().unwrap().contains(words), "{answer:?}");
    }
}

#[test]
fn the_wrong_worths_have_every_cause_and_no_place_gives_the_answer_away() {
    for id in ["kayles", "sum", "wythoff"] {
        let questions = run(&RulesSpec::new(id), 4, &asking(Kind::Worth), 150, 3);
        let traps: BTreeSet<Trap> = questions
            .iter()
            .flat_map(|it| &it.options)
            .filter_map(|it| it.trap)
            .collect();
        assert!(
            traps.contains(&Trap::LargestPlusOne) && traps.contains(&Trap::CountedOptions),
            "{id}"
        );
        assert_eq!(traps.contains(&Trap::AddedUp), id != "wythoff");
        for place in 0..4 {
            let right = share(&questions, |it| it.answer == place);
            assert!(right < 0.5, "{id}: option {place} is right in {right}");
        }
    }
}

#[test]
fn the_ladder_of_sums_grows_from_two_games_to_six() {
    let parts = |level| {
        let question = run(&RulesSpec::new("sum"), level, &Settings::default(), 1, 1).remove(0);
        question
            .rules_played()
            .unwrap()
            .parts(&question.position)
            .len()
    };
    assert_eq!([1, 2, 4, 6, 8].map(parts), [2, 3, 4, 5, 6]);
}

#[test]
fn the_number_of_parts_listed_does_not_tell_who_wins() {
    let cases = [
        ("nim", 3),
        ("nim", 5),
        ("nim", 14),
        ("nimble", 3),
        ("subtraction", 2),
        ("sum", 3),
    ];
    for (id, level) in cases {
        let questions = run(&RulesSpec::new(id), level, &asking(Kind::Part), 60, 1);
        let lengths: BTreeSet<usize> = questions.iter().map(|it| it.options.len()).collect();
        assert_eq!(lengths.len(), 1, "{id} at level {level}: {lengths:?}");
    }
}

#[test]
fn the_smallest_worth_listed_can_be_right_though_it_is_not_zero() {
    for (id, level) in [("kayles", 5), ("nimble", 20)] {
        let mut questions = run(&RulesSpec::new(id), level, &asking(Kind::Worth), 200, 1);
        assert!(questions.iter().all(|it| it.options.len() == 4), "{id}");
        questions.retain(|it| it.options[0].reply != Reply::Worth(0));
        let right = share(&questions, |it| it.answer == 0);
        assert!((0.1..0.45).contains(&right), "{id}: {right}");
    }
}

#[test]
fn a_worth_that_is_explained_by_its_options_has_few_enough_to_list() {
    for spec in variants().map(|it| RulesSpec::new(it.id)) {
        let rules = Rules::new(&spec).unwrap();
        if rules.bouton().is_none() && Kind::of(&rules).contains(&Kind::Worth) {
            for question in run(&spec, 100_000_000, &asking(Kind::Worth), 2, 3) {
                assert!(
                    rules.moves(&question.position).nth(5000).is_none(),
                    "{question:?}"
                );
            }
        }
    }
}

#[test]
fn a_sum_too_big_to_value_at_once_makes_no_question() {
    let spec = RulesSpec::new("sum").with("parts", "take-a-square/nim");
    let position = Position::new(&[1, 9, 1, 1_000_000_000_000]);
    for kind in [Kind::Move, Kind::Worth, Kind::Part] {
        let asked = question_for(&spec, kind, &position, &Settings::default(), &mut rng(1));
        assert!(asked.is_none(), "{kind:?}");
    }
}

#[test]
fn a_level_of_which_part_is_described_by_its_games() {
    let level = describe_level(&RulesSpec::new("subtraction"), 3, &asking(Kind::Part));
    assert_eq!(level, "3 games with sizes up to 20");
}

#[test]
fn the_moves_listed_in_a_sum_are_seldom_all_in_one_game() {
    let questions = run(&RulesSpec::new("sum"), 12, &Settings::default(), 100, 1);
    let in_one = share(&questions, |question| {
        let (rules, from) = (question.rules_played().unwrap(), &question.position);
        let moves = question.options.iter().filter_map(|it| it.reply.as_move());
        BTreeSet::from_iter(moves.map(|to| rules.moved_part(from, to).unwrap().0)).len() == 1
    });
    assert!(in_one < 0.15, "{in_one}");
}
