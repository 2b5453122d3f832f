//! What keys mean.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;

use super::{Device, Intent, Intents};
use crate::app::schedule::FrameStep;
use crate::app::view::{Direction, Edit, Key};

const PAGE: f32 = 0.85;
const ALL_THE_WAY: f32 = 1000.0;

const DIGIT_ROW: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};
const NUMBER_PAD: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ]
};
/// The signs under each digit on French and Belgian keyboards, but for the minus under the 6.
const AZERTY_SIGNS: [&str; 10] = ["", "&", "", "\"", "'", "(", "§", "", "_!", ""];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(FrameStep::ReadDevices));
}

/// Follows the modifiers event by event, since a whole chord can come and go within one frame.
fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut down: Local<Vec<KeyCode>>,
    mut intents: ResMut<Intents>,
) {
    use KeyCode::*;
    for event in events.read() {
        down.retain(|&code| code != event.key_code);
        if !event.state.is_pressed() {
            continue;
        }
        down.push(event.key_code);
        let any_down = |codes: &[KeyCode]| codes.iter().any(|code| down.contains(code));
        let control = any_down(&[ControlLeft, ControlRight]);
        let (alt, command) = (any_down(&[AltLeft]), any_down(&[SuperLeft, SuperRight]));
        // Chords belong to the browser or the desktop, but for those that type: Option on a Mac,
        // and Ctrl with Alt, which stands for AltGr on Windows.
        let types = !command && (control == alt || (alt && cfg!(target_os = "macos")));
        let plain = meaning(event, any_down(&[ShiftLeft, ShiftRight]));
        let plain = plain.filter(|_| !(control || alt || command));
        let intent = match (edit(event).filter(|_| types), plain) {
            (Some(edit), Some(plain)) => Some(Intent::EditOr(edit, Box::new(plain))),
            (edit, plain) => plain.or(edit.map(Intent::Edit)),
        };
        match intent {
            Some(intent) if event.repeat => intents.push_held(Device::Keyboard, intent),
            Some(intent) => intents.push(Device::Keyboard, intent),
            None => {}
        }
    }
}

/// What a key does to a text field. Its text has any dead key's accent on it already.
fn edit(event: &KeyboardInput) -> Option<Edit> {
    let typed = (event.text.as_deref()).filter(|text| !text.contains(char::is_control));
    Some(match &event.logical_key {
        Logical::Backspace => Edit::DeleteBack,
        Logical::Delete => Edit::DeleteAhead,
        Logical::Home => Edit::Start,
        Logical::End => Edit::End,
        _ => Edit::Insert(typed?.to_owned()),
    })
}

fn meaning(event: &KeyboardInput, shift: bool) -> Option<Intent> {
    if let Some(digit) = digit_by_place(event) {
        return Some(Intent::Key(Key::Digit(digit as u8)));
    }
    Some(match &event.logical_key {
        Logical::Space => Intent::Key(Key::Space),
        Logical::Escape => Intent::Key(Key::Escape),
        Logical::Backspace | Logical::Delete => Intent::Key(Key::Backspace),
        Logical::Enter => Intent::Confirm,
        Logical::ArrowUp => Intent::Move(Direction::Up),
        Logical::ArrowDown => Intent::Move(Direction::Down),
        Logical::ArrowLeft => Intent::Move(Direction::Left),
        Logical::ArrowRight => Intent::Move(Direction::Right),
        Logical::PageUp => Intent::Scroll(-PAGE),
        Logical::PageDown => Intent::Scroll(PAGE),
        Logical::Home => Intent::Scroll(-ALL_THE_WAY),
        Logical::End => Intent::Scroll(ALL_THE_WAY),
        // In a browser, Tab walks the page's own buttons, and then leaves the page.
        Logical::Tab if !cfg!(target_family = "wasm") => Intent::Step { back: shift },
        Logical::Character(text) => match text.chars().next()? {
            '[' => Intent::SwitchTab { back: true },
            ']' => Intent::SwitchTab { back: false },
            digit @ '0'..='9' => Intent::Key(Key::Digit(digit as u8 - b'0')),
            letter => Intent::Key(Key::Letter(letter.to_ascii_lowercase())),
        },
        _ => return None,
    })
}

/// The character typed decides what a key means, with two exceptions that take nothing from it.
/// The number pad works with Num Lock off. And where the digit row types something that the game
/// has no use for, such as a French `é` or a Persian `۲`, that stands for the key's digit.
fn digit_by_place(event: &KeyboardInput) -> Option<usize> {
    let place_in = |keys: [KeyCode; 10]| keys.iter().position(|&key| key == event.key_code);
    let is_under = |&digit: &usize| {
        let is_idle =
            |c: char| (c.is_alphanumeric() && !c.is_ascii()) || AZERTY_SIGNS[digit].contains(c);
        matches!(&event.logical_key, Logical::Character(text) if text.starts_with(is_idle))
    };
    place_in(NUMBER_PAD).or_else(|| place_in(DIGIT_ROW).filter(is_under))
}
