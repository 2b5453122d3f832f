//! A player who presses anything at all.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::model::drill::Feedback;
use nimsum::rules::{RulesSpec, variants};
use nimsum::screens::train::TrainAction;
use nimsum::session::{Action, Tab};
use nimsum::view::Key;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::player::Player;

fn wander(player: &mut Player, rng: &mut Pcg64) {
    player.send(Action::Open(Tab::Train));
    let screen = player.screen();
    let controls = screen.controls();
    let ids: BTreeSet<&str> = controls.iter().map(|control| &*control.id).collect();
    assert_eq!(ids.len(), controls.len(), "an ID repeats on {}", screen.id);
    assert!(!screen.status.is_empty());
    assert!(screen.front_id() == "home" || screen.action_for(Key::Escape).is_some());

    let stays = |action: &&Action| {
        matches!(
            action,
            Action::Train(_) | Action::Keypad(_) | Action::AskNumber(_)
        )
    };
    let enabled = controls.iter().filter(|control| control.enabled);
    let actions = enabled.map(|control| &control.action).filter(stays);
    match (rng.random_range(0..40_u32), actions.choose(rng)) {
        (0, _) | (_, None) => {
            let rules = RulesSpec::new(variants().choose(rng).unwrap().id);
            player.send(TrainAction::Drill(rules));
        }
        (1..4, _) => player.send(Action::Tick(Duration::from_secs(40))),
        // Left to chance, runs would stop long before a judgement.
        (4..30, _)
            if player.key(Key::Enter) || player.key(Key::Space) || player.key(Key::Digit(1)) => {}
        (_, Some(action)) => player.send(action.clone()),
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
