//! The bevy_pkv database of a desktop save.
//!
//! redb can panic or abort on a garbled file, so the file is checked before it is opened: against
//! the checksum recorded on closing, or after a kill by redb's own repair.

use std::fs::{self, TryLockError};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use bevy_pkv::{GetError, PkvStore, SetError};
use redb::{CommitError, StorageError};

use super::envelope::checksum;
use super::files::{self, COPIES, DRAFT};
use super::{Fault, ReadError, parts};

pub const FILE: &str = "save.redb";
/// Holds the checksum of the closed database, or else [`NOT_CLOSED`].
pub const CHECKSUM_FILE: &str = "save.seal";
/// The mark of a database that is open, or was when its window died. Version 1 fixed the text.
const NOT_CLOSED: &str = "1705a175";
/// The size in bytes above which closing compacts the file. redb seldom gives room back unasked.
const COMPACT_ABOVE: u64 = 500_000;
/// The free bytes needed before opening the database, which is more than opening it writes.
const ROOM_TO_OPEN: usize = 65_536;

pub struct Database(PkvStore);

impl Database {
    /// Opens the database, or gives `None` if another window has it open.
    pub fn open(folder: &Path) -> Result<Option<Self>, ReadError> {
        let (path, draft) = (folder.join(FILE), folder.join(DRAFT));
        let file = files::open(&path)?;
        match file.try_lock() {
            Ok(()) => file.unlock()?,
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(_)) => {}
        }
        let bytes = fs::read(&path)?;
        match files::read(&folder.join(CHECKSUM_FILE))?.as_deref() {
            Some(recorded) if recorded == checksum(&bytes) => {}
            // Made under another name, so that a half-made file is never taken for a damaged one.
            None | Some("") if bytes.is_empty() => {
                fs::write(&draft, "")?;
                make_or_repair(&draft)?;
                fs::rename(&draft, path)?;
            }
            None if folder.join(COPIES).join(parts::ROOT).exists() => {
                return Err(ReadError::Garbled);
            }
            None | Some("" | NOT_CLOSED) if has_sound_layout(&bytes) => make_or_repair(&path)?,
            _ => return Err(ReadError::Garbled),
        }
        // bevy_pkv panics if it cannot open. The file is sound and writable, so only test for room.
        fs::write(draft, vec![0; ROOM_TO_OPEN])?;
        files::replace(&folder.join(CHECKSUM_FILE), NOT_CLOSED, true)?;
        let store = catch_unwind(|| Self(PkvStore::new_in_dir_with_filename(folder, FILE)));
        (store.map(Some)).map_err(|_| ReadError::Unavailable(Fault::Full))
    }

    pub fn get(&self, key: &str) -> Result<Option<String>, ReadError> {
        match catch_unwind(AssertUnwindSafe(|| self.0.get(key))) {
            Ok(Ok(text)) => Ok(Some(text)),
            Ok(Err(GetError::NotFound)) => Ok(None),
            Ok(Err(error)) => Err(error.into()),
            Err(_) => Err(ReadError::Garbled),
        }
    }

    /// Gives the database back unless the write fails. It then counts as never closed.
    pub fn set(mut self, key: &str, text: &str) -> Result<Self, Fault> {
        let write = AssertUnwindSafe(move || self.0.set_string(key, text).map(|()| self));
        match catch_unwind(write) {
            Ok(Ok(database)) => Ok(database),
            Ok(Err(
                SetError::ReDbStorageError(StorageError::Io(error))
                | SetError::ReDbCommitError(CommitError::Storage(StorageError::Io(error))),
            )) => Err(error.into()),
            _ => Err(Fault::Unwritable),
        }
    }

    /// Gives the database back unless the removal fails.
    pub fn remove(mut self, key: &str) -> Option<Self> {
        let remove = AssertUnwindSafe(move || self.0.remove(key).ok().map(|()| self));
        catch_unwind(remove).ok()?
    }

    /// Closes the file and records its checksum. `None` if it is left counting as never closed.
    pub fn close(self, folder: &Path) -> Option<()> {
        let path = folder.join(FILE);
        let close = AssertUnwindSafe(|| {
            drop(self);
            if path.metadata().ok()?.len() > COMPACT_ABOVE {
                redb::Database::open(&path).ok()?.compact().ok()?;
            }
            fs::read(&path).ok()
        });
        let bytes = catch_unwind(close).ok()??;
        files::replace(&folder.join(CHECKSUM_FILE), &checksum(&bytes), false).ok()
    }
}

/// Opens and verifies a file with redb itself, which unlike bevy_pkv says why it fails.
fn make_or_repair(path: &Path) -> Result<(), ReadError> {
    let attempt = || Ok::<_, redb::Error>(redb::Database::create(path)?.check_integrity()?);
    match catch_unwind(attempt) {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(error.into()),
        Err(_) => Err(ReadError::Garbled),
    }
}

/// Only what redb finds in the file is damage. Another program holding the file is not.
impl From<redb::Error> for ReadError {
    fn from(error: redb::Error) -> Self {
        match error {
            redb::Error::Io(error) if error.raw_os_error().is_some() => error.into(),
            redb::Error::PreviousIo => Self::Unavailable(Fault::Unwritable),
            redb::Error::DatabaseAlreadyOpen => Self::Unavailable(Fault::Busy),
            _ => Self::Garbled,
        }
    }
}

impl From<GetError> for ReadError {
    fn from(error: GetError) -> Self {
        match error {
            GetError::ReDbStorageError(error) => redb::Error::from(error).into(),
            GetError::ReDbTableError(error) => redb::Error::from(error).into(),
            GetError::ReDbTransactionError(error) => redb::Error::from(error).into(),
            GetError::NotFound | GetError::MessagePack(_) => Self::Garbled,
        }
    }
}

/// Checks the only fields that redb's repair trusts. One wrong byte can make it allocate gigabytes.
fn has_sound_layout(bytes: &[u8]) -> bool {
    let fields = bytes.as_chunks().0.iter().map(|&le| u32::from_le_bytes(le));
    // The page size, a region's header pages and most pages, the full regions, and the pages used.
    let layout: Vec<u32> = fields.skip(3).take(5).collect();
    matches!(layout[..], [4096, 0, 0x10_0000, 0, pages] if (pages as usize) < bytes.len() / 4096)
}

#[cfg(test)]
mod tests {
    use std::io::{self, ErrorKind};

    use super::*;

    #[test]
    fn a_read_that_the_system_refuses_is_not_damage() {
        // Windows's sharing and lock violations.
        let refused = |code| StorageError::Io(io::Error::from_raw_os_error(code));
        for error in [
            GetError::ReDbStorageError(refused(32)),
            GetError::ReDbTableError(refused(33).into()),
            GetError::ReDbTransactionError(StorageError::PreviousIo.into()),
        ] {
            assert_ne!(ReadError::from(error), ReadError::Garbled);
        }
        let cut_short = StorageError::Io(ErrorKind::UnexpectedEof.into());
        let error = GetError::ReDbStorageError(cut_short);
        assert_eq!(ReadError::from(error), ReadError::Garbled);
    }

    #[test]
    fn a_file_that_another_program_has_locked_is_not_damaged() {
        let file = tempfile::NamedTempFile::new().unwrap();
        make_or_repair(file.path()).unwrap();
        file.as_file().lock().unwrap();
        let busy = ReadError::Unavailable(Fault::Busy);
        assert_eq!(make_or_repair(file.path()), Err(busy));
    }
}
