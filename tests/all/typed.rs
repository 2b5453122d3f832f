//! What a player types is kept, or they are told what changed and why.

use nimsum::app::view::outline::{Node, Outline};
use nimsum::app::view::{Action, Key};
use nimsum::rules::variants;

use crate::driver::Driver;

fn type_in(driver: &mut Driver, stepper: &str, value: impl ToString) {
    driver.tap(stepper);
    for digit in value.to_string().bytes() {
        _ = driver.key(Key::Digit(digit - b'0'));
    }
}

fn shown(driver: &Driver, id: &str) -> String {
    driver.find(id).unwrap().label
}

/// Whether the words are both written and read out.
fn tells(driver: &Driver, words: &str) -> bool {
    fn holds(nodes: &[Node], words: &str) -> bool {
        (nodes.iter()).any(|node| node.text.contains(words) || holds(&node.children, words))
    }
    let screen = driver.screen();
    let status = (screen.dialog.as_ref()).map_or(&screen.status, |dialog| &dialog.status);
    status.contains(words) && holds(&Outline::of(&screen).nodes, words)
}

#[track_caller]
fn assert_tells(driver: &Driver, words: &str) {
    let status = Outline::of(&driver.screen()).status;
    assert!(tells(driver, words), "no {words:?} with {status:?}");
}

#[test]
fn a_number_past_the_range_stays_as_typed_and_is_refused() {
    let mut driver = Driver::at("#/train?show=settings");
    type_in(&mut driver, "answers-judged", 55);
    _ = driver.key(Key::Enter);
    assert_eq!(driver.profile().settings.answers_judged, 10);
    assert_tells(&driver, "55");
    assert_tells(&driver, "Too big: the most is 50");
    driver.hit(Key::Backspace);
    driver.hit(Key::Digit(0));
    driver.hit(Key::Enter);
    assert_eq!(driver.profile().settings.answers_judged, 50);

    type_in(&mut driver, "level", "9".repeat(60));
    _ = driver.key(Key::Enter);
    assert_tells(&driver, "Too big");
}

#[test]
fn a_small_number_is_not_faulted_while_it_may_still_grow() {
    let mut driver = Driver::at("#/train?show=settings");
    type_in(&mut driver, "answers-judged", 2);
    assert!(!tells(&driver, "Too small"));
    _ = driver.key(Key::Enter);
    assert_tells(&driver, "Too small: the least is 4");
    driver.hit(Key::Digit(5));
    driver.hit(Key::Enter);
    assert_eq!(driver.profile().settings.answers_judged, 25);
}

#[test]
fn the_pad_says_when_it_keeps_a_minus_sign() {
    let mut driver = Driver::at("#/variants/minimum-nim");
    type_in(&mut driver, "parameter-offset", 3);
    assert_tells(&driver, "below zero");
}

#[test]
fn links_to_one_heap_of_minimum_nim_open_as_they_are() {
    for link in ["#/play/minimum-nim/30", "#/variants/minimum-nim/grundy/30"] {
        let driver = Driver::at(link);
        assert_eq!((driver.link(), driver.notices()), (link.into(), "".into()));
    }
}

#[test]
fn an_illegal_amount_is_refused_with_the_nearest_legal_one() {
    let mut driver = Driver::at("#/play/subtraction/20?takes=2,7");
    driver.tap("play-first");
    type_in(&mut driver, "move-take", 6);
    _ = driver.key(Key::Enter);
    assert_tells(&driver, "Not allowed: the nearest is 7");
    driver.hit(Key::Escape);
    assert_eq!(shown(&driver, "move-take"), "0");
}

#[test]
fn every_amount_typed_in_any_game_is_taken_exactly_or_refused() {
    let mut driver = Driver::at("#/play");
    for variant in variants() {
        driver.open(&format!("#/play/{}", variant.id));
        driver.tap("play-first");
        let mut taken = 0;
        for id in ["move-take", "move-add", "move-piece-1"] {
            let Some(Action::AskNumber(request)) = driver.find(id).map(|it| it.action) else {
                continue;
            };
            for amount in request.range.take(14) {
                type_in(&mut driver, id, amount);
                _ = driver.key(Key::Enter);
                if driver.screen().dialog.is_some() {
                    assert_tells(&driver, "Not allowed");
                    driver.hit(Key::Escape);
                } else {
                    assert_eq!(shown(&driver, id), amount.to_string(), "{}", variant.id);
                    taken += usize::from(amount > 0);
                }
            }
        }
        assert!(
            taken > 0
                || variant.id.contains("slow")
                || variant.id.contains("lottery")
                || driver.screen().scene().unwrap().tiling().is_some(),
            "{}",
            variant.id
        );
    }
}

