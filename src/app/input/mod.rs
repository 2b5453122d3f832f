//! Devices say what the player means, as an [`Intent`]; the screen on show turns that into an `Action`.

mod focus;
mod gamepad;
mod guard;
mod keyboard;
mod navigate;
mod repeat;
mod resolve;
mod spots;

use std::collections::VecDeque;

use bevy::prelude::*;
pub use focus::Focus;
pub use gamepad::PadEvent;
pub use guard::PressGuard;
pub use repeat::Repeat;
pub use spots::{Scrolling, Spot, Spots};

use crate::app::facts::Machine;
use crate::app::schedule::FrameStep;
use crate::app::view::Action;
use crate::app::view::{Direction, Edit, Key};
pub use crate::screens::common::Device;

#[derive(Clone, Debug)]
pub enum Intent {
    Key(Key),
    /// Enter or South.
    Confirm,
    Move(Direction),
    /// Moves the focus to the next control in reading order, or to the one before.
    Step {
        back: bool,
    },
    SwitchTab {
        back: bool,
    },
    /// Scrolls by this many heights of the scrolling area; down is positive.
    Scroll(f32),
    /// The control with this ID was clicked, tapped or activated.
    Press(String),
    /// Puts the focus on this control without pressing it.
    Focus(String),
    /// The action of a touch on the stage, which needs no resolving.
    Send(Action),
    /// Changes the text field, if there is one.
    Edit(Edit),
    /// A key that edits while there is a text field, and at other times has the second meaning.
    EditOr(Edit, Box<Intent>),
}

/// The player wants whatever is moving on the table to arrive at once.
#[derive(Message)]
pub struct SkipAnimation;

struct Queued {
    device: Device,
    intent: Intent,
    /// Whether this is a repeat, from a key or button that is still held down.
    held: bool,
}

/// Intents wait their turn, so that each meets the screen that the one before it left.
#[derive(Resource, Default)]
pub struct Intents(VecDeque<Queued>);

impl Intents {
    pub fn push(&mut self, device: Device, intent: Intent) {
        self.0.push_back(Queued {
            device,
            intent,
            held: false,
        });
    }

    /// Repeats are dropped when they come faster than frames, so that letting go stops them at once.
    pub fn push_held(&mut self, device: Device, intent: Intent) {
        if self.0.is_empty() {
            self.0.push_back(Queued {
                device,
                intent,
                held: true,
            });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>().init_resource::<Spots>();
    app.add_plugins((
        keyboard::plugin,
        gamepad::plugin,
        focus::plugin,
        guard::plugin,
        resolve::plugin,
    ));
    app.add_systems(PreUpdate, notice_pointers.in_set(FrameStep::ReadDevices));
}

/// egui finds what a pointer pressed. This notes only which kind of pointer it was.
fn notice_pointers(
    mut clicks: MessageReader<bevy::input::mouse::MouseButtonInput>,
    mut touches: MessageReader<TouchInput>,
    machine: ResMut<Machine>,
) {
    let mut device = machine.map_unchanged(|machine| &mut machine.device);
    if clicks.read().count() > 0 {
        device.set_if_neq(Device::Mouse);
    }
    if touches.read().count() > 0 {
        device.set_if_neq(Device::Touch);
    }
}
