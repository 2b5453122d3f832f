//! The mouse, touch, a gamepad and a screen reader.

use std::collections::BTreeSet;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use egui::accesskit as kit;
use nimsum::app::input::{PadEvent, Spots};

use super::harness::Harness;

fn phone() -> Harness {
    let mut game = Harness::new();
    game.resize(320.0, 568.0);
    game
}

#[test]
fn the_mouse_picks_and_submits() {
    let mut game = Harness::at_level(4, |_| {});
    game.click("start");
    game.click("option-2");
    assert!(game.window_of_answers().is_empty());
    game.click("submit");
    game.frames(2);
    assert_eq!(game.window_of_answers().len(), 1);
}

#[test]
fn a_double_press_does_not_reach_the_next_screen() {
    for (pause, title) in [(0.1, "Train"), (0.5, "Question")] {
        let mut game = Harness::new();
        game.key(KeyCode::Space);
        game.play("+");
        game.pad(GamepadButton::East);
        game.pad(GamepadButton::South);
        game.frame();
        game.wait(pause);
        game.pad_event(PadEvent::Button(GamepadButton::South, true));
        game.frame();
        assert_eq!(game.screen().title, title, "after {pause} s");
    }
}

#[test]
fn taps_do_not_fall_through_an_overlay() {
    let mut game = Harness::new();
    let learn = game.place_of("tab-Learn").center();
    game.tap("settings");
    game.wait(1.0);
    assert!(game.screen().dialog.is_some());
    game.tap_at(learn);
    assert_eq!(game.screen().title, "Train");
}

#[test]
fn dragging_scrolls_an_overlay_and_presses_nothing() {
    let mut game = phone();
    game.tap("settings");
    game.wait(1.0);
    let before = game.profile().clone();
    game.touch(0, TouchPhase::Started, vec2(270.0, 450.0));
    for y in [400.0, 300.0, 200.0] {
        game.frame();
        game.touch(0, TouchPhase::Moved, vec2(270.0, y));
    }
    game.frame();
    game.touch(0, TouchPhase::Ended, vec2(270.0, 200.0));
    game.frame();
    assert!(game.resource::<Spots>().scrolling.unwrap().above > 150.0);
    assert_eq!(*game.profile(), before);
}

#[test]
fn a_mouse_click_on_the_move_flings_nothing_even_after_a_touch() {
    let mut game = phone();
    game.tap("settings");
    game.wait(1.0);
    for y in [500.0, 400.0, 300.0] {
        game.point(vec2(30.0, y));
        game.frame();
    }
    game.mouse_button(ButtonState::Pressed);
    game.frame();
    game.point(vec2(30.0, 280.0));
    game.frame();
    game.mouse_button(ButtonState::Released);
    game.frames(10);
    assert_eq!(game.resource::<Spots>().scrolling.unwrap().above, 0.0);
}

#[test]
fn the_wheel_scrolls_an_overlay() {
    let mut game = phone();
    game.click("settings");
    game.wheel(-5.0);
    game.frames(10);
    assert!(game.resource::<Spots>().scrolling.unwrap().above > 100.0);
}

#[test]
fn holding_a_finger_above_a_sandbox_heap_adds_one_counter() {
    let mut game = Harness::new();
    game.open("#/learn/sandbox/1,9");
    game.wait(1.0);
    game.touch(0, TouchPhase::Started, vec2(330.0, 330.0));
    game.frames(10);
    assert_eq!(game.heaps(), [2, 9]);
}

#[test]
fn touch_alone_jumps_to_level_500() {
    let mut game = phone();
    for id in [
        "settings",
        "level",
        "keypad-5",
        "keypad-0",
        "keypad-0",
        "keypad-accept",
    ] {
        game.tap(id);
        game.wait(0.5);
    }
    assert_eq!(game.level(), 500);
}

#[test]
fn a_tap_outside_closes_a_dialog_unless_that_would_lose_an_edit() {
    for (opens, edits) in [
        ("parameter-takes", "list-0-more"),
        ("parameter-m", "keypad-7"),
    ] {
        for edited in [false, true] {
            let mut game = phone();
            let rules = if opens == "parameter-m" {
                "bachet"
            } else {
                "subtraction"
            };
            game.open(&format!("#/variants/{rules}"));
            game.press(opens);
            game.wait(1.0);
            if edited {
                game.press(edits);
            }
            game.frames(2);
            game.tap_at(vec2(200.0, 12.0));
            game.frames(2);
            assert_eq!(game.screen().dialog.is_some(), edited, "{opens}");
        }
    }
}

