//! All of a player's progress as one JSON file, and the way back from an import.

use serde::{Deserialize, Serialize};

use super::{Profile, VERSION};

pub const MOST_BYTES: usize = 10_000_000;
/// An import can be undone until this many more answers have been given.
pub const UNDO_ANSWERS: u64 = 100;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is over 10 MB, far more than any Nimsum export.")]
    TooBig,
    #[error("That file is not UTF-8 text. If an editor saved it, save it again as UTF-8.")]
    NotText,
    #[error("That file is not a Nimsum export. Look for one named like nimsum-2027-01-31.json.")]
    NotOurs,
    #[error("That file is from a newer version of Nimsum. Update this one, then try again.")]
    Newer,
    #[error("That file is damaged: {0}.")]
    Damaged(String),
}

/// The one field that an export of any version has.
#[derive(Deserialize)]
struct FileVersion {
    nimsum: Option<u64>,
}

#[derive(Deserialize)]
struct FileBody {
    progress: Profile,
}

/// The text of an export. It has no date or device in it, so equal progress gives equal files.
pub fn write(profile: &Profile) -> String {
    format!("{{\"nimsum\":{VERSION},\"progress\":{}}}\n", json(profile))
}

pub fn read(bytes: &[u8]) -> Result<Profile, ImportError> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportError::TooBig);
    }
    let text = str::from_utf8(bytes).map_err(|_| ImportError::NotText)?;
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str::<FileVersion>(text).map(|file| file.nimsum) {
        _ if !text.contains("\"nimsum\"") => return Err(ImportError::NotOurs),
        Ok(Some(VERSION)) => {}
        Ok(Some(version)) if version > VERSION => return Err(ImportError::Newer),
        Err(error) if !error.is_data() || text.contains("\"progress\"") => {
            return Err(damaged(&error));
        }
        _ => return Err(ImportError::NotOurs),
    }
    let body: FileBody = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    if !body.progress.history.is_sound() {
        return Err(ImportError::Damaged("its history does not add up".into()));
    }
    Ok(body.progress)
}

fn damaged(error: &serde_json::Error) -> ImportError {
    ImportError::Damaged(if error.is_eof() {
        "it stops before the end".into()
    } else {
        let (line, column) = (error.line(), error.column());
        format!("it cannot be read at line {line}, column {column}")
    })
}

/// A value as JSON. This cannot fail, since every saved map has text or numbers for keys.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The latest import. It is saved, but not exported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Import {
    /// How many times the profile has been replaced. A change tells the saver not to merge.
    pub number: u32,
    /// The export of what was replaced.
    before: Option<String>,
    /// The count of answers at which `before` is forgotten.
    until: u64,
}

impl Import {
    pub fn expire(&mut self, answers: u64) {
        if answers >= self.until {
            self.before = None;
        }
    }
}

impl Profile {
    pub fn import(&mut self, imported: Profile) {
        let before = write(self);
        self.replace(imported);
        self.import.before = Some(before);
        self.import.until = self.history.count.saturating_add(UNDO_ANSWERS);
    }

    pub fn can_undo_import(&self) -> bool {
        self.import.before.is_some()
    }

    /// What undoing the import would bring back.
    pub fn before_import(&self) -> Option<Profile> {
        read(self.import.before.as_ref()?.as_bytes()).ok()
    }

    /// Replaces everything, with no way back.
    pub fn replace(&mut self, other: Profile) {
        let import = Import {
            number: self.import.number.wrapping_add(1),
            ..Import::default()
        };
        *self = Profile { import, ..other };
    }
}
