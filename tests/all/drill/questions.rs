//! Every question, checked against a search that knows nothing of nim-sums.

use std::collections::{BTreeSet, HashMap};

use nimsum::model::drill::{
    Kind, Offer, Question, Reply, Rung, Settings, Trap, question_for, question_with_trap,
};
use nimsum::rules::{Position, RulesSpec};
use rand::RngExt;

use super::{asking, is_lost, nim_run, rng, run, share, xor};

/// Grundy values by minimum excludant. With `misere`, only whether they are 0 means anything.
#[derive(Default)]
struct Search(HashMap<(Vec<u64>, bool), u64>);

impl Search {
    fn value(&mut self, heaps: &[u64], misere: bool) -> u64 {
        let mut heaps: Vec<u64> = heaps.iter().copied().filter(|&size| size > 0).collect();
        heaps.sort_unstable();
        if heaps.is_empty() {
            return u64::from(misere);
        }
        let key = (heaps, misere);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut reached = BTreeSet::new();
        for (heap, &size) in key.0.iter().enumerate() {
            for left in 0..size {
                reached.insert(self.value(&Position::new(&key.0).with(heap, left), misere));
            }
        }
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        self.0.insert(key, value);
        value
    }

    fn is_right(&mut self, question: &Question, reply: &Reply) -> bool {
        let misere = question.kind == Kind::Misere;
        let value = self.value(&question.position, misere);
        match reply {
            Reply::Move(to) => self.value(to, misere) == 0,
            Reply::NoWinningMove => value == 0,
            Reply::NimSum(sum) | Reply::Worth(sum) => *sum == value,
            Reply::Part(heap) => (0..question.position[*heap])
                .any(|left| self.value(&question.position.with(*heap, left), misere) == 0),
            Reply::Wins(wins) => *wins == (value != 0),
        }
    }

    fn check(&mut self, question: &Question, options: u64) {
        let right: Vec<usize> = (0..question.options.len())
            .filter(|&index| self.is_right(question, &question.options[index].reply))
            .collect();
        assert_eq!(right, [question.answer], "{question:?}");
        check_form(question, options);
        if question.kind.asks_for_move() {
            let moves = every_move(&question.position);
            let losing = moves
                .iter()
                .filter(|reply| !self.is_right(question, reply))
                .count();
            let possible = losing + usize::from(!is_lost(question)) + 1;
            assert_eq!(
                question.options.len(),
                possible.min(options as usize),
                "{question:?}"
            );
            for reply in moves {
                assert_eq!(
                    question.trap_of(&reply).is_none(),
                    self.is_right(question, &reply)
                );
            }
        }
    }
}

fn every_move(from: &Position) -> Vec<Reply> {
    let heaps = from.iter().enumerate();
    heaps
        .flat_map(|(heap, &size)| (0..size).map(move |left| Reply::Move(from.with(heap, left))))
        .collect()
}

fn check_form(question: &Question, options: u64) {
    assert!(question.is_sound(), "{question:?}");
    assert!(
        (2..=options as usize).contains(&question.options.len()),
        "{question:?}"
    );
    let labels: BTreeSet<String> = question
        .options
        .iter()
        .map(|offer| question.label(&offer.reply))
        .collect();
    assert_eq!(labels.len(), question.options.len(), "{question:?}");
    for (index, offer) in question.options.iter().enumerate() {
        assert_eq!(offer.trap.is_none(), index == question.answer);
        let last = index + 1 == question.options.len();
        assert_eq!(
            offer.reply == Reply::NoWinningMove,
            last && (question.kind.asks_for_move() || question.kind == Kind::Part)
        );
        if let Reply::Move(to) = &offer.reply {
            let changed: Vec<_> = question
                .position
                .iter()
                .zip(to.iter())
                .filter(|(size, left)| size != left)
                .collect();
            assert!(
                matches!(changed[..], [(size, left)] if left < size),
                "{question:?}"
            );
        }
    }
}

#[test]
fn exactly_one_option_is_right_by_search() {
    let mut search = Search::default();
    for seed in 0..300 {
        let mut rng = rng(seed);
        let settings = Settings {
            most_heaps: rng.random_range(Settings::MOST_HEAPS),
            options: rng.random_range(Settings::OPTIONS),
            kinds: Kind::ALL.into(),
            ..Settings::default()
        };
        let level = rng.random_range(1..=if settings.most_heaps < 4 { 10 } else { 7 });
        let rules = RulesSpec::new(if seed % 10 == 0 { "misere-nim" } else { "nim" });
        for question in run(&rules, level, &settings, 8, seed) {
            assert!(rules.id == "nim" || question.kind == Kind::Misere);
            search.check(&question, settings.options);
        }
    }
}

