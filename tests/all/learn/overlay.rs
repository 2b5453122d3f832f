//! The lessons, opened over a question, a verdict and a game.

use std::time::Duration;

use nimsum::model::drill::TimePressure;
use nimsum::model::lessons::Page;
use nimsum::view::Key;

use crate::driver::Driver;
use crate::train::player::Player;

const LONG: Duration = Duration::from_secs(600);

/// Reads every page and watches an example, taking far longer than anything behind would wait.
fn study(driver: &mut Driver) {
    let behind = (driver.appearance(), driver.screen().stage_id, driver.link());
    driver.hit(Key::Letter('l'));
    driver.tap("The winning rule");
    driver.tap("Show me");
    driver.wait(LONG);
    assert_eq!(driver.heaps(), [1, 4, 5]);
    driver.tap("Done");
    for page in Page::all() {
        assert_eq!(driver.screen().dialog.unwrap().title, page.section().title);
        driver.hit(Key::Space);
    }
    driver.wait(LONG);
    driver.hit(Key::Escape);
    assert_eq!(
        (driver.appearance(), driver.screen().stage_id, driver.link()),
        behind
    );
}

#[test]
fn over_a_question_it_stops_the_clock_covers_the_heaps_and_keeps_the_pick() {
    let mut player =
        Player::at_level(5, |settings| settings.time_pressure = TimePressure::Fast).started();
    player.pick(true);
    player.wait(Duration::from_secs(4));
    study(&mut player);
    player.tap("Lessons");
    assert!(player.screen().scene().unwrap().covered);
    player.tap("Close");
    player.hit(Key::Enter);
    assert_eq!(player.profile().history().recent()[0].millis, 4000);
}

#[test]
fn over_a_verdict_it_holds_the_working_and_the_move_to_the_next_question() {
    for (right, then) in [(true, "Question"), (false, "Verdict")] {
        let mut player = Player::at_level(5, |_| {}).started();
        player.answer(right);
        study(&mut player);
        let held = player.appearance();
        player.wait(Duration::from_secs(2));
        assert_eq!(player.title(), then);
        assert_ne!(player.appearance(), held);
    }
}

#[test]
fn over_a_game_it_keeps_the_lifted_counters_and_holds_the_computer() {
    let mut driver = Driver::at("#/play");
    driver.tap("Go first");
    driver.tap("heap-0");
    study(&mut driver);
    driver.tap("Take 1 from A");
    driver.wait(Duration::from_millis(100));
    study(&mut driver);
    driver.assert_says("Computer’s move");
    driver.wait(Duration::from_secs(2));
    driver.assert_says("Your move");
}
