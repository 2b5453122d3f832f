//! What keys mean.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;

use super::{Device, Intent, Intents};
use crate::app::schedule::FrameStep;
use crate::app::view::{Direction, Key};

const PAGE: f32 = 0.85;
const ALL_THE_WAY: f32 = 1000.0;

/// The keys for each digit, by place, so that they work with any layout and with Num Lock off.
const DIGITS: [[KeyCode; 2]; 10] = {
    use KeyCode::*;
    [
        [Digit0, Numpad0],
        [Digit1, Numpad1],
        [Digit2, Numpad2],
        [Digit3, Numpad3],
        [Digit4, Numpad4],
        [Digit5, Numpad5],
        [Digit6, Numpad6],
        [Digit7, Numpad7],
        [Digit8, Numpad8],
        [Digit9, Numpad9],
    ]
};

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
        // Chords belong to the browser or the desktop.
        if any_down(&[ControlLeft, ControlRight, AltLeft, SuperLeft, SuperRight]) {
            continue;
        }
        match meaning(event, any_down(&[ShiftLeft, ShiftRight])) {
            Some(intent) if event.repeat => intents.push_held(Device::Keyboard, intent),
            Some(intent) => intents.push(Device::Keyboard, intent),
            None => {}
        }
    }
}

fn meaning(event: &KeyboardInput, shift: bool) -> Option<Intent> {
    if let Some(digit) = DIGITS
        .iter()
        .position(|codes| codes.contains(&event.key_code))
    {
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
