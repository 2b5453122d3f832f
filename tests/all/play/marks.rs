//! Every move's worth: on the counters, the pass and the board, and in words.

use std::time::Duration;

use nimsum::app::view::{Key, Stage};
use nimsum::model::play::{Square, Table};
use nimsum::rules::{MoveStyle, Position, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::player::Player;
use super::{every_heap_game, rules};
use crate::driver::Driver;
use crate::rules::oracle::Oracle;

fn marked_game(id: &str, heaps: Option<&[u64]>) -> Player {
    let mut player = Player::at(id, heaps);
    player.press(&["Friend", "Player 1 first", "marks"]);
    settle(&mut player);
    player
}

fn settle(player: &mut Player) {
    while player.0.screen().after.is_some() {
        player.0.frame(Duration::from_millis(10));
    }
}

/// Each marked counter: its heap, how many lie below it, and whether it is ticked.
fn marks(driver: &Driver) -> Vec<(usize, u64, bool)> {
    let screen = driver.screen();
    let mut marks = Vec::new();
    for (index, heap) in screen.scene().unwrap().heaps.iter().enumerate() {
        marks.extend((heap.worths.iter()).map(|&(below, wins)| (index, below, wins)));
    }
    marks.sort_unstable();
    marks
}

fn ticks(driver: &Driver) -> Vec<(usize, u64)> {
    let ticked = marks(driver).into_iter().filter(|mark| mark.2);
    ticked.map(|(heap, below, _)| (heap, below)).collect()
}

fn touch(player: &mut Player, heap: usize, below: u64) {
    let grab = player.0.screen().scene().unwrap().heaps[heap].grab.clone();
    player.0.send(grab.unwrap().to(below));
    settle(player);
}

fn table(player: &Player) -> Table {
    player.profile().play.unfinished().unwrap().table().clone()
}

fn assert_lists(player: &Player, table: &Table, winning: &[Position]) {
    match winning.len() {
        0 => player.hears("Every move loses"),
        count => player.hears(&format!(" {count} winning move")),
    }
    for to in winning.iter().take(9) {
        player.hears(table.after(to).last_move());
    }
}

/// Plays a game by random touches. Whatever is said of a touch must be what the oracle says of the
/// move that it makes. Returns how many marks were checked.
fn check_a_game(rules: &Rules, rng: &mut Pcg64) -> usize {
    let mut player = marked_game(&rules.spec().id, None);
    let (mut oracle, mut checked) = (Oracle::new(rules), 0);
    for _ in 0..4 {
        let before = table(&player);
        let from = before.position();
        let winning = oracle.winning_moves(from);
        assert_lists(&player, &before, &winning);
        if rules.shape().style == MoveStyle::OneHeap {
            let takes = rules.moves(from);
            let takes = takes.filter(|to| rules.heaps(to) != before.heaps());
            let singly = before.heaps().iter().all(|&size| size <= 30);
            let expected = if singly { takes.count() } else { 0 };
            assert_eq!(marks(&player.0).len(), expected, "{rules:?} at {from:?}");
        }
        let mut promised = None;
        while !player.0.find("move-confirm").unwrap().enabled || rng.random_ratio(1, 3) {
            let heap = rng.random_range(0..before.heaps().len());
            let below = rng.random_range(0..before.heaps()[heap].max(1));
            let mut marks = marks(&player.0).into_iter();
            promised = marks.find(|mark| (mark.0, mark.1) == (heap, below));
            touch(&mut player, heap, below);
        }
        let said = player.status();
        player.press(&["move-confirm"]);
        settle(&mut player);
        if player.is_finished() {
            break;
        }
        let wins = oracle.value(table(&player).position()) == 0;
        let is_listed = winning.contains(table(&player).position());
        assert!(is_listed == wins || before.splits(), "{rules:?} {said}");
        let verdict = if wins { "move wins." } else { "move loses." };
        assert!(
            said.contains(&format!("This {verdict}")),
            "{rules:?} {said}"
        );
        if let Some((.., ticked)) = promised {
            assert_eq!(ticked, wins, "{rules:?} at {from:?}: {said}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn the_marks_agree_with_the_oracle_under_every_heap_game() {
    let mut rng = Pcg64::seed_from_u64(1);
    let checked: usize = (every_heap_game()
        .filter(|rules| !rules.is_graded())
        .map(|rules| check_a_game(&rules, &mut rng)))
    .sum();
    assert!(checked > 41, "only {checked} marks were tried");
}

#[test]
fn a_second_heap_is_marked_for_the_move_that_it_would_complete() {
    let mut player = marked_game("wythoff", Some(&[4, 5]));
    assert_eq!(ticks(&player.0), [(0, 3)]);
    player.hears("2 winning moves: Take 3 from both; Take 1 from A.");
    player.press(&["Both heaps"]);
    assert_eq!(ticks(&player.0), [(0, 1), (1, 2)]);
}

#[test]
fn the_board_and_the_pass_are_marked() {
    let pass = rules("wythoff-pass");
    let mut oracle = Oracle::new(&pass);
    let mut seen = Vec::new();
    for heaps in [[1, 2], [3, 5], [4, 6], [6, 6]] {
        let from = pass.start(&heaps);
        let winning = oracle.winning_moves(&from);
        let mut player = marked_game("wythoff-pass", Some(&from));
        let token = player.0.screen().scene().unwrap().token.clone().unwrap();
        let passing = pass.move_to(&from, &heaps).unwrap();
        assert_eq!(token.wins, Some(winning.contains(&passing)));
        seen.extend(token.wins);
        player.press(&["Board"]);
        let Some(Stage::Board(board)) = player.0.screen().stage else {
            panic!("no board");
        };
        let squares: Vec<Square> = winning.iter().map(|to| [to[0], to[1]]).collect();
        assert_eq!(board.winning, Some(squares));
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}

#[test]
fn huge_heaps_are_listed_and_the_lifted_move_is_judged() {
    let mut player = marked_game("nim", Some(&[2_000_000_000, 1_999_999_000]));
    assert_eq!(marks(&player.0), []);
    player.hears("1 winning move: Take 1000 from A.");
    for (take, verdict) in [(999, "This move loses."), (1000, "This move wins.")] {
        player.0.enter("move-take", take);
        player.hears(verdict);
    }
}

#[test]
fn a_long_search_says_so_and_lets_the_player_move() {
    let pass = rules("nim-pass");
    let size = pass.limit(3);
    let mut player = Player::at("nim-pass", Some(&[size, size - 1, size - 2, 1]));
    player.press(&["Friend", "Player 1 first", "marks"]);
    player.0.wait(Duration::from_millis(50));
    player.hears("This position is large");
    player.leave(0, 0);
    player.hears("Player 2 to move");
}

#[test]
fn a_glance_at_the_marks_is_help_even_after_a_reload() {
    for presses in [1, 2] {
        let mut player = Player::at("nim", Some(&[1, 2]));
        player.press(&["Perfect", "Go first"]);
        (0..presses).for_each(|_| player.0.hit(Key::Letter('m')));
        let mut player = Player(Driver::new(player.profile().clone(), 4));
        player.0.open("#/play/game");
        assert_eq!(ticks(&player.0).len(), presses % 2);
        player.play_well();
        player.press(&["Play again"]);
        assert_eq!(marks(&player.0), []);
        player.play_well();
        let tally = player.profile().games()["nim"]["Perfect"];
        assert_eq!((tally.unaided.played, tally.helped.played), (1, 1));
    }
}

#[test]
fn the_review_marks_each_move_without_making_the_game_a_helped_one() {
    let mut player = Player::at("nim", Some(&[1, 3]));
    player.press(&["Perfect", "Go first"]);
    player.leave(0, 0);
    player.wait();
    player.press(&["Review", "marks"]);
    player.hears("This threw away a win. 1 winning move: Take 2 from B.");
    assert_eq!(
        (marks(&player.0).len(), ticks(&player.0)),
        (4, vec![(1, 1)])
    );
    player.press(&["Next"]);
    assert_eq!(ticks(&player.0), [(1, 0)]);
    player.press(&["Show the working"]);
    assert!(player.0.find("working-play").is_some());
    assert_eq!(player.profile().games()["nim"]["Perfect"].helped.played, 0);
}

#[test]
fn the_sandbox_keeps_its_marks_up_to_date() {
    let mut driver = Driver::at("#/learn/sandbox/3,4,5");
    driver.tap("marks");
    assert_eq!((marks(&driver).len(), ticks(&driver)), (12, vec![(0, 1)]));
    driver.enter("sandbox-0", 1);
    driver.assert_says("Every move loses");
    driver.open("#/learn/sandbox/7,7,7");
    assert_eq!(ticks(&driver), [(0, 0), (1, 0), (2, 0)]);
    driver.tap("marks");
    assert_eq!(marks(&driver), []);
}
