//! The Settings overlay.

use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, Kind, Settings, TimePressure};

use super::player::Player;

fn in_settings(mut player: Player) -> Player {
    player.tap("Settings");
    player
}

#[test]
fn every_setting_can_be_changed() {
    let mut player = in_settings(Player::new());
    let presses = [
        "Most heaps: more",
        "Options shown: less",
        "Nim-sum",
        "Winning move",
        "Moving",
        "At the judgement",
        "move-on-0",
        "Relaxed",
        "Answers judged: more",
        "Judge every: less",
        "Move up at: more",
        "Move down below: less",
    ];
    presses.into_iter().for_each(|name| player.tap(name));
    let expected = Settings {
        most_heaps: 7,
        options: 3,
        kinds: [Kind::NimSum].into(),
        freehand: true,
        feedback: Feedback::AtJudgement,
        move_on: false,
        time_pressure: TimePressure::Relaxed,
        answers_judged: 11,
        judge_every: 9,
        move_up_at: 95,
        move_down_below: 75,
    };
    assert_eq!(player.profile().settings, expected);
    player.tap("sound-0");
    assert!(!player.profile().preferences.sound);
}

#[test]
fn settings_stay_in_range() {
    let mut player = in_settings(Player::new());
    player.tap("Winning move");
    while player.press("Options shown: more") {}
    player.enter("move-down", 0);
    while player.press("Move up at: less") {}
    while player.press("Move down below: more") {}
    assert!(!player.press("Level: less") && !player.press("Move down below: more"));
    let settings = &player.profile().settings;
    assert_eq!(settings.kinds, [Kind::Move].into());
    assert_eq!(settings.options, 9);
    assert_eq!((settings.move_up_at, settings.move_down_below), (50, 50));
}

#[test]
fn only_changes_of_difficulty_empty_the_window() {
    let changes = [
        ("Level: more", true),
        ("Most heaps: less", true),
        ("Options shown: more", true),
        ("Who wins", true),
        ("Fast", true),
        ("Picking", false),
        ("At the judgement", false),
        ("Judge every: more", false),
        ("Move up at: more", false),
    ];
    for (change, empties) in changes {
        let mut player = Player::new().started();
        player.play("+x");
        let mut player = in_settings(player.restarted());
        player.tap(change);
        assert_eq!(player.standing().window().is_empty(), empties, "{change}");
    }
}

#[test]
fn the_highest_jump_plays_and_earns_nothing() {
    let mut player = in_settings(Player::new());
    player.enter("most-heaps", 8);
    player.enter("options", 9);
    player.enter("level", 1_000_000_000);
    assert!(!player.key(Key::Space), "the overlay is still open");
    player.hit(Key::Escape);
    player.hit(Key::Space);
    player.assert_says("Level 1,000,000,000.");
    assert_eq!((player.heaps().len(), player.options().len()), (8, 9));
    assert_eq!(player.standing().best(), 1);
    player.play(&"+".repeat(10));
    player.assert_says("Up to level 1,000,000,001.");
}
