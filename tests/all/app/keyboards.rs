//! The digit keys on keyboards from several countries.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::{self, *};

use super::harness::Harness;

fn strike(game: &mut Harness, key_code: KeyCode, logical_key: Key) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        game.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: logical_key.clone(),
            state,
            text: None,
            repeat: false,
            window: game.window,
        });
    }
    game.frame();
}

fn typing(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn the_character_typed_decides_which_option_is_picked() {
    let mut game = Harness::at_level(30, |settings| settings.options = 9);
    game.key(Space);
    game.wait(1.0);
    for (keyboard, place, key, option) in [
        ("French", Digit6, typing("-"), None),
        ("Swiss or Czech", Digit1, typing("+"), None),
        ("American, shifted", Digit7, typing("&"), None),
        ("Czech, with AltGr", Digit2, Key::Dead(Some('ˇ')), None),
        ("Programmer Dvorak", Digit4, typing("5"), Some(5)),
        ("French, shifted", Digit6, typing("6"), Some(6)),
        ("French", Digit1, typing("&"), Some(1)),
        ("French", Digit2, typing("é"), Some(2)),
        ("Czech", Digit3, typing("š"), Some(3)),
        ("Persian", Digit7, typing("۷"), Some(7)),
        ("Num Lock off", Numpad4, Key::ArrowLeft, Some(4)),
    ] {
        strike(&mut game, Digit8, typing("8"));
        strike(&mut game, place, key);
        let is_picked = |n: &u8| {
            let control = game.screen().control(&format!("option-{n}"));
            control.unwrap().selected == Some(true)
        };
        assert_eq!((1..=9).find(is_picked), option.or(Some(8)), "{keyboard}");
    }
}

#[test]
fn plus_and_minus_on_the_digit_row_zoom_a_map() {
    let mut game = Harness::new();
    game.open("variants/wythoff/map");
    game.wait(1.0);
    for (place, sign, control) in [(Digit1, "+", "map-in"), (Digit6, "-", "map-out")] {
        (0..12).for_each(|_| strike(&mut game, place, typing(sign)));
        assert!(!game.screen().control(control).unwrap().enabled, "{sign}");
    }
}
