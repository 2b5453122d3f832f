//! "Practise my mistakes".

use chrono::TimeDelta;
use nimsum::app::view::Key;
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
