//! Loading and saving the players. `docs/saved-data.md` has the promises and the format.

#[cfg(not(target_family = "wasm"))]
mod database;
mod envelope;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod native;
mod parts;
mod reader;
mod saver;
mod slot;
mod version_1;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use native::Store;
pub use saver::Saver;
#[cfg(target_family = "wasm")]
pub use web::Store;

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

/// One of the two places that hold every key, so that damage to either loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Replica {
    /// The replica that is written first, so it is the newer whenever the two are whole and differ.
    Copy,
    Main,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReadError {
    /// The value may be whole, but cannot be used now. It is never set aside.
    Unavailable(Fault),
    Garbled,
}
