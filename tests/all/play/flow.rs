//! Games from set-up to review, through the screens' controls.

use std::collections::HashSet;
use std::time::Duration;

use nimsum::app::view::{Block, Key, Look, Stage};
use nimsum::profile::{GameTally, Practice};
use nimsum::rules::{Position, Rules, RulesSpec, Solver};

use super::every_ruleset;
use super::player::Player;

/// Games of Nim against one opponent: played and won without help, then with it.
fn tally(player: &Player, opponent: &str) -> [u32; 4] {
    let GameTally { unaided, helped } = player.profile().games()["nim"][opponent];
    [
        unaided.played,
        unaided.won.unwrap_or(0),
        helped.played,
        helped.won.unwrap_or(0),
    ]
}

#[test]
fn good_play_beats_the_perfect_opponent_from_3_4_5() {
    let mut player = Player::at("nim", None);
    player.press(&["3-4-5", "Perfect", "Go first"]);
    player.hears("Heaps: A 3, B 4, C 5. Your move");
    player.play_well();
    player.hears("You win. You never let a win go");
    assert_eq!(tally(&player, "Perfect"), [1, 1, 0, 0]);
    assert_eq!(player.profile().practice_due(player.0.now()), 0);
}

#[test]
fn the_computer_lifts_its_counters_before_it_takes_them_unless_hurried() {
    let mut player = Player::at("nim", None);
    player.press(&["Perfect", "Go second"]);
    player.0.wait(Duration::from_millis(800));
    let screen = player.0.screen();
    assert_eq!(screen.scene().unwrap().heaps[0].parts[1].look, Look::Picked);
    assert!(!player.0.press("move-confirm"));
    assert!(player.0.key(Key::Space));
    player.hears("Computer: Take 2 from A. Heaps: A 1, B 4, C 5. Your move");
    assert_eq!(player.0.rest(), None);
}

#[test]
fn a_thrown_away_win_is_marked_worked_out_and_kept_for_practice() {
    let mut player = Player::at("nim", None);
    player.press(&["Perfect", "Go first"]);
    player.leave(2, 0);
    player.play_well();
    player.hears("The computer wins. 1 move threw away a win");
    let mistake = Practice::Position {
        rules: RulesSpec::nim(),
        position: Position::new(&[3, 4, 5]),
    };
    assert_eq!(
        player
            .profile()
            .due_practice(player.0.now())
            .next()
            .cloned(),
        Some(mistake)
    );

    player.press(&["Review"]);
    player.hears("You: Take all 5 from C. This threw away a win");
    player.hears("Take 2 from A");
    player.press(&["working-skip", "Next"]);
    player.hears("Computer: Take 1 from B. A winning move");
    player.press(&["Next"]);
    player.hears("No move wins here");
    assert!(player.0.key(Key::Escape) && player.is_finished());
}

#[test]
fn in_misere_play_the_last_counter_loses_and_the_screen_says_so() {
    let mut player = Player::at("nim", Some(&[0, 2]));
    player.press(&["Misère", "Friend", "Player 2 first"]);
    let says_so =
        |block: &Block| matches!(block, Block::Text(text, _) if text.plain().contains("loses"));
    assert!(player.0.screen().heading.iter().any(says_so));
    player.leave(1, 0);
    player.hears("Player 1 wins");
}

#[test]
fn a_hint_comes_in_three_steps_and_the_game_is_counted_apart() {
    let mut player = Player::at("nim", None);
    player.press(&["Perfect", "Go first", "play-hint"]);
    assert_eq!(player.status(), "There is a winning move.");
    player.press(&["play-hint"]);
    assert_eq!(player.status(), "Look at heap A.");
    player.press(&["play-hint", "Take 2 from A"]);
    player.play_well();
    assert_eq!(tally(&player, "Perfect"), [0, 0, 1, 1]);
}

#[test]
fn the_live_nim_sum_follows_the_lifted_counters() {
    let mut player = Player::at("nim", None);
    player.press(&["Go first", "Nim-sum"]);
    player.hears("Nim-sum: 2.");
    player.press(&["heap-0", "heap-0"]);
    player.hears("Take 2 from A. Nim-sum: 2 → 0.");
    assert!(player.0.key(Key::Escape));
    player.hears("Your move");

    let mut misere = Player::at("misere-nim", Some(&[1, 1, 1]));
    misere.press(&["Go first", "Nim-sum"]);
    misere.hears("the player to move loses");
}

