//! The first minute, and what is said to someone who has not met binary.

use std::time::Duration;

use nimsum::model::drill::{Kind, Purpose, Reply, question_for};
use nimsum::model::explain::Working;
use nimsum::profile::Profile;
use nimsum::rules::{Position, RulesSpec};
use nimsum::screens::common::{Effect, Sound};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::driver::Driver;

/// Touches a counter and lets go, as a finger does.
fn tap(driver: &mut Driver, heap: usize, below: u64) {
    let scene = driver.screen().scene().unwrap().clone();
    driver.send(scene.heaps[heap].grab.as_ref().unwrap().to(below));
    driver.send(scene.release.unwrap());
}

/// Plays until no counter is left, choosing each move by a digit of `line`.
fn play(driver: &mut Driver, mut line: u64) {
    while driver.heaps().iter().sum::<u64>() > 0 {
        let heaps = driver.heaps().into_iter().enumerate();
        let moves: Vec<_> = heaps
            .flat_map(|(heap, size)| (0..size).map(move |below| (heap, below)))
            .collect();
        let (heap, below) = moves[line as usize % moves.len()];
        line /= moves.len() as u64;
        tap(driver, heap, below);
        driver.wait(Duration::from_millis(1100));
    }
}

#[test]
fn whatever_a_newcomer_plays_they_win_once_lose_once_and_are_offered_the_reason() {
    for line in 0..24 {
        let mut driver = Driver::newcomer();
        play(&mut driver, line);
        driver.assert_says("You win!");
        assert!(driver.effects.contains(&Effect::Sound(Sound::Win)));
        driver.wait(Duration::from_secs(2));
        play(&mut driver, line);
        driver.assert_says("The computer wins.");
        driver.wait(Duration::from_secs(2));
        assert!(driver.find("Show me how").is_some() && driver.find("Try the drill").is_some());
        assert!(!driver.profile().is_newcomer());
    }
}

#[test]
fn one_tap_skips_the_opening_for_good_and_the_counters_still_answer() {
    let mut driver = Driver::newcomer();
    driver.tap("Skip");
    let mut driver = Driver::new(driver.profile().clone(), 1);
    assert!(!driver.profile().is_newcomer() && driver.find("Start").is_some());
    tap(&mut driver, 2, 1);
    assert_eq!(driver.heaps(), [3, 5, 1]);
    driver.wait(Duration::from_secs(2));
    assert_eq!(driver.heaps(), [3, 2, 1]);
}

fn first_question(seed: u64, one_tap: bool) -> Driver {
    let mut profile = Profile::default();
    profile.preferences.one_tap = one_tap;
    let mut driver = Driver::new(profile, seed);
    driver.tap("Start");
    driver
}

#[test]
fn the_first_question_has_a_move_and_a_miss_on_it_is_explained_by_play() {
    for seed in 0..20 {
        let mut driver = first_question(seed, false);
        driver.tap("No winning move");
        driver.tap("Submit");
        driver.wait(Duration::from_secs(1));
        driver.assert_says("Not this one. You chose “No winning move”.");
        driver.assert_says("That leaves two equal heaps");
        assert!(!driver.screen().status.contains("nim-sum"));
        driver.tap("Show the working");
        driver.assert_says("nim-sum");
    }
}

#[test]
fn a_wrong_move_is_played_out_to_the_last_counter() {
    let question = question_for(
        &RulesSpec::nim(),
        Kind::Move,
        &Position::new(&[1, 1]),
        &Default::default(),
        &mut Pcg64::seed_from_u64(1),
    )
    .unwrap();
    let answer = question.judge(
        Some(Reply::Move(Position::new(&[0, 1]))),
        Purpose::Ladder,
        false,
        0,
    );
    let working = Working::by_play(&answer).unwrap();
    assert!(
        working
            .refutation()
            .ends_with("from B. That was the last counter, so you lose."),
        "{}",
        working.refutation()
    );
    assert!(
        answer
            .explanation()
            .unwrap()
            .starts_with("Clearing A leaves")
    );
}

#[test]
fn with_one_tap_an_option_is_the_answer() {
    let mut driver = first_question(1, true);
    assert!(driver.find("Submit").is_none());
    driver.tap("option-1");
    assert_eq!(driver.profile().history().count(), 1);
}
