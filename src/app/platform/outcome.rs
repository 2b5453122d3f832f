//! What came of a copy, an export or an import. Only the platform knows, so only it may say.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::events::{Notify, Remark};

#[derive(Debug)]
pub enum Outcome {
    /// The confirmation that came with the effect.
    Copied(String),
    /// The text, which the player can still read off the screen.
    NotCopied(String),
    Saved(PathBuf),
    NotSaved(PathBuf, std::io::Error),
    /// A page cannot learn whether the file with this name was kept.
    Downloading(String),
    NoDialog,
    PickerRefused,
}

impl Outcome {
    pub(super) fn tell(self, commands: &mut Commands) {
        let remark = match self {
            Self::Copied(confirmation) => confirmation,
            Self::NotCopied(text) => format!("Could not copy. Here it is: {text}"),
            Self::Saved(path) => format!("Saved to {}.", path.display()),
            Self::Downloading(name) => format!("Your browser is downloading {name}."),
            Self::NoDialog => {
                "No file dialog opened. On Linux, install xdg-desktop-portal or zenity.".to_owned()
            }
            Self::PickerRefused => {
                "This browser opens files only after a click, a tap or a key press.".to_owned()
            }
            // A player who missed this would count on a backup that is not there.
            Self::NotSaved(path, error) => {
                let news = format!("Could not save to {}: {error}.", path.display());
                return commands.trigger(Notify(news));
            }
        };
        commands.trigger(Remark(remark));
    }
}
