//! The drill on every ruleset, checked against a plain search over its moves.

use std::collections::{BTreeSet, HashMap};

use nimsum::model::drill::{
    Kind, Purpose, Question, Reply, Settings, Trap, describe_level, question_for, top_level,
};
use nimsum::rules::{Position, Rules, RulesSpec, variants};

use super::{is_lost, rng, run, share};

/// Uses no formula, symmetry or sum, and nothing of the solver.
struct Search {
    rules: Rules,
    known: HashMap<Position, bool>,
}

impl Search {
    fn wins(&mut self, position: &Position) -> bool {
        if let Some(&wins) = self.known.get(position) {
            return wins;
        }
        let moves = self.rules.moves(position);
        let wins = (self.rules.result(position))
            .unwrap_or_else(|| moves.into_iter().any(|to| !self.wins(&to)));
        self.known.insert(position.clone(), wins);
        wins
    }

    fn is_right(&mut self, from: &Position, reply: &Reply) -> bool {
        match reply {
            Reply::Move(to) => !self.wins(to),
            _ => !self.wins(from),
        }
    }
}

fn every_ruleset() -> impl Iterator<Item = RulesSpec> {
    variants().map(|variant| RulesSpec::new(variant.id))
}

fn check_form(question: &Question) {
    assert!(question.is_sound(), "{question:?}");
    let may_be_lost = question.options.last().unwrap().reply == Reply::NoWinningMove;
    assert_eq!(may_be_lost, !question.rules_played().unwrap().is_graded());
    let labels: BTreeSet<String> = (question.options.iter())
        .map(|offer| question.label(&offer.reply))
        .collect();
    assert_eq!(labels.len(), question.options.len(), "{question:?}");
    assert!(labels.len() >= 2, "{question:?}");
}

fn check_by_search(spec: &RulesSpec, levels: &[u64]) {
    let rules = Rules::new(spec).unwrap();
    // The best moves of these are checked against their tables.
    if rules.is_graded() {
        return run(spec, 2, &Settings::default(), 8, 2)
            .iter()
            .for_each(check_form);
    }
    let mut search = Search {
        rules: rules.clone(),
        known: HashMap::new(),
    };
    for &level in levels {
        let settings = Settings {
            options: 3 + 2 * (level % 4),
            most_heaps: 4,
            ..Settings::default()
        };
        let questions = run(spec, level, &settings, 8, level);
        assert!(
            questions
                .windows(2)
                .all(|pair| pair[0].position != pair[1].position),
            "{spec:?}"
        );
        for question in questions {
            check_form(&question);
            let from = &question.position;
            for (index, offer) in question.options.iter().enumerate() {
                assert_eq!(
                    search.is_right(from, &offer.reply),
                    index == question.answer,
                    "{question:?}"
                );
            }
            assert!(!rules.is_over(from), "{question:?}");
            // Made on the heaps, and so perhaps not among the options.
            for reply in rules.moves(from).step_by(5).take(2).map(Reply::Move) {
                let right = search.is_right(from, &reply);
                let answer = question
                    .clone()
                    .judge(Some(reply), Purpose::Ladder, true, 0);
                assert_eq!(
                    (answer.right, answer.explanation().is_none()),
                    (right, right),
                    "{answer:?}"
                );
            }
        }
    }
}

#[test]
fn exactly_one_option_is_right_under_every_ruleset() {
    assert!(every_ruleset().count() >= 41);
    every_ruleset().for_each(|spec| check_by_search(&spec, &[1, 2, 3, 4]));
}

#[test]
fn other_parameters_can_be_drilled() {
    for (id, name, value) in [
        ("subtraction", "takes", "1"),
        ("subtraction", "takes", "40,70"),
        ("bachet", "m", "1"),
        ("mark", "t", "9"),
        ("maximum-nim", "divisor", "9"),
        ("exact-slow-nim", "k", "7"),
        ("circular-nim", "k", "3"),
        ("circular-nim", "k", "7"),
        ("cut", "cuts", "9"),
        ("minimum-nim", "offset", "100"),
        ("imitation-nim", "limit", "3"),
    ] {
        check_by_search(&RulesSpec::new(id).with(name, value), &[1, 2]);
    }
}

#[test]
fn every_ladder_rises_to_a_top_that_can_be_asked() {
    let settings = Settings::default();
    for spec in every_ruleset() {
        let top = top_level(&spec, &settings);
        let last = top.unwrap_or(1_000_000_000);
        let levels: BTreeSet<String> = (1..=last.min(12))
            .map(|level| describe_level(&spec, level, &settings))
            .collect();
        assert!(last >= 4 && levels.len() as u64 == last.min(12), "{spec:?}");
        let described =
            [last - 1, last, u64::MAX].map(|level| describe_level(&spec, level, &settings));
        assert!(
            described[0] != described[1] && (described[1] == described[2]) == top.is_some(),
            "{spec:?}"
        );
        run(&spec, last, &settings, 1, 0)
            .iter()
            .for_each(check_form);
    }
}

#[test]
fn about_a_quarter_of_positions_are_lost_under_every_ruleset() {
    for spec in every_ruleset().filter(|spec| !Rules::new(spec).unwrap().is_graded()) {
        let lost = share(&run(&spec, 3, &Settings::default(), 60, 5), is_lost);
        assert!((0.1..0.45).contains(&lost), "{spec:?}: {lost}");
    }
}

#[test]
fn the_plain_nim_move_is_offered_when_it_loses() {
    let (wythoff, position) = (RulesSpec::new("wythoff"), Position::new(&[5, 9]));
    let levelling = Reply::Move(Position::new(&[5, 5]));
    for seed in 0..10 {
        let question = question_for(
            &wythoff,
            Kind::Move,
            &position,
            &Settings::default(),
            &mut rng(seed),
        )
        .unwrap();
        assert!(
            question
                .options
                .iter()
                .any(|offer| offer.reply == levelling)
        );
        let answer = question.judge(Some(levelling.clone()), Purpose::Ladder, false, 0);
        assert_eq!(answer.trap, Some(Trap::PlainNim));
        assert_eq!(
            answer.explanation().unwrap(),
            "That would win plain Nim, but here it leaves 5, 5, where your opponent has a winning reply."
        );
    }
}

#[test]
fn no_question_is_made_from_a_position_that_cannot_be_asked() {
    for (id, heaps) in [
        ("wythoff", &[0, 0][..]),
        ("wythoff", &[1, 2, 3]),
        ("maharaja-nim", &[u64::MAX, 4]),
        ("chess", &[3, 4]),
    ] {
        let (spec, position) = (RulesSpec::new(id), Position::new(heaps));
        assert_eq!(
            question_for(
                &spec,
                Kind::Move,
                &position,
                &Settings::default(),
                &mut rng(0)
            ),
            None
        );
    }
}
