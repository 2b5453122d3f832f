//! What a gamepad's buttons and sticks mean. All pads act as one.

use std::time::Duration;

use bevy::prelude::*;

use super::{Device, Intent, Intents, Repeat};
use crate::app::pacing::NextFrame;
use crate::app::schedule::FrameStep;
use crate::app::states::Presence;
use crate::app::view::{Direction, Key};

/// A stick must pass the first to count, and fall below the second to let go, so that it cannot flutter.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
const SCROLL_DEAD_ZONE: f32 = 0.2;
/// The speed of scrolling at full tilt, in heights of the scrolling area.
const SCROLL_PER_SECOND: f32 = 2.0;

/// A change on some pad. Up and right are positive.
#[derive(Message, Clone, Copy, Debug)]
pub enum PadEvent {
    Button(GamepadButton, bool),
    Axis(GamepadAxis, f32),
    Unplugged,
}

#[derive(Default)]
struct Pad {
    left_stick: Vec2,
    /// The d-pad button that the left stick is standing in for.
    stick_button: Option<GamepadButton>,
    scroll_tilt: f32,
    held: Option<(GamepadButton, Repeat)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PadEvent>()
        .add_systems(PreUpdate, read_pads.in_set(FrameStep::ReadDevices));
}

fn read_pads(
    mut events: MessageReader<PadEvent>,
    mut pad: Local<Pad>,
    time: Res<Time<Real>>,
    presence: Res<State<Presence>>,
    mut intents: ResMut<Intents>,
    mut next: ResMut<NextFrame>,
) {
    // A pad keeps talking while the player is in another program.
    if *presence == Presence::Away {
        events.clear();
        *pad = Pad::default();
        return;
    }
    let now = time.elapsed();
    for &event in events.read() {
        match event {
            PadEvent::Button(button, down) => pad.set_button(button, down, now, &mut intents),
            PadEvent::Axis(GamepadAxis::LeftStickX, x) => pad.left_stick.x = x,
            PadEvent::Axis(GamepadAxis::LeftStickY, y) => pad.left_stick.y = y,
            PadEvent::Axis(GamepadAxis::RightStickY, y) => pad.scroll_tilt = y,
            PadEvent::Axis(..) => {}
            PadEvent::Unplugged => *pad = Pad::default(),
        }
        pad.follow_stick(now, &mut intents);
    }
    if let Some((button, repeat)) = &mut pad.held {
        if let Some(intent) = meaning(*button).filter(|_| repeat.fires(now)) {
            intents.push_held(Device::Gamepad, intent);
        }
        next.within(repeat.wait(now));
    }
    if pad.scroll_tilt.abs() > SCROLL_DEAD_ZONE {
        // The first frame's delta is the whole sleep before it.
        let seconds = time.delta_secs().min(0.1);
        intents.push(
            Device::Gamepad,
            Intent::Scroll(-pad.scroll_tilt * SCROLL_PER_SECOND * seconds),
        );
        next.at_once();
    }
}

impl Pad {
    fn set_button(
        &mut self,
        button: GamepadButton,
        down: bool,
        now: Duration,
        intents: &mut Intents,
    ) {
        if !down {
            self.held.take_if(|(held, _)| *held == button);
        } else if let Some(intent) = meaning(button) {
            intents.push(Device::Gamepad, intent);
            self.held = Some((button, Repeat::pressed_at(now)));
        }
    }

    fn follow_stick(&mut self, now: Duration, intents: &mut Intents) {
        let Vec2 { x, y } = self.left_stick;
        let tilts = [
            (GamepadButton::DPadRight, x),
            (GamepadButton::DPadLeft, -x),
            (GamepadButton::DPadUp, y),
            (GamepadButton::DPadDown, -y),
        ];
        if tilts
            .iter()
            .any(|&(button, tilt)| self.stick_button == Some(button) && tilt > STICK_RELEASED)
        {
            return;
        }
        if let Some(released) = self.stick_button.take() {
            self.set_button(released, false, now, intents);
        }
        let strongest = tilts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((pushed, _)) = strongest.filter(|&(_, tilt)| tilt > STICK_PUSHED) {
            self.stick_button = Some(pushed);
            self.set_button(pushed, true, now, intents);
        }
    }
}

fn meaning(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::South => Intent::Confirm,
        GamepadButton::East => Intent::Key(Key::Escape),
        GamepadButton::Start => Intent::Key(Key::Space),
        GamepadButton::LeftTrigger => Intent::SwitchTab { back: true },
        GamepadButton::RightTrigger => Intent::SwitchTab { back: false },
        GamepadButton::DPadUp => Intent::Move(Direction::Up),
        GamepadButton::DPadDown => Intent::Move(Direction::Down),
        GamepadButton::DPadLeft => Intent::Move(Direction::Left),
        GamepadButton::DPadRight => Intent::Move(Direction::Right),
        _ => return None,
    })
}
