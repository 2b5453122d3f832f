//! Questions on one chosen thing.

use std::collections::HashSet;

use nimsum::model::drill::{Aim, Kind, Question, Reply, Settings, Trap, lures};
use nimsum::rules::Position;

use super::{is_lost, rng, share, xor};

const LEVELS: [u64; 4] = [1, 8, 30, 1_000_000_000];

fn round(aim: Aim, level: u64, settings: &Settings, seed: u64) -> Vec<Question> {
    let (mut rng, mut asked) = (rng(seed), Vec::new());
    let mut ask = |_| {
        let question = aim.question(|_| level, settings, &asked, &mut rng);
        let question = question.unwrap_or_else(|| panic!("{aim:?} at level {level}"));
        asked.push(question.position.clone());
        question
    };
    (0..Aim::LENGTH).map(&mut ask).collect()
}

fn offers(question: &Question, trap: Trap) -> bool {
    (question.options.iter()).any(|offer| offer.trap == Some(trap))
}

/// Whether the answer that the trap is named for is, for once, the right one.
fn vindicates(question: &Question, trap: Trap) -> bool {
    match (trap, question.right_reply().unwrap()) {
        (Trap::FalseWin, Reply::Move(_)) | (Trap::FalseLoss, Reply::NoWinningMove) => true,
        (_, Reply::Move(to)) => lures(&question.position).contains(&(trap, to.clone())),
        _ => false,
    }
}

fn exercises(question: &Question, aim: Aim) -> bool {
    let heaps = &question.position;
    let biggest = *heaps.iter().max().unwrap();
    let sizes = heaps.iter().collect::<HashSet<_>>().len();
    let can_win = |heap: u64| heap ^ xor(heaps) < heap;
    match aim {
        Aim::Trap(trap) => offers(question, trap) || vindicates(question, trap),
        Aim::Kind(kind) => question.kind == kind,
        Aim::Heaps(count) => heaps.len() == count as usize,
        Aim::Power(exponent) => biggest.ilog2() == exponent,
        Aim::EqualHeaps => sizes < heaps.len(),
        Aim::Triples => (sizes, heaps.len()) == (3, 3) && biggest < 8,
        Aim::TopPower => !is_lost(question) && !can_win(biggest),
        Aim::SeveralWins => heaps.iter().filter(|&&heap| can_win(heap)).count() >= 3,
    }
}

#[test]
fn every_question_is_sound_and_exercises_its_aim_at_any_level() {
    let narrow = Settings {
        most_heaps: 2,
        options: 3,
        kinds: [Kind::WhoWins].into(),
        ..Settings::default()
    };
    let is_sampled = |aim: &Aim| !matches!(aim, Aim::Power(8..50));
    for aim in Aim::all().filter(is_sampled) {
        for (level, settings) in LEVELS
            .into_iter()
            .flat_map(|level| [(level, Settings::default()), (level, narrow.clone())])
        {
            for question in round(aim, level, &settings, level) {
                assert!(question.is_sound(), "{question:?}");
                assert!(exercises(&question, aim), "{aim:?}: {question:?}");
            }
        }
    }
}

#[test]
fn a_round_repeats_no_position_even_at_level_1() {
    for aim in [Aim::Heaps(2), Aim::Triples, Aim::Trap(Trap::TakeOne)] {
        let questions = round(aim, 1, &Settings::default(), 1).into_iter();
        let positions: HashSet<Position> = questions.map(|question| question.position).collect();
        assert_eq!(positions.len(), Aim::LENGTH, "{aim:?}");
    }
}

#[test]
fn shunning_the_tempting_answer_is_not_enough() {
    use Trap::*;
    for trap in [
        ClearBiggest,
        LevelTopTwo,
        TakeOne,
        ClearSmallest,
        FalseWin,
        FalseLoss,
    ] {
        let rounds = (0..15).flat_map(|seed| round(Aim::Trap(trap), 6, &Settings::default(), seed));
        let right = share(&rounds.collect::<Vec<_>>(), |it| vindicates(it, trap));
        assert!((0.2..0.5).contains(&right), "{trap:?}: {right}");
    }
}

#[test]
fn the_heaps_grow_with_the_players_level() {
    let biggest = |level| {
        let questions = round(Aim::Heaps(4), level, &Settings::default(), 1);
        let heaps = questions.iter().flat_map(|it| it.position.to_vec());
        heaps.max().unwrap()
    };
    assert!(biggest(1) <= 7);
    assert!((32..=53).contains(&biggest(30)));
}

#[test]
fn each_aim_has_an_id_of_its_own_and_a_wild_one_has_the_nearest() {
    for aim in Aim::all() {
        assert_eq!(Aim::from_id(&aim.id()), Some(aim));
    }
    assert_eq!(Aim::Heaps(0).id(), "2-heaps");
    assert_eq!(Aim::Power(u32::MAX).in_range(), Aim::Power(50));
}