#[test]
fn any_position_can_be_asked_about() {
    let (mut search, mut rng) = (Search::default(), rng(1));
    let settings = Settings::default();
    for (index, kind) in (0..6 * 6 * 6).flat_map(|index| Kind::ALL.map(|kind| (index, kind))) {
        let position = Position::new(&[index / 36, index / 6 % 6, index % 6]);
        let question = question_for(&RulesSpec::nim(), kind, &position, &settings, &mut rng);
        match question {
            Some(question) => {
                assert_eq!((&question.position, question.kind), (&position, kind));
                search.check(&question, settings.options);
            }
            None => assert_eq!(index, 0),
        }
    }
    for kind in Kind::ALL {
        let huge = Position::new(&[u64::MAX, u64::MAX - 1, 1 << 63]);
        let question = question_for(&RulesSpec::nim(), kind, &huge, &settings, &mut rng).unwrap();
        check_form(&question, settings.options);
    }
}

#[test]
fn every_level_gives_fresh_positions_that_fit_it() {
    for level in (1..=14).chain([30, 1000, 1_000_000_000, 1_000_000_001, u64::MAX]) {
        for most_heaps in [2, 3, 8] {
            let settings = Settings {
                most_heaps,
                options: 9,
                kinds: Kind::ALL.into(),
                ..Settings::default()
            };
            let rung = Rung::at(level, most_heaps);
            let questions = nim_run(level, &settings, 80);
            for question in &questions {
                check_form(question, 9);
                assert!(
                    question
                        .position
                        .iter()
                        .all(|size| (1..=rung.size).contains(size))
                );
                assert!(question.kind == Kind::Misere || question.position.len() == rung.heaps);
                if question.kind == Kind::Move {
                    let lost = match question.right_reply() {
                        Some(Reply::Move(to)) => to,
                        _ => &question.position,
                    };
                    assert_eq!(xor(lost), 0);
                }
            }
            assert!(
                questions
                    .windows(2)
                    .all(|pair| pair[0].position != pair[1].position)
            );
            assert!(
                Kind::ALL
                    .iter()
                    .all(|&kind| questions.iter().any(|question| question.kind == kind))
            );
        }
    }
}

#[test]
fn a_quarter_of_positions_are_lost_and_half_when_asking_who_wins() {
    for kind in Kind::ALL {
        let wanted = if kind == Kind::WhoWins {
            0.45..0.55
        } else {
            0.2..0.3
        };
        for level in [1, 2, 5, 30, 1_000_000_000] {
            let lost = share(&nim_run(level, &asking(kind), 1500), is_lost);
            assert!(wanted.contains(&lost), "{kind:?} at level {level}: {lost}");
        }
    }
}

#[test]
fn lost_positions_are_seldom_mere_pairs_from_level_five() {
    for (level, most_heaps) in [(5, 6), (8, 6), (6, 4), (12, 8)] {
        let mut questions = nim_run(
            level,
            &Settings {
                most_heaps,
                ..Settings::default()
            },
            400,
        );
        questions.retain(is_lost);
        let paired = |question: &Question| {
            let heaps = &question.position;
            heaps
                .iter()
                .all(|size| heaps.iter().filter(|&other| other == size).count() % 2 == 0)
        };
        assert!(share(&questions, paired) < 0.05, "level {level}");
    }
}

#[test]
fn playing_misere_as_plain_nim_often_fails() {
    for level in [1, 4, 8, 1000] {
        let plain_nim_fails = |question: &Question| match question.right_reply() {
            Some(Reply::Move(to)) => xor(to) != 0,
            _ => xor(&question.position) != 0,
        };
        let differing = share(&nim_run(level, &asking(Kind::Misere), 500), plain_nim_fails);
        assert!(
            (0.25..0.7).contains(&differing),
            "level {level}: {differing}"
        );
    }
}

#[test]
fn a_question_can_be_built_on_any_trap() {
    let mut rng = rng(2);
    for (level, most_heaps, options) in [(1, 2, 3), (1, 6, 4), (9, 8, 3), (u64::MAX, 2, 9)] {
        let settings = Settings {
            most_heaps,
            options,
            ..asking(Kind::WhoWins)
        };
        for trap in Trap::NIM {
            let question = question_with_trap(trap, level, &settings, None, &mut rng).unwrap();
            check_form(&question, options);
            assert!(
                question
                    .options
                    .iter()
                    .any(|offer| offer.trap == Some(trap))
            );
            assert!(question.level - level <= 2);
        }
    }
}

#[test]
fn a_damaged_question_is_not_sound() {
    let good = nim_run(6, &Settings::default(), 1).remove(0);
    let damage: [fn(&mut Question); 6] = [
        |question| question.answer = 9,
        |question| question.options.clear(),
        |question| question.position = Position::default(),
        |question| question.kind = Kind::NimSum,
        |question| question.rules = RulesSpec::new("chess"),
        |question| {
            question.options.push(Offer {
                reply: Reply::Move(Position::new(&[99])),
                trap: Some(Trap::TakeOne),
            })
        },
    ];
    for (index, spoil) in damage.into_iter().enumerate() {
        let mut question = good.clone();
        spoil(&mut question);
        assert!(!question.is_sound(), "damage {index}");
    }
}
