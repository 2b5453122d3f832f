//! A press acts only on what it was meant for.

use std::time::Duration;

use nimsum::app::input::{Device, Intent};
use nimsum::app::platform::Outside;
use nimsum::app::view::{Key, MOVE_TIME};

use crate::driver::Driver;
use crate::play;
use crate::train::player::Player;

const BLINK: Duration = Duration::from_millis(150);
const PAUSE: Duration = Duration::from_millis(500);

/// Presses a key without looking at the screen first.
fn blindly(driver: &mut Driver, key: Key) {
    driver.strike(key);
    driver.frame(Duration::ZERO);
}

fn twice(driver: &mut Driver, key: Key) {
    driver.hit(key);
    driver.wait(BLINK);
    blindly(driver, key);
}

#[test]
fn enter_twice_lifts_a_counter_and_does_not_submit_it() {
    let mut player = Player::at_level(5, |settings| settings.freehand = true).started();
    let heap = Intent::Focus("heap-0".into());
    player.post(Outside::Intent(Device::Keyboard, heap));
    twice(&mut player, Key::Enter);
    assert_ne!(player.preview(), player.heaps());
    assert_eq!(player.profile().history().count(), 0);
    player.wait(PAUSE);
    blindly(&mut player, Key::Enter);
    assert_eq!(player.profile().history().count(), 1);
}

#[test]
fn space_twice_skips_the_move_but_not_its_verdict_or_the_judgement() {
    let mut player = Player::new().started();
    player.play("+++++++++");
    player.pick(true);
    player.hit(Key::Enter);
    for title in ["Verdict", "Judgement", "Question"] {
        twice(&mut player, Key::Space);
        assert_eq!(player.title(), title);
    }
}

#[test]
fn escape_twice_stops_at_the_summary() {
    let mut player = Player::new().started();
    player.play("+");
    twice(&mut player, Key::Escape);
    assert_eq!(player.title(), "Summary");
}

#[test]
fn a_press_meant_for_what_has_just_gone_by_itself_does_nothing() {
    let mut player = Player::new().started();
    player.play("+++++++++");
    player.pick(true);
    player.hit(Key::Enter);
    for title in ["Verdict", "Judgement"] {
        while player.title() != title {
            player.frame(BLINK);
        }
        player.wait(BLINK);
        for key in [Key::Space, Key::Enter, Key::Escape] {
            blindly(&mut player, key);
            assert_eq!(player.title(), title, "after {key:?}");
        }
    }
}

#[test]
fn hurrying_the_computer_never_throws_away_the_result() {
    let about_to_lose = || {
        let mut player = play::player::Player::at("nim", Some(&[1, 2]));
        player.press(&["Perfect", "Go first"]);
        player.leave(0, 0);
        player.0.wait(MOVE_TIME / 2);
        player
    };
    let mut player = about_to_lose();
    twice(&mut player.0, Key::Space);
    assert!(player.is_finished());

    let mut player = about_to_lose();
    while !player.is_finished() {
        player.0.frame(BLINK);
    }
    blindly(&mut player.0, Key::Space);
    assert!(player.is_finished());
}

#[test]
fn a_double_press_skips_no_page_of_the_course_on_any_device() {
    let next = Intent::Press("course-next".into());
    for (device, intent) in [
        (Device::Keyboard, Intent::Key(Key::Space)),
        (Device::Gamepad, Intent::Confirm),
        (Device::Touch, next.clone()),
        (Device::ScreenReader, next),
    ] {
        let mut driver = Driver::at("#/learn/course/cancelling/3");
        driver.tap("No");
        for pause in [PAUSE, BLINK] {
            driver.wait(pause);
            driver.post(Outside::Intent(device, intent.clone()));
            assert_eq!(driver.link(), "#/learn/course/cancelling/4", "{device:?}");
        }
    }
}

#[test]
fn a_press_in_the_frame_that_ends_a_wait_acts_once() {
    let mut player = Player::new().started();
    player.pick(false);
    player.hit(Key::Enter);
    player.strike(Key::Space);
    player.frame(MOVE_TIME);
    player.frame(Duration::ZERO);
    assert_eq!(player.title(), "Verdict");
}

#[test]
fn a_slow_frame_does_not_let_a_double_press_through() {
    let mut player = Player::new().started();
    player.pick(false);
    player.hit(Key::Enter);
    player.hit(Key::Space);
    player.strike(Key::Space);
    player.frame(PAUSE);
    assert_eq!(player.title(), "Verdict");
}

#[test]
fn a_quick_player_is_never_held_up() {
    let mut player = Player::new().started();
    for _ in 0..3 {
        for key in [Key::Digit(1), Key::Enter, Key::Space, Key::Enter] {
            blindly(&mut player, key);
        }
    }
    assert_eq!(player.profile().history().count(), 3);

    player.open("#/train?show=settings");
    player.tap("level");
    for key in [Key::Digit(5), Key::Digit(5), Key::Digit(5), Key::Enter] {
        blindly(&mut player, key);
    }
    for _ in 0..3 {
        let more = Intent::Press("level-more".into());
        player.post(Outside::Intent(Device::Touch, more));
    }
    assert_eq!(player.standing().level(), 558);
}
