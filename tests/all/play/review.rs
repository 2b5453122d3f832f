//! The review draws the move that it names, and says whose it was.

use nimsum::rules::{Position, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::every_ruleset;
use super::player::Player;

/// The figures under the heaps and the pieces on the squares, which show what is lifted.
fn captions(player: &Player) -> Vec<String> {
    let screen = player.0.screen();
    let boards = screen.scene().unwrap().boards();
    let heaps = boards
        .iter()
        .flat_map(|board| &board.heaps)
        .map(|heap| heap.caption.clone());
    let pieces = boards
        .iter()
        .filter_map(|board| Some(format!("{:?}", board.tiling()?.pieces)));
    heaps.chain(pieces).collect()
}

/// Touches counters until they make a move, and makes it. Returns its name and how it looked.
fn move_at_random(player: &mut Player, rng: &mut Pcg64) -> (String, Vec<String>) {
    for _ in 0..1000 {
        let heaps = player.0.screen().scene().unwrap().heaps.clone();
        if player.0.press("Die 2") {
        } else if heaps.is_empty() {
            let stage = player.0.screen().stage.unwrap();
            let controls = stage.controls();
            player.press(&[&controls[rng.random_range(0..controls.len())].id]);
        } else {
            let heap = &heaps[rng.random_range(0..heaps.len())];
            // Every other touch takes a whole heap, which is when equal heaps are confused.
            let left = rng.random_range(0..=heap.size()) * rng.random_range(0..2);
            player.0.send(heap.grab.clone().unwrap().to(left));
        }
        let confirm = player.0.find("move-confirm").unwrap();
        if confirm.enabled {
            let looked = captions(player);
            player.press(&["move-confirm"]);
            // The review names the roll, and shows the blocks.
            let name = confirm.label.replace("Roll die", "Die");
            return (name.split(", with ").next().unwrap().to_owned(), looked);
        }
    }
    panic!("no move at: {}", player.status());
}

fn assert_reviewed_as_played(rules: &Rules, start: &[u64], rng: &mut Pcg64) {
    let mut player = Player::at(&rules.spec().id, Some(start));
    player.press(&["Friend", "Player 1 first"]);
    let mut moves = Vec::new();
    while !player.is_finished() {
        moves.push(move_at_random(&mut player, rng));
    }
    player.wait();
    player.press(&["Review"]);
    for (name, looked) in moves {
        let context = format!("{rules:?} from {start:?}: {name}");
        player.hears(&name);
        if player.0.find("Show the working").is_some()
            && !name.starts_with("Die")
            && !name.starts_with("Merge")
        {
            assert_eq!(captions(&player), looked, "{context}");
        }
        // Nim's own working goes through the blocks first.
        if player.status().contains("A winning move") && rules.bouton().is_none() {
            player.press(&["Show the working"]);
            player.wait();
            assert!(player.status().matches(&name).count() >= 2, "{context}");
            while player.0.press("working-back") {}
            let caption = |player: &Player| player.0.screen().scene().unwrap().caption.clone();
            while caption(&player) != Some(format!("{name}.")) {
                player.press(&["working-on"]);
            }
            assert_eq!(captions(&player), looked, "{context}");
        }
        player.press(&["review-next"]);
    }
}

#[test]
fn in_every_ruleset_the_review_draws_and_names_the_move_that_was_made() {
    let mut rng = Pcg64::seed_from_u64(1);
    for rules in every_ruleset() {
        let heaps = rules.shape().opening.len();
        let equal = [3, 4, 5].map(|size| rules.start(&vec![size; heaps]));
        for start in equal.into_iter().chain([rules.default_start()]) {
            if !rules.is_over(&start) {
                assert_reviewed_as_played(&rules, &start, &mut rng);
            }
        }
    }
}

/// All that the working of the move under review says, step by step and as a whole.
fn working_words(player: &mut Player) -> String {
    let _ = player.0.press("Show the working");
    let mut words = player.status();
    loop {
        words += " ";
        words += player.0.screen().scene().unwrap().caption.as_ref().unwrap();
        if !player.0.press("working-on") {
            return words.to_lowercase();
        }
    }
}

#[test]
fn the_review_of_a_game_between_friends_names_them() {
    let mut rng = Pcg64::seed_from_u64(2);
    let misere = every_ruleset()
        .into_iter()
        .find(|it| it.spec().id == "misere-nim");
    let endgames =
        [[1, 2, 3], [1, 1, 3]].map(|heaps| (misere.clone().unwrap(), Position::new(&heaps)));
    let openings = every_ruleset().map(|it| (it.clone(), it.default_start()));
    for (rules, start) in openings.chain(endgames) {
        let games = if rules.bouton().is_some() { 6 } else { 1 };
        for _ in 0..games {
            let mut player = Player::at(&rules.spec().id, Some(&start));
            player.press(&["Friend", "Player 1 first"]);
            while !player.is_finished() {
                move_at_random(&mut player, &mut rng);
            }
            player.wait();
            player.press(&["Review"]);
            while !player.is_finished() {
                let words = working_words(&mut player);
                assert!(!words.contains("you"), "{words}");
                player.press(&["review-next"]);
            }
        }
    }
}

#[test]
fn a_friends_slip_is_beaten_by_the_other_friend() {
    let mut player = Player::at("nim", Some(&[2, 2]));
    player.press(&["Friend", "Player 1 first"]);
    for (heap, size) in [(0, 1), (1, 0), (0, 0)] {
        player.leave(heap, size);
    }
    player.press(&["play-slip-1"]);
    player.hears("Player 1 takes 1 from A, leaving 0, 0");
    player.hears("That was the last counter, so Player 1 wins");
}

#[test]
fn the_computers_move_is_worked_as_its_own() {
    let mut player = Player::at("wythoff", Some(&[1, 3]));
    player.press(&["Perfect", "Go second"]);
    player.wait();
    player.leave(0, 0);
    player.wait();
    player.press(&["Review"]);
    let words = working_words(&mut player);
    assert!(words.contains("you now have no winning move"), "{words}");
    player.press(&["review-next"]);
    let words = working_words(&mut player);
    assert!(words.contains("lets the computer win"), "{words}");
}