#[test]
fn neither_threshold_moves_the_other() {
    let mut driver = Driver::at("#/train?show=settings");
    while driver.press("move-up-less") {}
    let settings = &driver.profile().settings;
    assert_eq!((settings.move_up_at, settings.move_down_below), (80, 80));
    type_in(&mut driver, "move-up", 60);
    assert_tells(&driver, "Lower “Move down below” first");
    driver.hit(Key::Escape);
    type_in(&mut driver, "move-down", 85);
    assert_tells(&driver, "Raise “Move up at” first");
}

#[test]
fn heaps_too_big_for_other_rules_are_named_and_come_back() {
    let mut driver = Driver::at("#/play/nim/500,7,300");
    driver.tap("play-rules-2");
    let most = driver.heaps()[0];
    assert!(most < 300);
    let note = format!("Heaps A and C were 500 and 300, but here a heap holds 0 to {most}.");
    assert_tells(&driver, &note);
    driver.tap("play-rules-0");
    assert_eq!(driver.heaps(), [500, 7, 300]);
    assert!(!tells(&driver, "were 500"));
}

#[test]
fn heaps_too_many_for_other_rules_are_named_and_come_back() {
    let mut driver = Driver::at("#/play/single-delete-nim/9,6,4");
    driver.tap("play-rules-1");
    assert_tells(&driver, "were 9, 6, 4, which these rules do not allow.");
    driver.tap("play-rules-0");
    assert_eq!(driver.heaps(), [9, 6, 4]);
}

#[test]
fn heaps_cut_down_by_one_more_are_named_and_come_back() {
    let mut driver = Driver::at("#/play/nim-pass/500,300,1");
    driver.tap("Custom");
    driver.tap("play-count-more");
    assert_tells(&driver, "Heaps A and B were 500 and 300, but");
    driver.tap("play-count-less");
    assert_eq!(driver.heaps(), [500, 300]);
}

#[test]
fn editing_one_heap_of_a_big_position_leaves_the_others() {
    let mut driver = Driver::at("#/play/nim-pass/70,80,90,1");
    assert_tells(&driver, "may think for a while");
    driver.tap("Custom");
    assert!(!driver.press("play-size-0-more"), "more would be fewer");
    driver.enter("play-size-0", 5);
    assert_eq!(driver.heaps(), [5, 80, 90]);
}

#[test]
fn more_heaps_than_are_offered_outlast_other_rules_and_go_one_at_a_time() {
    let mut driver = Driver::at("#/play/nim/1,2,3,4,5,6,7,8,9,10");
    driver.tap("play-rules-1");
    assert_eq!(driver.heaps().len(), 10);
    driver.tap("Custom");
    assert!(!driver.press("play-count-more"), "more would be fewer");
    driver.tap("play-count-less");
    assert_eq!(driver.heaps().len(), 9);
}

#[test]
fn heaps_off_another_map_are_named_and_come_back() {
    let link = "#/variants/exact-slow-nim/map/900,4,700";
    for (away, back) in [
        ("Grundy values", "Lost or won"),
        ("map-heaps-more", "map-heaps-less"),
    ] {
        let mut driver = Driver::at(link);
        driver.tap(away);
        assert_tells(&driver, "Heaps A and C were 900 and 700, but");
        driver.tap(back);
        assert_eq!(driver.link(), link);
    }
}

#[test]
fn a_heap_set_on_the_smaller_map_is_not_undone_by_leaving_it() {
    let mut driver = Driver::at("#/variants/exact-slow-nim/map/900,4,5");
    driver.tap("Grundy values");
    driver.enter("map-heap-0", 6);
    driver.tap("Lost or won");
    assert_eq!(driver.link(), "#/variants/exact-slow-nim/map/6,4,5");
}

#[test]
fn parameters_outlast_a_form_that_has_no_use_for_them() {
    for (tab, form) in [("variants", "card-form"), ("play", "play-rules")] {
        let mut driver = Driver::at(&format!("#/{tab}/subtraction?takes=2,5,7"));
        let link = driver.link();
        driver.tap(&format!("{form}-2"));
        if tab == "variants" {
            driver.tap("card-back");
            driver.tap("variant-subtraction");
        }
        driver.tap(&format!("{form}-0"));
        assert_eq!(driver.link(), link);
    }
}

#[test]
fn a_parameter_outlasts_a_form_whose_default_it_is() {
    let mut driver = Driver::at("#/variants/minimum-nim?offset=0");
    driver.tap("card-form-0");
    driver.tap("card-form-1");
    assert_eq!(shown(&driver, "parameter-offset"), "0");
}

#[test]
fn a_number_twice_in_a_set_is_named_and_not_merged() {
    let mut driver = Driver::at("#/variants/subtraction");
    driver.tap("parameter-takes");
    driver.enter("list-0", 3);
    assert_tells(&driver, "3 is in the list more than once");
    assert!(!driver.press("list-apply"));
    driver.tap("list-0-less");
    driver.tap("list-apply");
    assert_eq!(shown(&driver, "parameter-takes"), "2, 3, 4");
}
