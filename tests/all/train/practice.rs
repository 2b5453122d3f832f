//! "Practise my mistakes" and the daily ten.

use chrono::TimeDelta;
use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, TimePressure};
use nimsum::rules::{Position, RulesSpec};

use super::player::Player;

#[test]
fn a_miss_comes_back_without_moving_the_level() {
    let mut player = Player::at_level(5, |_| {});
    assert!(player.find("Practise my mistakes").is_none());
    player.tap("Start");
    let missed = player.heaps();
    player.play("x+");
    player.hit(Key::Escape);
    let standing = player.standing();

    player.tap("Practise my mistakes");
    assert_eq!(
        (player.heaps(), player.marks()),
        (missed.clone(), ".".into())
    );
    player.play("x");
    player.assert_says("There is more in 2 minutes.");
    player.tap("Done");
    player.skip(TimeDelta::minutes(2));
    player.tap("Practise my mistakes");
    assert_eq!(player.heaps(), missed);
    player.play("+");
    player.assert_says("There is more in 16 hours.");
    assert_eq!(player.standing(), standing);
}

#[test]
fn a_mistake_that_cannot_be_asked_is_dropped() {
    let mut profile = Player::new().profile().clone();
    profile.add_mistake(&RulesSpec::new("no-such-game"), &Position::new(&[1, 2]));
    profile.add_mistake(&RulesSpec::nim(), &Position::new(&[3, 4, 5]));
    let mut player = Player::resuming(profile);
    player.tap("Practise my mistakes");
    assert_eq!(player.heaps(), [3, 4, 5]);
    assert_eq!(player.marks(), ".");
}

#[test]
fn the_daily_ten_is_the_same_whatever_the_settings() {
    let questions = |mut player: Player| {
        player.tap("Daily ten");
        assert!(player.bar().countdown.is_none());
        let ask = |_| {
            let options = player.options().into_iter().map(|option| option.label);
            let question = (player.heaps(), options.collect::<Vec<_>>());
            player.play("+");
            question
        };
        (0..10).map(ask).collect::<Vec<_>>()
    };
    let unusual = Player::at_level(40, |settings| {
        settings.options = 9;
        settings.freehand = true;
        settings.feedback = Feedback::AtJudgement;
        settings.time_pressure = TimePressure::Fast;
    });
    assert_eq!(questions(unusual), questions(Player::new()));
}

#[test]
fn the_daily_ten_resumes_and_ends_with_a_line_to_copy() {
    let mut player = Player::new();
    player.tap("Daily ten");
    player.play("++x+");
    let mut player = player.restarted();
    player.tap("Daily ten: 6 to go");
    assert_eq!(player.marks(), "++x+......");
    player.play("++++x+");
    player.tap("Copy result");
    let line = "Nimsum daily 2027-01-15: 8/10 ✓✓✗✓✓✓✓✓✗✓";
    assert_eq!(player.copied(), Some(line));
    assert!(player.standing().window().is_empty());

    player.tap("Done");
    player.tap("Daily ten: 8 right");
    assert_eq!(player.title(), "Summary", "there is no second try");
    player.tap("Done");
    player.skip(TimeDelta::days(1));
    player.tap("Daily ten");
    assert_eq!(player.marks(), "..........");
}
