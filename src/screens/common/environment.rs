//! What is known of the machine, and of how it is being worked.

use crate::profile::Scheme;

#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The one last used, which decides which hints show.
    pub device: Device,
    /// The latest input came through a screen reader, whose user sets their own pace.
    pub screen_reader: bool,
    /// The system's preference, or `None` where it states none, as on a desktop.
    pub reduces_motion: Option<bool>,
    /// The system's colour scheme, or `None` where it states none.
    pub scheme: Option<Scheme>,
    /// Whether `Effect::Print` prints, as in a browser, or saves a file, as on a desktop.
    pub can_print: bool,
    /// The host edits text itself, with a keyboard of its own for touch, as a browser does.
    pub has_text_input: bool,
    pub missing: Vec<Equipment>,
    pub save_at_risk: Option<SaveRisk>,
}

/// The browser has been asked to keep the save, and has not promised to.
#[derive(Clone, Copy, Debug)]
pub struct SaveRisk {
    pub can_install: bool,
    /// The player has had the warning in this browser.
    pub was_told: bool,
}

/// A kind of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
    ScreenReader,
}

impl Device {
    /// Whether the player can pick out a counter, or drag. A keyboard is taken to have a mouse
    /// beside it, and gets the same advice, so that a click does not reflow the text under it.
    pub fn can_point(self) -> bool {
        matches!(self, Self::Keyboard | Self::Mouse | Self::Touch)
    }
}

/// Something that the game can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Equipment {
    #[error("No audio device was found, so there is no sound. Everything else works.")]
    Audio,
    #[error(
        "This system’s gamepad service did not start, so gamepads will not respond. Everything else works."
    )]
    Gamepads,
}
