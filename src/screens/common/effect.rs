//! What a screen may ask the platform to do.

use crate::model::map::{Cells, Layer};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// The confirmation is shown only once the clipboard has taken the text.
    Copy {
        text: String,
        confirmation: String,
    },
    SaveFile {
        name: String,
        contents: String,
    },
    /// Saves these cells as a PNG, in the colours on the screen.
    SaveMap {
        name: String,
        cells: Cells,
        layer: Layer,
    },
    /// A browser prints this self-contained document. A desktop saves it as a file of this name,
    /// which ends in `.html`. `Environment::can_print` says which.
    Print {
        name: String,
        html: String,
    },
    /// Asks for a file, of which no more than this is read.
    OpenFile {
        most_bytes: usize,
    },
    /// Asks a browser never to clear the save.
    AskToKeepSave,
    /// Notes in this browser that the player has been told that it may.
    RememberWarning,
    Install,
}

/// Each is also the cue for its moment's motion and vibration, with the sound on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Counter,
    Right,
    Wrong,
    /// Several right answers in a row.
    Run,
    LevelUp,
    Win,
    CourseDone,
}
