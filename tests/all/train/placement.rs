//! "Find my level".

use std::time::Duration;

use nimsum::app::adaptive;
use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, Rung};
use nimsum::profile::Profile;

use super::player::{Player, xor};
use crate::driver::Driver;

/// Makes the winning move if the heaps are no bigger than at the level `reach`, and otherwise passes.
fn answer(player: &mut Player, reach: u64) {
    let heaps = player.heaps();
    if Rung::level_for(&heaps) <= reach {
        let sum = xor(&heaps);
        let heap = heaps.iter().position(|size| size ^ sum < *size).unwrap();
        player.tap(&format!("heap-{heap}"));
        player.enter("move-take", heaps[heap] - (heaps[heap] ^ sum));
        player.tap("submit");
    } else {
        player.tap("I don’t know");
    }
    player.hit(Key::Space);
    assert_eq!(player.title(), "Verdict");
    player.hit(Key::Space);
}

fn place(player: &mut Player, reach: u64) -> usize {
    let mut asked = 0;
    while player.title() == "Question" {
        answer(player, reach);
        asked += 1;
    }
    asked
}

#[test]
fn it_raises_the_level_and_touches_no_best_statistic_or_practice() {
    let mut player = Player::new();
    player.tap("Challenges");
    player.tap("Find my level");
    assert!(player.options().is_empty());
    assert!(place(&mut player, 15) <= 12);
    let level = player.standing().level();
    assert!((12..=18).contains(&level), "{level}");
    player.assert_says(&format!("Your level is {level}."));
    assert_eq!(player.standing().best(), 1);
    assert_eq!(player.profile().history().first_tries().1, 0);
    assert_eq!(player.profile().practice_due(player.now()), 0);
    player.hit(Key::Space);
    assert_eq!(player.bar().title, format!("Level {level}"));
}

#[test]
fn a_lower_level_is_taken_only_on_request() {
    let mut player = Player::at_level(30, |_| {}).started();
    player.play("+x");
    let standing = player.standing();
    player.open("#/train?show=settings");
    player.tap("Find my level");
    assert!(place(&mut player, 0) < 12, "a beginner is let off early");
    player.assert_says("You keep level 30.");
    assert_eq!(player.standing(), standing);
    player.tap("move-down");
    assert_eq!(player.standing().level(), 1);
    player.assert_says("Your level is 1. ");
}

#[test]
fn stopping_early_moves_nothing() {
    let mut player = Player::driving(Driver::at("#/train/find-my-level"));
    (0..3).for_each(|_| answer(&mut player, 60));
    player.hit(Key::Escape);
    player.assert_says("Your level is as it was.");
    assert_eq!(player.standing().level(), 1);
}

#[test]
fn a_pass_drops_the_move_in_hand() {
    let mut player = Player::driving(Driver::at("#/train/find-my-level"));
    player.tap("heap-0");
    player.tap("I don’t know");
    player.hit(Key::Space);
    player.assert_says("Passed.");
    assert_eq!(player.profile().history().recent()[0].reply, None);
}

#[test]
fn only_the_adaptive_plugin_sets_the_level() {
    let mut player = Player::driving(Driver::without(adaptive::plugin, Profile::default()));
    player.open("#/train/find-my-level");
    place(&mut player, 15);
    assert_eq!(player.standing().level(), 1);
}

#[test]
fn it_is_offered_once_to_a_quick_and_flawless_start() {
    let mut player = Player::new().started();
    player.play("++++++++++");
    player.assert_says("Too easy?");
    let mut declining = Player::resuming(player.profile().clone()).started();
    declining.play("++++++++++");
    declining.assert_says("Up to level 3");
    assert!(declining.find("Find my level").is_none());

    player.tap("Find my level");
    assert_eq!(player.link(), "#/train/find-my-level");
}

#[test]
fn it_is_offered_after_answers_that_were_held_back() {
    let mut player = Player::with(|settings| settings.feedback = Feedback::AtJudgement).started();
    player.play("++++++++++");
    player.tap("Skip the rest");
    player.assert_says("Too easy?");
}

#[test]
fn it_is_not_offered_after_a_miss_or_a_slow_start() {
    for (results, seconds) in [("x+++++++++", 0), ("++++++++++", 10)] {
        let mut player = Player::new().started();
        for result in results.chars() {
            player.wait(Duration::from_secs(seconds));
            player.play(&result.to_string());
        }
        player.assert_says("Up to level 2");
        assert!(player.find("Find my level").is_none());
    }
}