#[test]
fn undo_takes_back_a_whole_round_and_redo_restores_it() {
    let mut player = Player::at("nim", None);
    player.press(&["Go first"]);
    assert!(!player.0.press("Undo"));
    player.leave(0, 2);
    player.wait();
    let after = player.heaps();
    player.press(&["Undo"]);
    assert_eq!(player.heaps(), [3, 4, 5]);
    player.press(&["Redo"]);
    assert_eq!(player.heaps(), after);
    player.press(&["Undo"]);
    player.leave(0, 1);
    assert!(!player.0.press("Redo"));
    player.play_well();
    player.press(&["Undo"]);
    player.play_well();
    assert_eq!(tally(&player, "Casual")[..3], [0, 0, 1]);
}

#[test]
fn a_heap_of_a_million_is_set_up_and_played_on_the_number_pad() {
    let mut player = Player::at("nim", None);
    player.press(&[
        "play-heaps-3",
        "play-size-1",
        "1",
        "0",
        "0",
        "0",
        "0",
        "0",
        "0",
        "Set",
    ]);
    player.press(&["Done", "Go first", "heap-1", "move-take"]);
    player.press(&["9", "9", "9", "9", "9", "4", "Set", "Take 999,994 from B"]);
    assert_eq!(player.heaps(), [3, 6, 5]);
}

#[test]
fn a_random_start_suits_the_players_level() {
    let mut player = Player::at("nim", None);
    (player.0).change_profile(|profile| profile.standing_mut(&RulesSpec::nim()).jump(9, None));
    player.press(&["Random"]);
    let heaps = player.heaps();
    assert!(
        heaps.len() == 6 && heaps.iter().all(|&heap| heap <= 11),
        "{heaps:?}"
    );
}

#[test]
fn a_link_that_cannot_be_played_says_why() {
    for (id, position, cause) in [
        ("wythoff", &[1, 2, 3][..], "2 heaps"),
        ("serial-nim", &[u64::MAX, 4, 4], "too big"),
        ("nim", &[1; 500], "room for 10 heaps"),
        ("chess", &[1], "no ruleset"),
    ] {
        let mut player = Player::at(id, Some(position));
        assert!(player.0.screen().notices[0].text.contains(cause), "{id}");
        player.press(&["Go first"]);
    }
    assert!(!Player::at("nim", Some(&[0, 0])).0.press("Go first"));
}

#[test]
fn the_queen_moves_on_a_board() {
    let mut player = Player::at("wythoff-pass", Some(&[7, 10, 1]));
    player.press(&["Board", "Friend", "play-first"]);
    let Some(Stage::Board(board)) = player.0.screen().stage else {
        panic!("no board")
    };
    assert_eq!(board.reachable.len(), 7 + 10 + 7);
    let grab = board.grab.unwrap();
    player.0.send(grab.to([5, 5]));
    assert!(!player.0.press("move-confirm"));
    player.0.send(grab.to([4, 7]));
    player.press(&["Take 3 from both", "pass", "move-confirm", "Heaps"]);
    player.hears("Heaps: A 4, B 7. Pass: spent");
}

#[test]
fn in_every_ruleset_the_hints_beat_the_perfect_opponent_and_the_review_agrees() {
    for rules in every_ruleset() {
        let mut player = Player::at(&rules.spec().id, None);
        let won = Solver::new(rules.clone()).wins(&rules.default_start());
        player.press(&["Perfect", if won { "Go first" } else { "Go second" }]);
        player.wait();
        while !player.is_finished() {
            for _ in 0..3 {
                player.press(&["play-hint"]);
                player.wait();
            }
            let screen = player.0.screen();
            let ids: HashSet<_> = screen
                .controls()
                .iter()
                .map(|control| &control.id)
                .collect();
            assert_eq!(ids.len(), screen.controls().len());
            player.press(&["move-confirm"]);
            player.wait();
        }
        player.hears(match rules.is_graded() {
            true => "Every move of yours was the best there was",
            false => "You win. You never let a win go",
        });
        player.press(&["Review", "Show the working"]);
        while player.0.press("Next") {}
        player.press(&["Finish", "Done", "Random", "Go first"]);
    }
}

#[test]
fn the_review_works_through_a_position_too_large_for_one_frame() {
    let (rules, start) = (RulesSpec::new("maharaja-nim"), [200, 190]);
    let mut cold = Solver::new(Rules::new(&rules).unwrap());
    let at_once = cold.advance_winning(&Position::new(&start), 40 * Solver::SLICE);
    assert_eq!(at_once, None);

    let mut player = Player::at(&rules.id, Some(&start));
    player.press(&["Friend", "Player 1 first"]);
    player.leave(0, 0);
    player.leave(1, 0);
    player.0.wait(Duration::from_secs(60));
    player.press(&["Review"]);
    player.0.wait(Duration::from_secs(60));
    player.hears("”: take all 190 from B");
}
