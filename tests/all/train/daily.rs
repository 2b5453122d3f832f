//! The daily ten.

use chrono::TimeDelta;
use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, TimePressure};

use super::player::Player;
use crate::driver::Driver;

#[test]
fn the_daily_ten_is_the_same_whatever_the_settings() {
    let questions = |mut player: Player| {
        player.tap("Challenges");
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
    player.tap("Challenges");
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
    player.tap("Challenges");
    player.tap("Daily ten");
    assert_eq!(player.marks(), "..........");
}

#[test]
fn a_question_open_in_two_windows_is_answered_once() {
    for hears_first in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let window = |seed| {
            let mut player = Player::driving(Driver::saving(folder.path(), seed));
            player.open("#/train/daily");
            player
        };
        let mut first = window(1);
        first.play("++");
        let mut second = window(2);
        first.play("x");
        if hears_first {
            second.refocus();
        } else {
            second.play("+");
        }
        assert_eq!(second.heaps(), first.heaps());
        assert_eq!(second.marks(), "++x.......");
        assert_eq!(second.profile().history().count(), 3);
    }
}

#[test]
fn a_ten_begun_before_midnight_can_be_finished_after_it() {
    let after_stopping = |mut player: Player| {
        player.hit(Key::Escape);
        player.tap("Carry on");
        player
    };
    let from_home = |player: Player| {
        let now = player.now();
        let mut player = player.restarted();
        let since = now - player.now();
        player.skip(since);
        player.tap("Finish yesterday’s ten");
        player
    };
    for come_back in [Player::reloaded, after_stopping, from_home] {
        let mut player = Player::new();
        player.tap("Challenges");
        player.tap("Daily ten");
        player.play("++x+");
        player.skip(TimeDelta::hours(13));
        let mut player = come_back(player);
        assert_eq!(player.marks(), "++x+......");
        player.play("++++++");
        player.tap("Copy result");
        let copied = player.copied().unwrap();
        assert!(copied.contains("2027-01-15: 9/10"), "{copied}");
        player.tap("Today’s ten");
        assert_eq!(player.marks(), "..........");
    }
}

#[test]
fn a_new_day_brings_its_own_ten_though_the_last_was_left_open() {
    let mut player = Player::new();
    player.tap("Challenges");
    player.tap("Daily ten");
    player.play("+");
    player.open("#/train");
    player.skip(TimeDelta::days(1));
    player.tap("Challenges");
    player.tap("Daily ten");
    assert_eq!(player.marks(), "..........");
}

#[test]
fn a_link_cannot_open_the_ten_of_a_day_that_was_not_begun() {
    let heaps_at = |link| {
        let mut player = Player::driving(Driver::at(link));
        player.play("+++++++");
        player.heaps()
    };
    let todays = heaps_at("#/train/daily");
    assert_eq!(heaps_at("#/train/daily/2027-01-16"), todays);
    assert_eq!(heaps_at("#/train/daily/2026-01-01"), todays);
}
