//! Answering on the heaps, with no options.

use std::time::Duration;

use nimsum::app::view::{Key, MOVE_TIME};
use nimsum::model::drill::{Kind, TimePressure};
use nimsum::rules::{Position, RulesSpec};

use super::player::{Player, xor};

fn facing(heaps: &[u64]) -> Player {
    let mut player = Player::with(|settings| settings.freehand = true);
    player.change_profile(|profile| profile.add_mistake(&RulesSpec::nim(), &Position::new(heaps)));
    player.tap("Practise my mistakes");
    player
}

fn leave(player: &mut Player, heap: usize, size: u64) {
    let grab = player.screen().scene().unwrap().heaps[heap].grab.clone();
    player.send(grab.unwrap().to(size));
}

fn submit(player: &mut Player) {
    player.tap("Submit");
    player.hit(Key::Space);
}

#[test]
fn any_winning_move_counts_and_no_other() {
    let heaps = [5, 6, 7];
    for (heap, size) in heaps.into_iter().enumerate() {
        for left in 0..size {
            let mut player = facing(&heaps);
            leave(&mut player, heap, left);
            let wins = xor(&player.preview()) == 0;
            submit(&mut player);
            player.assert_says(if wins { "Right." } else { "Not this one." });
        }
    }
}

#[test]
fn a_position_can_be_declared_lost() {
    for (heaps, verdict) in [([1, 2, 3], "Right."), ([1, 2, 4], "Not this one.")] {
        let mut player = facing(&heaps);
        assert_eq!(player.options().len(), 1);
        assert!(!player.key(Key::Enter));
        leave(&mut player, 1, 0);
        player.tap("No winning move");
        assert_eq!(player.preview(), heaps, "the lifted counters go back");
        submit(&mut player);
        player.assert_says(verdict);
    }
}

#[test]
fn a_heap_lifts_and_confirms_from_its_control() {
    let mut player = facing(&[3, 4, 5]);
    player.tap("No winning move");
    player.tap("heap-0");
    player.tap("heap-0");
    player.assert_says("Take 2 from A");
    assert_eq!(player.options()[0].selected, Some(false));
    let confirm = player.find("heap-0").unwrap().confirm.unwrap();
    player.send(confirm);
    assert_eq!(player.heaps(), [1, 4, 5]);
    player.tap("Take from A: more");
    player.wait(MOVE_TIME);
    player.assert_says("Right.");
}

#[test]
fn running_out_submits_the_lifted_move() {
    let mut player = Player::with(|settings| {
        settings.freehand = true;
        settings.time_pressure = TimePressure::Fast;
    })
    .started();
    let mut after = player.heaps();
    leave(&mut player, 0, 0);
    after[0] = 0;
    player.wait(Duration::from_secs(15));
    assert_eq!(player.heaps(), after);
    assert_eq!(player.standing().window(), [xor(&after) == 0]);
}

#[test]
fn kinds_without_a_move_keep_their_options() {
    let mut player = Player::at_level(5, |settings| {
        settings.freehand = true;
        settings.kinds = [Kind::NimSum, Kind::WhoWins].into();
    })
    .started();
    player.play("++x+");
    assert_eq!(player.marks(), "++x+......");
}
