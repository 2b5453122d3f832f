//! The list, and what a card offers.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::app::view::Key;
use nimsum::model::play::Table;
use nimsum::rules::{Rules, RulesSpec, variants};
use nimsum::screens::common::table;

use super::*;

fn ids(driver: &Driver, prefix: &str) -> Vec<String> {
    let screen = driver.screen();
    let ids = screen
        .controls()
        .into_iter()
        .map(|control| control.id.clone());
    ids.filter(|id| id.starts_with(prefix)).collect()
}

#[test]
fn every_ruleset_is_reached_from_the_list() {
    let (mut driver, mut reached) = (Driver::at("#/variants"), BTreeSet::new());
    for family in ids(&driver, "family-") {
        tap(&mut driver, &[&family]);
        for card in ids(&driver, "variant-") {
            tap(&mut driver, &[&card]);
            reached.insert(driver.screen().title);
            for form in ids(&driver, "card-form-") {
                tap(&mut driver, &[&form]);
                reached.insert(driver.screen().title);
            }
            assert!(driver.key(Key::Escape));
        }
    }
    let all = variants().map(|variant| variant.name.to_owned());
    assert_eq!(reached, all.collect());
}

#[test]
fn every_example_plays_a_legal_move_then_rests_and_replays() {
    for variant in variants() {
        let rules = Rules::new(&RulesSpec::new(variant.id)).unwrap();
        let mut driver = on_card(variant.id);
        let shown = |driver: &Driver| driver.screen().scene().unwrap().spoken();
        let (before, from) = (shown(&driver), Table::new(&rules, &rules.example().0));
        driver.wait(Duration::from_secs(5));
        assert_eq!(driver.next_wake(), None, "{}", variant.id);
        let mut legal = rules
            .moves(from.position())
            .map(|to| {
                rules
                    .odds(&to)
                    .and_then(|_| rules.moves(&to).last())
                    .unwrap_or(to)
            })
            .map(|to| table::spoken(&from.after(&to)));
        assert!(
            before == table::spoken(&from) && legal.any(|it| it == shown(&driver)),
            "{}",
            variant.id
        );
        tap(&mut driver, &["card-replay"]);
        assert_eq!(shown(&driver), before);
        assert!(driver.next_wake().is_some());
        let controls = ids(&driver, "");
        assert_eq!(
            controls.iter().collect::<BTreeSet<_>>().len(),
            controls.len()
        );
    }
}

#[test]
fn a_secret_stays_hidden_until_asked_for() {
    let mut driver = on_card("wythoff");
    assert!(!words(&driver).contains("golden") && !driver.screen().status.contains("golden"));
    tap(&mut driver, &["Show the secret"]);
    assert_says(&driver, "golden pair");
    assert!(driver.screen().status.contains("golden pair"));

    let driver = on_card("maharaja-nim");
    assert!(driver.find("Show the secret").is_none());
    assert_says(&driver, "Nimsum has no formula");
}

#[test]
fn the_source_can_be_copied() {
    assert_says(&on_card("wythoff"), "W. A. Wythoff, 1907");
    let mut driver = on_card("wythoff-pass");
    assert_says(&driver, "arXiv:1711.04960");
    tap(&mut driver, &["card-source"]);
    assert_eq!(driver.copied(), Some("https://arxiv.org/abs/1711.04960"));
}

#[test]
fn parameters_follow_the_form_and_go_into_play_and_the_drill() {
    let spec = RulesSpec::new("misere-mark").with("t", 5);
    let mut driver = on_card("mark");
    driver.change_profile(|profile| profile.standing_mut(&spec).jump(4, None));
    driver.enter("parameter-t", 5);
    assert_says(&driver, "level 1");
    tap(&mut driver, &["card-form-1"]);
    assert_says(&driver, "level 4");
    tap(&mut driver, &["card-back"]);
    assert!(
        driver
            .find("variant-mark")
            .unwrap()
            .badge
            .ends_with("Level 4")
    );
    tap(&mut driver, &["variant-mark", "card-play"]);
    assert_says(&driver, "divide the heap by 5");
    tap(&mut driver, &["Variants", "card-drill"]);
    assert!(format!("{:?}", driver.screen().bar).contains("Level 4"));
}

#[test]
fn a_list_is_edited_with_buttons_alone() {
    let mut driver = on_card("subtraction");
    tap(
        &mut driver,
        &["parameter-takes", "list-remove", "list-1-more", "list-add"],
    );
    driver.enter("list-0", 9);
    assert!(driver.key(Key::Escape));
    assert_says(&driver, "Take 1, 3 or 4");

    tap(&mut driver, &["parameter-takes", "list-add"]);
    assert!(!driver.press("list-0-less"), "a take of 0 is not offered");
    driver.enter("list-0", 9);
    tap(&mut driver, &["list-apply"]);
    assert!(driver.screen().dialog.is_none());
    assert_says(&driver, "Take 2, 3, 4 or 9");
}

#[test]
fn a_number_steps_through_zero() {
    let mut driver = on_card("maximum-nim");
    tap(&mut driver, &["parameter-offset-less"]);
    driver.enter("parameter-offset", 3);
    assert_eq!(driver.find("parameter-offset").unwrap().label, "−3");
    tap(&mut driver, &["parameter-offset-more"; 4]);
    assert_eq!(driver.find("parameter-offset").unwrap().label, "1");
}

#[test]
fn senseless_rules_are_refused_with_the_cause() {
    let mut driver = on_card("minimum-nim?offset=0");
    tap(&mut driver, &["parameter-divisor-less"]);
    assert_says(&driver, "nobody would have a move");
    assert_eq!(driver.find("parameter-divisor").unwrap().label, "2");
}
