//! A player who presses anything at all.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::app::view::Key;
use nimsum::model::drill::Feedback;
use nimsum::rules::variants;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::player::Player;

fn wander(player: &mut Player, rng: &mut Pcg64) {
    if !player.link().starts_with("#/train") {
        player.tap("Train");
    }
    let screen = player.screen();
    let controls = screen.controls();
    let ids: BTreeSet<&str> = controls.iter().map(|control| &*control.id).collect();
    assert_eq!(ids.len(), controls.len(), "an ID repeats on {}", screen.id);
    assert!(!screen.status.is_empty());
    let has_way_out = controls
        .iter()
        .any(|control| control.key == Some(Key::Escape));
    assert!(screen.front_id() == "home" || has_way_out);

    let leaves = ["tab-", "course", "play-position"];
    let stays = |id: &&str| !leaves.iter().any(|start| id.starts_with(start));
    let enabled = controls.iter().filter(|control| control.enabled);
    let ids = enabled.map(|control| control.id.as_str()).filter(stays);
    match (rng.random_range(0..40_u32), ids.choose(rng)) {
        (0, _) | (_, None) => {
            player.open(&format!("#/train/{}", variants().choose(rng).unwrap().id));
        }
        (1..4, _) => _ = player.frame(Duration::from_secs(40)),
        // Left to chance, runs would stop long before a judgement.
        (4..30, _)
            if player.key(Key::Enter) || player.key(Key::Space) || player.key(Key::Digit(1)) => {}
        (_, Some(id)) => player.tap(id),
    }
}

#[test]
fn every_screen_is_spoken_and_can_be_left() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut titles = BTreeSet::new();
    for feedback in [Feedback::Instant, Feedback::AtJudgement] {
        let mut player = Player::with(|settings| {
            settings.feedback = feedback;
            settings.answers_judged = 4;
            settings.judge_every = 2;
        });
        for step in 0..700 {
            titles.insert(player.title());
            wander(&mut player, &mut rng);
            if step % 200 == 199 {
                player = player.restarted();
            }
        }
    }
    for title in [
        "Train",
        "Question",
        "Verdict",
        "Review",
        "Judgement",
        "Summary",
    ] {
        assert!(titles.contains(title), "{title} was never reached");
    }
}
