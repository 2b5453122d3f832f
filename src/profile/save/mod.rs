//! Keeping a profile in the store, whatever else is using it and whatever state it is in.

#[cfg(not(target_family = "wasm"))]
mod database;
mod envelope;
#[cfg(not(target_family = "wasm"))]
mod lease;
#[cfg(not(target_family = "wasm"))]
mod native;
mod parts;
mod reader;
mod saver;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use native as store;
#[cfg(target_family = "wasm")]
use web as store;

pub use saver::Saver;
pub use store::Store;

/// Why nothing is being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("Not saving: the save folder cannot be written to.")]
    Unwritable,
    #[error("Not saving: there is no storage space left.")]
    Full,
    #[error("Not saving: this browser blocks storage.")]
    Blocked,
    #[error("Not saving yet: another Nimsum window is holding the save.")]
    Busy,
    #[error("Not saving: your save is from a newer Nimsum, and is left untouched.")]
    Newer,
}

/// What the saver found in the store that this window had not put there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum News {
    #[error("Your progress from another Nimsum window is now here too.")]
    Joined,
    #[error("Your save was damaged. It has been set aside, and the last good copy restored.")]
    Restored,
    #[error("Your save was damaged, and has been set aside. Some progress could not be restored.")]
    PartlyLost,
}

/// Every key is written to both, so that damage to one loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shelf {
    Main,
    Copy,
}

impl Shelf {
    /// The copy is read first: merely opening a newer version's database would change it.
    const BOTH: [Self; 2] = [Self::Copy, Self::Main];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReadError {
    Unavailable(Fault),
    Garbled,
}
