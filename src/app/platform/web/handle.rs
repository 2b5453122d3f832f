//! The object through which the page tells the game what has happened.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::events::Navigate;
use crate::app::input::{Device, Intent, PadEvent};
use crate::app::platform::{Inbox, Outcome, Outside};
use crate::app::states::Presence;
use crate::profile::Scheme;
use crate::screens::common::SaveRisk;

#[wasm_bindgen]
pub struct GameHandle(pub(super) Inbox);

#[wasm_bindgen]
impl GameHandle {
    pub fn wake(&self) {
        self.0.wake();
    }

    pub fn focus(&self, id: String) {
        self.0
            .post(Outside::Intent(Device::ScreenReader, Intent::Focus(id)));
    }

    pub fn press(&self, id: String) {
        // Some screen readers click without moving the focus first.
        self.focus(id.clone());
        self.0
            .post(Outside::Intent(Device::ScreenReader, Intent::Press(id)));
    }

    /// All that is in the page's input, whenever that changes.
    pub fn typed(&self, text: String) {
        self.0.post(Outside::Typed(text));
    }

    pub fn attend(&self, attending: bool) {
        let presence = if attending {
            Presence::Here
        } else {
            Presence::Away
        };
        self.0.post(Outside::Presence(presence));
    }

    #[wasm_bindgen(js_name = reduceMotion)]
    pub fn reduce_motion(&self, reduces: bool) {
        self.0.post(Outside::ReducesMotion(reduces));
    }

    #[wasm_bindgen(js_name = preferDark)]
    pub fn prefer_dark(&self, dark: bool) {
        let scheme = if dark { Scheme::Dark } else { Scheme::Light };
        self.0.post(Outside::Scheme(scheme));
    }

    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&self) {
        self.0.post(Outside::LikelyDevice(Device::Touch));
    }

    /// Buttons and axes are numbered as in the Gamepad API's standard layout.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&self, index: u32, down: bool) {
        let button = match index {
            0 => GamepadButton::South,
            1 => GamepadButton::East,
            4 => GamepadButton::LeftTrigger,
            5 => GamepadButton::RightTrigger,
            9 => GamepadButton::Start,
            12 => GamepadButton::DPadUp,
            13 => GamepadButton::DPadDown,
            14 => GamepadButton::DPadLeft,
            15 => GamepadButton::DPadRight,
            _ => return,
        };
        self.0.post(Outside::Pad(PadEvent::Button(button, down)));
    }

    /// The browser counts down as positive.
    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&self, index: u32, tilt: f32) {
        self.0.post(Outside::Pad(match index {
            0 => PadEvent::Axis(GamepadAxis::LeftStickX, tilt),
            1 => PadEvent::Axis(GamepadAxis::LeftStickY, -tilt),
            3 => PadEvent::Axis(GamepadAxis::RightStickY, -tilt),
            _ => return,
        }));
    }

    #[wasm_bindgen(js_name = padUnplugged)]
    pub fn pad_unplugged(&self) {
        self.0.post(Outside::Pad(PadEvent::Unplugged));
    }

    #[wasm_bindgen(js_name = fileRead)]
    pub fn file_read(&self, bytes: Vec<u8>) {
        self.0.post(Outside::File(Ok(bytes)));
    }

    #[wasm_bindgen(js_name = fileUnreadable)]
    pub fn file_unreadable(&self, cause: String) {
        self.0.post(Outside::File(Err(cause)));
    }

    #[wasm_bindgen(js_name = pickerRefused)]
    pub fn picker_refused(&self) {
        self.0.post(Outside::Outcome(Outcome::PickerRefused));
    }

    pub fn downloading(&self, name: String) {
        self.0.post(Outside::Outcome(Outcome::Downloading(name)));
    }

    pub fn copied(&self, confirmation: String) {
        self.0.post(Outside::Outcome(Outcome::Copied(confirmation)));
    }

    #[wasm_bindgen(js_name = notCopied)]
    pub fn not_copied(&self, text: String) {
        self.0.post(Outside::Outcome(Outcome::NotCopied(text)));
    }

    pub fn durability(&self, is_kept: bool, can_install: bool, was_told: bool) {
        let risk = SaveRisk {
            can_install,
            was_told,
        };
        self.0.post(Outside::SaveAtRisk((!is_kept).then_some(risk)));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, link: String) {
        self.0.post(Outside::Navigate(Navigate::ToLink(link)));
    }

    #[wasm_bindgen(js_name = openEntry)]
    pub fn open_entry(&self, links: Vec<String>) {
        self.0.post(Outside::Navigate(Navigate::ToEntry(links)));
    }
}
