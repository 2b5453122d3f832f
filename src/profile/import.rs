//! Replacing all progress with a file's, and the way back.

use serde::{Deserialize, Serialize};

use super::{Profile, export};

/// Imports can be undone until this many answers have been given since the last.
const UNDO_ANSWERS: u64 = 100;
/// Each undo holds a whole export, and a browser's storage has room for only a few.
const MOST_EARLIER: usize = 2;

/// The imports that can be undone. They are saved, but not exported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Import {
    /// How many times the profile has been replaced. A change tells the saver not to merge.
    pub number: u32,
    /// The export of what the latest import replaced.
    before: Option<String>,
    /// The same for the imports before that, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    /// The count of answers at which they are all forgotten.
    until: u64,
}

impl Import {
    pub fn expire(&mut self, answers: u64) {
        if answers >= self.until {
            (self.before, self.earlier) = (None, Vec::new());
        }
    }
}

impl Profile {
    pub fn import(&mut self, imported: Profile) {
        let mut earlier = std::mem::take(&mut self.import.earlier);
        earlier.extend(self.import.before.take());
        // The oldest is the player's own progress. The others came from files, which they still have.
        if earlier.len() > MOST_EARLIER {
            earlier.remove(1);
        }
        let before = export::write(self);
        self.replace(imported, Some(before), earlier);
    }

    pub fn can_undo_import(&self) -> bool {
        self.import.before.is_some()
    }

    /// What undoing the latest import would bring back.
    pub fn before_import(&self) -> Option<Profile> {
        export::read(self.import.before.as_ref()?.as_bytes()).ok()
    }

    /// Brings back what [`Self::before_import`] gave. The import before is then the next to undo.
    pub fn undo_import(&mut self, before: Profile) {
        let mut earlier = std::mem::take(&mut self.import.earlier);
        self.replace(before, earlier.pop(), earlier);
    }

    fn replace(&mut self, other: Profile, before: Option<String>, earlier: Vec<String>) {
        let import = Import {
            number: self.import.number.wrapping_add(1),
            before,
            earlier,
            until: other.history.count.saturating_add(UNDO_ANSWERS),
        };
        *self = Profile { import, ..other };
    }
}
