//! The warning that a browser may clear the save.

use nimsum::app::durability;
use nimsum::app::platform::Outside;
use nimsum::app::view::Key;
use nimsum::screens::common::{Effect, SaveRisk};

use crate::train::player::Player;

fn after_answering(results: &str) -> Player {
    let mut player = Player::new();
    player.app.add_plugins(durability::plugin);
    let mut player = player.started();
    player.play(results);
    player
}

fn refuse(player: &mut Player, can_install: bool, was_told: bool) {
    player.post(Outside::SaveAtRisk(Some(SaveRisk {
        can_install,
        was_told,
    })));
}

fn times(player: &Player, effect: &Effect) -> usize {
    player.effects.iter().filter(|it| *it == effect).count()
}

#[test]
fn the_browser_is_asked_once_there_is_something_to_lose_and_never_during_a_run() {
    let mut player = after_answering("+x+x+x+x+");
    player.open("#/progress");
    player.open("#/train");
    player.hit(Key::Space);
    player.play("+");
    assert_eq!(times(&player, &Effect::AskToKeepSave), 0);
    player.open("#/train");
    player.open("#/progress");
    assert_eq!(times(&player, &Effect::AskToKeepSave), 1);
    player.post(Outside::SaveAtRisk(None));
    assert_eq!(player.notices(), "");
}

#[test]
fn a_refusal_waits_for_a_break_offers_a_remedy_and_is_not_repeated() {
    let mut player = after_answering("+x+x+x+x+x");
    player.open("#/train");
    player.hit(Key::Space);
    refuse(&mut player, false, false);
    assert_eq!(player.notices(), "");

    player.open("#/train");
    assert!(player.notices().contains("may clear your progress"));
    player.tap("Export your progress");
    let exported = player.effects.last();
    assert!(matches!(exported, Some(Effect::SaveFile { .. })));
    refuse(&mut player, true, true);
    player.tap("Install");
    assert_eq!(player.effects.last(), Some(&Effect::Install));

    player.open("#/progress/backup");
    player.assert_says("this browser may clear it");
    player.open("#/train");
    assert_eq!(player.notices(), "");
    assert_eq!(times(&player, &Effect::RememberWarning), 1);
}

#[test]
fn a_player_who_was_told_on_an_earlier_visit_is_left_alone() {
    let mut player = after_answering("+x+x+x+x+x");
    player.open("#/train");
    refuse(&mut player, true, true);
    assert_eq!(player.notices(), "");
}
