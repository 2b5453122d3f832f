//! Listens to gamepads on a thread that blocks between events.
//!
//! Bevy's own gamepad plugin polls once a frame, so a sleeping game would not hear a press.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use gilrs::ff::{self, BaseEffect, BaseEffectType, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::events::Perform;
use crate::app::input::PadEvent;
use crate::app::platform::{Inbox, Outside};
use crate::app::player::Player;
use crate::app::{schedule::FrameStep, sound};
use crate::screens::common::{Effect, Equipment};

/// A soft rumble on the gamepad that was last pressed, if it can make one.
#[derive(Resource, Clone, Default)]
pub struct Rumble(Arc<Mutex<Option<ff::Effect>>>);

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let rumble = Rumble::default();
    app.insert_resource(rumble.clone())
        .add_systems(Update, shake.in_set(FrameStep::Publish));
    std::thread::spawn(move || listen(Gilrs::new().ok(), &inbox, &rumble));
}

/// Returns only if there is no gamepad service.
pub fn listen(service: Option<Gilrs>, inbox: &Inbox, rumble: &Rumble) {
    let Some(mut service) = service else {
        return inbox.post(Outside::Missing(Equipment::Gamepads));
    };
    let mut held = None;
    loop {
        let event = service.next_event_blocking(None);
        if let Some(pressed) = event.filter(|it| matches!(it.event, EventType::ButtonPressed(..)))
            && held.replace(pressed.id) != Some(pressed.id)
            && let Ok(mut effect) = rumble.0.lock()
        {
            let soft = BaseEffect {
                kind: BaseEffectType::Weak {
                    magnitude: u16::MAX / 2,
                },
                ..default()
            };
            *effect = EffectBuilder::new()
                .add_effect(soft)
                .gamepads(&[pressed.id])
                .finish(&mut service)
                .ok();
        }
        if let Some(event) = event.and_then(|event| translate(event.event)) {
            inbox.post(Outside::Pad(event));
        }
    }
}

fn shake(mut effects: MessageReader<Perform>, rumble: Res<Rumble>, player: Res<Player>) {
    for effect in effects.read().filter(|_| !player.preferences.no_vibration) {
        if let Effect::Sound(cue) = effect.0
            && let millis @ 1.. = sound::vibration(cue).iter().sum::<u32>()
            && let Ok(Some(rumble)) = rumble.0.lock().as_deref()
        {
            // A gamepad that has been unplugged only misses its shake.
            _ = (rumble.set_repeat(Repeat::For(Ticks::from_ms(millis))))
                .and_then(|()| rumble.play());
        }
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(moved, value, _) => PadEvent::Axis(axis(moved)?, value),
        EventType::Disconnected => PadEvent::Unplugged,
        _ => return None,
    })
}

fn button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::Start => GamepadButton::Start,
        Button::LeftTrigger => GamepadButton::LeftTrigger,
        Button::RightTrigger => GamepadButton::RightTrigger,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}

fn axis(axis: Axis) -> Option<GamepadAxis> {
    Some(match axis {
        Axis::LeftStickX => GamepadAxis::LeftStickX,
        Axis::LeftStickY => GamepadAxis::LeftStickY,
        Axis::RightStickY => GamepadAxis::RightStickY,
        _ => return None,
    })
}
