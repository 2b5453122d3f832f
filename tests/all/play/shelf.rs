//! Games on tracks and graphs, with blocks, merges, scores or dice, played through the screen.

use nimsum::model::play::{MoveEntry, Table};
use nimsum::rules::Position;
use rand::SeedableRng;

use super::boards::{begun, tiling};
use super::rules;

#[test]
fn a_coin_shoves_the_other_off_its_strip() {
    let mut player = begun("sliding-coins/2,6,4,7");
    player.press(&["Square A6, with a coin", "Square A1"]);
    player.hears("Slide A6 to A1, shoving the other off");
    player.press(&["move-confirm"]);
    player.hears("Coins on A1, B4 and B7");
    assert_eq!(
        tiling(&player)
            .exits
            .iter()
            .map(|it| (it.key, it.square))
            .collect::<Vec<_>>(),
        [(0, [0, 0])]
    );
}

#[test]
fn a_coin_that_jumps_the_other_is_still_the_same_coin() {
    let mut player = begun("silver-dollar-2d-jump/3,4,6,4");
    player
        .0
        .send(tiling(&player).drag.unwrap().to([[6, 4], [1, 4]]));
    player.press(&["move-confirm"]);
    let coins: Vec<_> = tiling(&player)
        .pieces
        .iter()
        .map(|it| (it.0.key, it.0.square))
        .collect();
    assert_eq!(coins, [(1, [1, 4]), (0, [3, 4])]);
}

#[test]
fn the_marker_crosses_the_edge_that_was_taken_from() {
    let mut player = begun("graph-nim/3,2,4,4,0");
    player.press(&["heap-1"]);
    assert!(!player.0.press("move-confirm"));
    player.leave(3, 1);
    player.hears("The marker is at 3");
}

#[test]
fn a_turn_is_the_queens_move_and_then_a_block() {
    let mut player = begun("blocking-wythoff/5,3,0");
    player.press(&["Square (1, 3)", "Square (1, 0)", "Square (1, 1)"]);
    player.hears("Move to (1, 3), with 1 block");
    player.press(&["move-confirm"]);
    player.hears("Blocked: (1, 1)");
    assert!(!player.0.press("Square (1, 1), blocked"));
    assert!(player.0.press("Square (1, 0)"));
}

#[test]
fn heaps_merge_only_where_no_take_wins() {
    let entry = |heaps| {
        MoveEntry::new(Table::new(
            &rules("multiplicative-modular-nim"),
            &Position::new(heaps),
        ))
    };
    assert!(!entry(&[3, 2, 2]).can_merge() && !entry(&[2, 3]).can_merge());
    let mut player = begun("multiplicative-modular-nim/2,2,2");
    player.press(&["Merge, then take"]);
    player.leave(0, 6);
    player.hears("Merge into 8, take 2. Heaps: A 6");
}

#[test]
fn scores_decide_the_game_and_the_review_gives_each_cost() {
    let mut player = begun("scoring-nim/5");
    player.leave(0, 1);
    player.hears("Player 1: 4  •  Player 2: 0");
    player.leave(0, 0);
    player.hears("A draw");
    player.press(&["Review"]);
    player.hears("This cost 8 points");
}

#[test]
fn a_die_is_rolled_and_lands_by_its_weights() {
    let mut player = begun("lottery-bachet/5?odds=0,1,0,0,0,1");
    player.press(&["Die 2", "move-confirm"]);
    player.hears("Die 2 rolls 3. Heaps: A 2");

    let table = Table::new(&rules("lottery-bachet"), &Position::new(&[9]));
    let (thrown, mut rng) = (
        table.after(&Position::new(&[9, 0])),
        rand_pcg::Pcg64::seed_from_u64(1),
    );
    let mut rolls = [0_u32; 3];
    (0..3000)
        .for_each(|_| rolls[8 - table.landed(thrown.clone(), &mut rng).heaps()[0] as usize] += 1);
    assert!(
        rolls
            .iter()
            .zip([1800, 900, 300])
            .all(|(seen, due)| seen.abs_diff(due) < 90),
        "{rolls:?}"
    );
}

#[test]
fn a_graph_of_ones_own_is_switched_edge_by_edge() {
    let mut player = begun("nim/1");
    player.0.open("#/variants/graph-nim?edges=0,1");
    player.press(&["My own", "graph-from-1-0"]);
    player.hears("Edges: A 0–1, B 1–2.");
    player.press(&["graph-from-0-0", "graph-from-1-0"]);
    player.hears("a graph has 1 to 12 edges, not 0");
}
