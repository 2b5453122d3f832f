//! Random input of every kind, through the real plugins.

use std::collections::BTreeSet;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use nimsum::app::events::Navigate;
use nimsum::app::input::{Device, Intent, PadEvent};
use nimsum::app::navigation::Whereabouts;
use nimsum::app::platform::{Inbox, Outside};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::harness::Harness;
use super::layout::{check_controls, check_glyphs};

const KEYS: [KeyCode; 15] = {
    use KeyCode::*;
    [
        Space,
        Enter,
        Enter,
        Tab,
        Backspace,
        PageDown,
        BracketRight,
        ArrowUp,
        ArrowDown,
        ArrowLeft,
        ArrowRight,
        Digit0,
        Digit1,
        Digit2,
        Numpad9,
    ]
};
const BUTTONS: [GamepadButton; 8] = {
    use GamepadButton::*;
    [
        South,
        East,
        Start,
        RightTrigger,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};
const SIZES: [(f32, f32); 8] = [
    (0.0, 0.0),
    (1.0, 900.0),
    (900.0, 2.0),
    (90.0, 60.0),
    (320.0, 568.0),
    (844.0, 390.0),
    (1280.0, 720.0),
    (2560.0, 1440.0),
];
/// After this many events the monkey must find its way home.
const OUTING: usize = 250;

fn send_event(game: &mut Harness, rng: &mut Pcg64) {
    let point = vec2(
        rng.random_range(-20.0..900.0),
        rng.random_range(-20.0..700.0),
    );
    let state = if rng.random() {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    };
    match rng.random_range(0..100) {
        0..20 => game.key_event(
            *KEYS.choose(rng).unwrap(),
            ButtonState::Pressed,
            rng.random_bool(0.1),
        ),
        20..26 => game.point(point),
        26..28 => game.wheel(rng.random_range(-9.0..9.0)),
        28..36 => game.mouse_button(state),
        36..46 => {
            let phase = [
                TouchPhase::Started,
                TouchPhase::Moved,
                TouchPhase::Ended,
                TouchPhase::Canceled,
            ]
            .choose(rng);
            game.touch(rng.random_range(0..2), *phase.unwrap(), point);
        }
        46..56 => game.pad_event(PadEvent::Button(
            *BUTTONS.choose(rng).unwrap(),
            state.is_pressed(),
        )),
        56..58 => {
            let axis = [
                GamepadAxis::LeftStickX,
                GamepadAxis::LeftStickY,
                GamepadAxis::RightStickY,
            ]
            .choose(rng);
            game.pad_event(PadEvent::Axis(*axis.unwrap(), rng.random_range(-1.0..=1.0)));
        }
        58..61 => game.pad_event(PadEvent::Unplugged),
        61..63 => game.set_focus(rng.random_bool(0.8)),
        63..65 => {
            let (width, height) = *SIZES.choose(rng).unwrap();
            game.set_size(width, height);
        }
        65..67 => {
            let mut links = game.resource::<Whereabouts>().history(game.resource());
            // The browser's Back, or Forward to any place at all.
            if links.len() > 1 && rng.random_bool(0.8) {
                links.pop();
            } else {
                let published: Vec<&str> = include_str!("../route/published.txt").lines().collect();
                let line = published.choose(rng).unwrap();
                links.push(line.split(' ').next().unwrap().to_owned());
            }
            let event = Outside::Navigate(Navigate::ToEntry(links));
            game.resource::<Inbox>().post(event);
        }
        // Blind input seldom gets deep, so the rest presses something that is really there.
        _ => {
            let screen = game.screen();
            let mut controls = screen.controls();
            controls.retain(|control| {
                control.enabled
                    && (rng.random_bool(0.2)
                        || screen.bar_controls().iter().all(|bar| bar.id != control.id))
            });
            if let Some(control) = controls.choose(rng) {
                game.resource::<Inbox>().post(Outside::Intent(
                    Device::ScreenReader,
                    Intent::Press(control.id.clone()),
                ));
            }
        }
    }
}

/// Lets go of everything, checks the screen that the monkey reached, and leaves it by Escape alone.
fn inspect_and_leave(game: &mut Harness, size: (f32, f32)) {
    game.pad_event(PadEvent::Unplugged);
    game.mouse_button(ButtonState::Released);
    (0..2).for_each(|finger| game.touch(finger, TouchPhase::Canceled, Vec2::ZERO));
    game.set_focus(true);
    game.resize(size.0, size.1);
    check_controls(game, size);
    check_glyphs(game);
    let mut way = Vec::new();
    while game.screen().title != "Train" || game.screen().dialog.is_some() {
        way.push(game.screen().front_id().to_owned());
        assert!(way.len() < 12, "Escape goes round {way:?}");
        game.key(KeyCode::Escape);
    }
}

fn run(events: usize, seed: u64) -> BTreeSet<String> {
    let mut game = Harness::new();
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut titles = BTreeSet::new();
    for outing in 0..events / OUTING {
        (0..outing % 5).for_each(|_| game.key(KeyCode::BracketRight));
        for _ in 0..OUTING {
            send_event(&mut game, &mut rng);
            if rng.random_bool(0.5) {
                game.wait(*[0.016, 0.016, 0.1, 0.7, 9.0].choose(&mut rng).unwrap());
                titles.insert(game.screen().title.clone());
            }
        }
        inspect_and_leave(&mut game, SIZES[4 + outing % 4]);
    }
    titles
}

#[test]
fn a_short_rampage_breaks_nothing() {
    let titles = run(1_250, 1);
    assert!(titles.len() >= 8, "the monkey saw only {titles:?}");
}

#[test]
#[ignore = "needs --release"]
fn a_hundred_thousand_events_break_nothing() {
    let titles: BTreeSet<String> = (2..=4).flat_map(|seed| run(100_000, seed)).collect();
    let tabs = ["Train", "Play", "Variants", "Learn", "Progress"];
    let drill = ["Question", "Verdict", "Judgement", "Summary"];
    let deeper = [
        "Game",
        "Result",
        "Review",
        "Sandbox",
        "Show me",
        "Two heaps",
        "How to play",
        "Cut",
    ];
    for title in tabs.into_iter().chain(drill).chain(deeper) {
        assert!(titles.contains(title), "the monkey never saw {title}");
    }
    assert!(titles.iter().any(|title| title.starts_with("Map of")));
}
