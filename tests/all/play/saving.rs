//! An unfinished game outlives a restart, and a damaged one is ignored.

use nimsum::model::play::{Game, Opponent, SavedPlay, Side, Table};
use nimsum::profile::Profile;
use nimsum::rules::{Position, Rules};
use serde_json::{Value, json};

use super::player::Player;

fn restarted(saved: Value) -> Player {
    let mut profile = Profile::default();
    profile.play = serde_json::from_value(saved).unwrap();
    Player::with(profile)
}

/// A game of Wythoff with a pass, in which the computer is to move.
fn left_unfinished() -> Value {
    let mut player = Player::at("wythoff-pass", None);
    player.press(&["Perfect", "Go first", "play-hint", "pass", "move-confirm"]);
    serde_json::to_value(&player.profile().play).unwrap()
}

#[test]
fn an_unfinished_game_resumes_with_its_rules_turn_and_undo() {
    let mut player = restarted(left_unfinished());
    assert!(player.profile().play.unfinished().unwrap().helped);
    player.press(&["Resume your game"]);
    player.hears("Pass: spent. Computer’s move");
    player.wait();
    player.hears("Your move");
    player.press(&["Undo"]);
    player.hears("Pass: available");
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one() {
    let mut player = restarted(left_unfinished());
    player.press(&["Go first", "Close", "Go first", "Resume it"]);
    player.hears("Pass: spent");
    player.press(&["Leave", "Plain Nim", "Go first", "New game"]);
    player.play_well();
    player.press(&["Done"]);
    assert!(player.0.find("Resume your game").is_none());
}

#[test]
fn a_game_that_could_not_have_happened_is_not_offered() {
    for (field, damage) in [
        ("rules", json!({"id": "chess"})),
        ("positions", json!([])),
        ("positions", json!([[7]])),
        ("positions", json!([[7, 10, 1], [6, 5, 1]])),
        ("positions", json!([[7, 10, 1], []])),
        ("positions", json!([[u64::MAX, u64::MAX, 1]])),
        ("positions", json!([[0, 3, 0], [0, 0, 0]])),
    ] {
        let mut saved = left_unfinished();
        saved["game"][field] = damage.clone();
        let mut player = restarted(saved);
        assert!(player.0.find("Resume your game").is_none(), "{damage}");
        player.press(&["Go first", "heap-0"]);
    }
}

#[test]
fn a_very_long_game_is_saved_from_its_recent_moves() {
    let start = Table::new(&Rules::nim(), &Position::new(&[5000]));
    let mut game = Game::new(1, start, Opponent::Friend, Side::Player);
    for left in (3999..5000).rev() {
        assert!(game.play(game.table().after(&Position::new(&[left]))));
    }
    let mut saved = SavedPlay::default();
    saved.keep(&game);
    let resumed = saved.unfinished().unwrap();
    assert_eq!(
        (resumed.table().heaps(), resumed.mover()),
        (&[3999][..], Side::Opponent)
    );
    assert_eq!(resumed.moves_made(), 500);
}
