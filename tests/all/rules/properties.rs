//! What holds in every game of every ruleset, whatever its parameters.

use nimsum::rules::{
    Parameter, ParameterKind, Part, Position, Rules, RulesError, RulesSpec, Solver, Value, Variant,
    variants,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rustc_hash::FxHashSet;

pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })
}

/// Mostly small values, which matter on small heaps, and sometimes the extremes.
fn value(parameter: &'static Parameter) -> BoxedStrategy<Value> {
    let item = |each: &std::ops::RangeInclusive<u64>| prop_oneof![6 => *each.start()..=(*each.end()).min(6), 1 => Just(*each.end())];
    match &parameter.kind {
        ParameterKind::Number(range) => {
            let (least, most) = (*range.start(), *range.end());
            prop_oneof![4 => least.max(-4)..=most.min(4), 1 => Just(least), 1 => Just(most)]
                .prop_map(Value::Number)
                .boxed()
        }
        ParameterKind::List { each, length } => {
            prop::collection::vec(item(each), *length.start()..=(*length.end()).min(5))
                .prop_map(Value::List)
                .boxed()
        }
        ParameterKind::Set(each) => prop::collection::vec(item(each), 1..4)
            .prop_map(Value::List)
            .boxed(),
        ParameterKind::Graph(kind) => prop::sample::select(kind.ready)
            .prop_map(|ready| Value::List(ready.1.to_vec()))
            .boxed(),
        ParameterKind::Dice => prop::collection::vec(1..5_u64, 4)
            .prop_map(Value::List)
            .boxed(),
        ParameterKind::Octal => prop::collection::vec(0..8_u64, 1..5)
            .prop_map(Value::List)
            .boxed(),
        ParameterKind::Games => {
            let games = variants().map(|variant| super::rules(variant.id));
            let games: Vec<Rules> = games.filter(|game| game.check_as_part().is_ok()).collect();
            prop::collection::vec(prop::sample::select(games), 2..=6)
                .prop_map(Value::Games)
                .boxed()
        }
        ParameterKind::Choice(choices) => prop::sample::select(*choices)
            .prop_map(|choice| Value::Choice(choice.0))
            .boxed(),
    }
}

fn any_rules(variant: &'static Variant) -> impl Strategy<Value = Rules> {
    let values: Vec<_> = variant.parameters.iter().map(value).collect();
    values.prop_filter_map("no legal move", move |values| {
        let settings = variant.parameters.iter().zip(values);
        let spec = settings.fold(RulesSpec::new(variant.id), |spec, (parameter, value)| {
            spec.with(parameter.name, value)
        });
        Some(Rules::new(&spec))
            .filter(|rules| {
                !matches!(
                    rules,
                    Err(RulesError::NoMoves(_) | RulesError::Unsound("odds", _))
                )
            })
            .map(Result::unwrap)
            // A game with very many blocks has only a map.
            .filter(|rules| rules.shape().blocks < 12)
    })
}

fn start(rules: &Rules, sizes: &[u64]) -> Position {
    let counts = rules.heap_counts();
    let heaps = sizes.len().clamp(*counts.start(), *counts.end());
    let size = |&size: &u64| size.clamp(rules.shape().smallest, rules.quick_limit(heaps));
    rules.start(
        &sizes
            .iter()
            .cycle()
            .take(heaps)
            .map(size)
            .collect::<Vec<_>>(),
    )
}

/// Plays one game to its end, choosing moves by `picks`.
fn play(rules: &Rules, mut position: Position, picks: &[usize]) {
    let mut visited = FxHashSet::default();
    for pick in picks.iter().cycle().take(1000) {
        assert_eq!(
            rules.check(&position).is_ok(),
            rules.odds(&position).is_none(),
            "{rules:?} {position:?}"
        );
        assert!(
            visited.insert(position.clone()),
            "{rules:?} returns to {position:?}"
        );
        let moves: Vec<Position> = rules.moves(&position).collect();
        let distinct: FxHashSet<&Position> = moves.iter().collect();
        assert_eq!(
            distinct.len(),
            moves.len(),
            "{rules:?} repeats a move from {position:?}"
        );
        for words in [rules.note(&position), rules.explain(&position)]
            .into_iter()
            .flatten()
        {
            assert!(!words.is_empty());
        }
        if moves.is_empty() {
            return assert!(rules.result(&position).is_some());
        }
        let sample = || moves.iter().skip(pick % 3).step_by(moves.len() / 12 + 1);
        let labels: FxHashSet<String> = sample()
            .map(|to| rules.describe_move(&position, to))
            .collect();
        assert_eq!(
            labels.len(),
            sample().count(),
            "{rules:?} names two moves alike at {position:?}"
        );
        for to in sample() {
            check_move(rules, &position, to, &distinct);
        }
        position = moves[pick % moves.len()].clone();
    }
    panic!("{rules:?} does not end");
}

