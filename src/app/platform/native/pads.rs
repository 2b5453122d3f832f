//! Listens to gamepads on a thread that blocks between events.
//!
//! Bevy's own gamepad plugin polls once a frame, so a sleeping game would not hear a press.

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::input::PadEvent;
use crate::app::platform::{Inbox, Outside};
use crate::screens::common::Equipment;

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    std::thread::spawn(move || listen(Gilrs::new().ok(), &inbox));
}

/// Returns only if there is no gamepad service.
pub fn listen(service: Option<Gilrs>, inbox: &Inbox) {
    let Some(mut service) = service else {
        return inbox.post(Outside::Missing(Equipment::Gamepads));
    };
    loop {
        let event = service.next_event_blocking(None);
        if let Some(event) = event.and_then(|event| translate(event.event)) {
            inbox.post(Outside::Pad(event));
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
