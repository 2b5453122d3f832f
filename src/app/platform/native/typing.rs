//! Text that comes by way of an input method or the clipboard, rather than from a key.

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::app::input::{Device, Intent, Intents, Spots};
use crate::app::schedule::FrameStep;
use crate::app::view::{Edit, Shown};

pub(super) fn plugin(app: &mut App) {
    // In `Receive`, so that text is in the field before an Enter that came with it.
    let read = (read_input_method, paste.after(InputSystems));
    app.add_systems(PreUpdate, read.in_set(FrameStep::Receive))
        .add_systems(Update, place_input_method.in_set(FrameStep::Publish));
}

/// It is on only while there is a field, since it would swallow the game's shortcuts.
fn place_input_method(shown: Res<Shown>, spots: Res<Spots>, mut window: Single<&mut Window>) {
    let spot = (shown.text_field()).and_then(|field| spots.get(&field.control.id));
    let corner = spot.map(|spot| spot.rect.left_bottom() * spots.zoom);
    let place = corner.map(|corner| vec2(corner.x, corner.y));
    if place != window.ime_enabled.then_some(window.ime_position) {
        (window.ime_enabled, window.ime_position) = (place.is_some(), place.unwrap_or_default());
    }
}

fn read_input_method(mut events: MessageReader<Ime>, mut intents: ResMut<Intents>) {
    for event in events.read() {
        if let Ime::Commit { value, .. } = event {
            intents.push(Device::Keyboard, Intent::Edit(Edit::Insert(value.clone())));
        }
    }
}

fn paste(
    mut events: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<Key>>,
    shown: Res<Shown>,
    mut intents: ResMut<Intents>,
) {
    // A whole chord can come and go within one frame.
    let is_down = |key: Key| keys.pressed(key.clone()) || keys.just_released(key);
    let is_command = (is_down(Key::Control) && !is_down(Key::Alt)) || is_down(Key::Super);
    for event in events.read() {
        if is_command
            && event.state.is_pressed()
            && is_v(event)
            && shown.text_field().is_some()
            && let Ok(text) = arboard::Clipboard::new().and_then(|mut board| board.get_text())
        {
            intents.push(Device::Keyboard, Intent::Edit(Edit::Insert(text)));
        }
    }
}

/// The key that types V, or on a keyboard with no Latin letters, the one in its usual place.
fn is_v(event: &KeyboardInput) -> bool {
    match &event.logical_key {
        Key::Character(text) if text.is_ascii() => text.eq_ignore_ascii_case("v"),
        _ => event.key_code == KeyCode::KeyV,
    }
}
