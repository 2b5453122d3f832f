//! The drill on the ladders of other rulesets.

use std::time::Duration;

use nimsum::app::view::{Block, Key};
use nimsum::model::drill::{Settings, TimePressure, top_level};
use nimsum::rules::{Rules, RulesSpec, variants};

use super::player::Player;

fn drilling(rules: &RulesSpec, change: impl FnOnce(&mut Settings)) -> Player {
    let mut player = Player::with(change);
    player.open(&format!("#/train/{}", rules.id));
    player
}

fn text(player: &Player) -> String {
    let text = |block| match block {
        Block::Text(prose, _) => Some(prose.plain()),
        _ => None,
    };
    let screen = player.screen();
    let blocks = screen.heading.into_iter().chain(screen.body);
    blocks.filter_map(text).collect()
}

fn answer_first_option(player: &mut Player) {
    player.hit(Key::Digit(1));
    player.hit(Key::Enter);
    player.hit(Key::Space);
}

#[test]
fn every_ruleset_is_drilled_on_its_own_ladder() {
    for variant in variants() {
        let rules = RulesSpec::new(variant.id);
        let mut player = drilling(&rules, |_| {});
        for _ in 0..3 {
            let heaps = player.screen().scene().unwrap().spoken();
            answer_first_option(&mut player);
            player.assert_says(&heaps);
            player.wait(Duration::from_secs(1));
            player.tap("Next");
        }
        assert_eq!(player.standing().window().is_empty(), variant.id != "nim");
        assert_eq!(player.profile().standing(&rules).window().len(), 3);
    }
}

#[test]
fn the_rule_and_the_pieces_of_a_variant_are_in_view() {
    let scene = |id| {
        let mut player = drilling(&RulesSpec::new(id), |_| {});
        player.tap("Level and settings");
        player.enter("level", 4);
        player.hit(Key::Escape);
        player.screen().scene().unwrap().clone()
    };
    assert!(scene("circular-nim").is_ring());
    assert!(scene("wythoff-pass").token.is_some());
    assert!(scene("chromatic-nim").red_heights.contains(&2));
    let wythoff = Rules::new(&RulesSpec::new("wythoff")).unwrap();
    let shown = text(&drilling(wythoff.spec(), |_| {}));
    assert!(shown.contains(wythoff.name()) && shown.contains(&wythoff.rule()));
    drilling(&RulesSpec::new("turn-limited-nim"), |_| {}).assert_says("Turn ");
}

#[test]
fn settings_pause_a_variant_and_a_jump_asks_afresh() {
    let wythoff = RulesSpec::new("wythoff");
    let mut player = drilling(&wythoff, |settings| {
        settings.time_pressure = TimePressure::Fast
    });
    let question = player.screen().id;
    player.tap("Level and settings");
    player.wait(Duration::from_secs(100));
    assert!(player.screen().scene().unwrap().covered);
    player.hit(Key::Escape);
    assert_eq!(player.screen().id, question);

    player.tap("Level and settings");
    player.enter("level", 5);
    player.hit(Key::Escape);
    assert_ne!(player.screen().id, question);
    assert_eq!(player.bar().title, "Level 5");
    assert_eq!(player.standing().level(), 1);
}

#[test]
fn a_ladder_says_where_it_ends() {
    let rules = RulesSpec::new("sharing-nim");
    let top = top_level(&rules, &Settings::default()).unwrap();
    let mut player = Player::with(|settings| settings.move_up_at = 50);
    player.change_profile(|profile| profile.standing_mut(&rules).jump(top + 50, None));
    player.open(&format!("#/train/{}", rules.id));
    assert_eq!(player.bar().title, format!("Level {top} (top)"));
    player.change_profile(|profile| {
        let standing = profile.standing_mut(&rules);
        standing.jump(top, None);
        (0..9).for_each(|_| standing.record(true, &Settings::default()));
    });
    answer_first_option(&mut player);
    player.tap("Next");
    player.assert_says("the ladder ends here");
}

#[test]
fn leaving_returns_to_the_card() {
    let wythoff = RulesSpec::new("wythoff");
    let mut player = drilling(&wythoff, |_| {});
    player.hit(Key::Escape);
    player.hit(Key::Escape);
    assert_eq!(player.link(), "#/variants/wythoff");
    assert!(player.find("card-drill").is_some());
    player.tap("Train");
    assert_eq!(player.screen().id, "home");
}