#[test]
fn rotating_keeps_the_question_and_the_pick() {
    let mut game = phone();
    game.tap("start");
    game.wait(1.0);
    game.tap("option-1");
    let status = game.screen().status.clone();
    game.resize(568.0, 320.0);
    assert_eq!(game.screen().status, status);
    game.tap("submit");
    assert_eq!(game.window_of_answers().len(), 1);
}

#[test]
fn a_gamepad_climbs_a_level() {
    let mut game = Harness::new();
    game.pad(GamepadButton::Start);
    for _ in 0..10 {
        let found = (0..4).any(|_| {
            game.pad(GamepadButton::DPadDown);
            game.picked_is_right()
        });
        assert!(found);
        [
            GamepadButton::South,
            GamepadButton::Start,
            GamepadButton::Start,
        ]
        .into_iter()
        .for_each(|button| game.pad(button));
    }
    assert_eq!(game.level(), 2);
}

#[test]
fn the_stick_has_a_dead_zone_and_repeats_until_unplugged() {
    let mut game = Harness::at_level(8, |_| {});
    game.pad(GamepadButton::Start);
    let mut tilt = |tilt: Option<f32>, seconds: f32| {
        tilt.into_iter()
            .for_each(|y| game.pad_event(PadEvent::Axis(GamepadAxis::LeftStickY, y)));
        game.wait(seconds);
        game.focused().map(str::to_owned)
    };
    assert_eq!(tilt(Some(-0.3), 1.0), None);
    assert_eq!(tilt(Some(-0.9), 0.1).unwrap(), "option-1");
    assert_eq!(tilt(Some(-0.5), 0.1).unwrap(), "option-1");
    assert_eq!(tilt(None, 0.4).unwrap(), "option-2");
    game.pad_event(PadEvent::Unplugged);
    game.wait(1.0);
    assert_eq!(game.focused(), Some("option-2"));
}

#[test]
fn shoulders_switch_tabs_and_the_right_stick_scrolls() {
    let mut game = phone();
    (0..8).for_each(|_| game.pad(GamepadButton::RightTrigger));
    assert_eq!(
        game.screen().control("tab-Learn").unwrap().selected,
        Some(true)
    );
    game.pad_event(PadEvent::Axis(GamepadAxis::RightStickY, -1.0));
    game.frames(6);
    assert!(game.resource::<Spots>().scrolling.unwrap().above > 50.0);
    game.pad(GamepadButton::East);
    assert_eq!(game.screen().title, "Train");
}

#[test]
fn the_d_pad_brings_every_setting_into_view() {
    let mut game = phone();
    game.tap("settings");
    let enabled = game
        .screen()
        .controls()
        .into_iter()
        .filter(|control| control.enabled);
    let mut unseen: BTreeSet<String> = enabled.map(|control| control.id.clone()).collect();
    assert!(unseen.len() > 20);
    for _ in 0..=unseen.len() {
        game.pad(GamepadButton::DPadRight);
        let focused = game.focused().unwrap();
        let place = game.place_of(focused);
        assert!(
            place.min.y >= 0.0 && place.max.y <= 568.0,
            "{focused} is out of view"
        );
        unseen.remove(focused);
    }
    assert_eq!(unseen, BTreeSet::new());
}

#[test]
fn a_desktop_screen_reader_hears_the_heaps_and_presses_buttons() {
    let mut game = Harness::new();
    game.resource::<AccessibilityRequested>().set(true);
    game.frame();
    let nodes = |game: &mut Harness| {
        let world = game.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        output
            .platform_output
            .accesskit_update
            .clone()
            .unwrap()
            .nodes
    };
    let (start, _) = nodes(&mut game)
        .into_iter()
        .find(|(_, node)| node.label() == Some("Start"))
        .unwrap();
    let click = kit::ActionRequest {
        action: kit::Action::Click,
        target_tree: kit::TreeId::ROOT,
        target_node: start,
        data: None,
    };
    game.app.world_mut().write_message(ActionRequest(click));
    game.frame();
    let announces_heaps = |node: &kit::Node| {
        node.live().is_some() && node.value().is_some_and(|text| text.contains("Heaps: A "))
    };
    assert!(
        nodes(&mut game)
            .iter()
            .any(|(_, node)| announces_heaps(node))
    );
}