fn check_move(rules: &Rules, from: &Position, to: &Position, listed: &FxHashSet<&Position>) {
    // The heap that is left does not say which die was rolled.
    let by_heaps = Some(to).filter(|_| rules.shape().dice.is_empty());
    assert_eq!(
        rules.move_to(from, rules.heaps(to)).as_ref(),
        by_heaps,
        "{rules:?} {from:?}"
    );
    let sorted = |mut heaps: Vec<u64>| {
        heaps.sort_unstable();
        heaps
    };
    let pieces = rules.pieces(from, to);
    if rules.is_sum() {
        let (part, left) = rules.moved_part(from, to).unwrap();
        let Part { rules, position } = &rules.parts(from)[part];
        return check_move(
            rules,
            position,
            &left,
            &rules.moves(position).collect::<Vec<_>>().iter().collect(),
        );
    }
    assert_eq!(pieces.len(), rules.heaps(from).len());
    assert_eq!(
        sorted(pieces.concat()),
        sorted(rules.heaps(to).to_vec()),
        "{rules:?} {from:?} {to:?}"
    );
    // Near misses are legal only if they are listed, give or take the order of a split's pieces.
    let splits = !rules.shape().piece_counts.is_empty();
    for index in 0..to.len() {
        for near in [to[index] + 1, to[index].saturating_sub(1)].map(|size| to.with(index, size)) {
            let reordered = || {
                listed
                    .iter()
                    .any(|other| sorted(other.to_vec()) == sorted(near.to_vec()))
            };
            match rules.is_move(from, &near) {
                true => assert!(
                    listed.contains(&near) || (splits && reordered()),
                    "{rules:?} {from:?} {near:?}"
                ),
                false => assert!(!listed.contains(&near), "{rules:?} {from:?} {near:?}"),
            }
        }
    }
}

#[test]
fn every_listed_move_is_legal_and_every_game_ends() {
    for variant in variants() {
        let game = (
            any_rules(variant),
            prop::collection::vec(0..12_u64, 1..6),
            prop::collection::vec(0..1000_usize, 8),
        );
        let played = runner(12).run(&game, |(rules, sizes, picks)| {
            play(&rules, start(&rules, &sizes), &picks);
            Ok(())
        });
        played.unwrap();
    }
}

#[test]
fn any_parameters_give_a_playable_start_and_a_stable_key() {
    for variant in variants() {
        let cases = if variant.parameters.is_empty() { 1 } else { 20 };
        let checked = runner(cases).run(&any_rules(variant), |rules| {
            let (from, to) = rules.example();
            assert_eq!(rules.check(&from), Ok(()), "{rules:?}");
            assert!(rules.is_move(&from, &to), "{rules:?}");
            assert!(
                rules.heap_counts().contains(&rules.sizes(&from).len()),
                "{rules:?}"
            );
            assert!(
                rules
                    .heap_counts()
                    .all(|heaps| rules.quick_limit(heaps) <= rules.limit(heaps))
            );
            assert_eq!(
                Rules::new(&RulesSpec::from_key(&rules.spec().key())),
                Ok(rules.clone())
            );
            assert!(rules.secret().is_none_or(|secret| !secret.is_empty()));
            Ok(())
        });
        checked.unwrap();
    }
}

#[test]
fn huge_heaps_are_solved_without_overflow() {
    let solved = std::cell::Cell::new(0);
    for variant in variants() {
        let checked = runner(12).run(
            &(any_rules(variant), any::<[u64; 3]>()),
            |(rules, draws)| {
                let heaps = 3.clamp(*rules.heap_counts().start(), *rules.heap_counts().end());
                let limit = rules.limit(heaps);
                if limit < 1_000_000 || rules.is_sum() {
                    return Ok(());
                }
                solved.set(solved.get() + 1);
                let mut solver = Solver::new(rules.clone());
                for sizes in [[limit; 3], draws.map(|draw| draw % limit + 1)] {
                    let position = rules.start(&sizes[..heaps]);
                    let winning = solver.winning_moves(&position);
                    assert_eq!(
                        solver.wins(&position),
                        !winning.is_empty(),
                        "{rules:?} {position:?}"
                    );
                    assert!(rules.is_over(&position) || rules.explain(&position).is_some());
                    for to in &winning {
                        assert!(
                            rules.is_move(&position, to) && solver.winning_moves(to).is_empty()
                        );
                    }
                }
                Ok(())
            },
        );
        checked.unwrap();
    }
    assert!(solved.get() >= 100, "only {} had huge heaps", solved.get());
}
