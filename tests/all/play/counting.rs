//! Each game is in the results once, as its last screen showed it.

use nimsum::profile::GameTally;

use super::player::Player;
use crate::driver::Driver;

/// Games played and won, unaided and then with help.
fn results(player: &Player) -> [(u32, u32); 2] {
    let GameTally { unaided, helped } = player.profile().games()["nim"]["Perfect"];
    [unaided, helped].map(|score| (score.played, score.won.unwrap_or(0)))
}

fn against_perfect(mut player: Player) -> Player {
    player.0.open("#/play/nim/1,2");
    player.press(&["Perfect", "Go first"]);
    player
}

#[test]
fn a_loss_that_is_undone_and_won_counts_as_a_win_with_help() {
    let mut player = against_perfect(Player::at("nim", None));
    player.leave(0, 0);
    player.wait();
    assert_eq!(results(&player), [(1, 0), (0, 0)]);
    player.press(&["Undo"]);
    let mut player = Player::with(player.profile().clone());
    player.press(&["Resume your game"]);
    player.play_well();
    assert_eq!(results(&player), [(0, 0), (1, 1)]);
}

#[test]
fn a_game_finished_in_two_windows_counts_as_it_first_ended() {
    for hears_first in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let mut first = against_perfect(Player(Driver::saving(folder.path(), 1)));
        let mut second = Player(Driver::saving(folder.path(), 2));
        second.0.open("#/play/game");
        first.leave(0, 0);
        first.wait();
        if hears_first {
            second.0.refocus();
        }
        second.play_well();
        first.0.refocus();
        for window in [&first, &second] {
            assert_eq!(results(window), [(1, 0), (0, 0)]);
        }
        let result = format!("{:?}", second.0.screen().body);
        assert!(result.contains("another window"), "{result}");
    }
}

#[test]
fn the_nim_sum_switch_stays_with_its_game() {
    let mut player = against_perfect(Player::at("nim", None));
    player.press(&["Nim-sum"]);
    let mut player = Player(Driver::new(player.profile().clone(), 4));
    player.0.open("#/play/game");
    player.hears("Nim-sum: 3");
    player.play_well();
    player.press(&["Play again"]);
    player.play_well();
    assert_eq!(results(&player), [(1, 1), (1, 1)]);
}
