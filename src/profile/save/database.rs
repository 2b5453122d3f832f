//! bevy_pkv on a desktop, with its panics turned into errors.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

use bevy_pkv::{GetError, PkvStore};

use super::envelope::checksum;
use super::native::fault_of;
use super::{Fault, ReadError};

pub const FILE: &str = "save.redb";
const NEW_FILE: &str = "new.redb";
/// The checksum of the closed file. redb verifies its own only after a crash, and otherwise trusts
/// what it reads, even a size that is more than all memory.
const SEAL: &str = "save.seal";
/// All that the seal covers while the file is open: fixed bytes that redb never verifies.
const PAGE_LAYOUT: Range<usize> = 12..24;
/// redb grows its file by doubling, and seldom gives the room back unasked.
const COMPACT_ABOVE: u64 = 500_000;

pub struct Database {
    folder: PathBuf,
    /// `None` only while closing.
    store: Option<PkvStore>,
}

impl Database {
    /// With no seal at all, the file is trusted only if nothing else holds the save.
    pub fn open(folder: &Path, has_copy: bool) -> Result<Self, ReadError> {
        let refused = |error| ReadError::Unavailable(fault_of(error));
        let open = |name| guarded(|| Ok(PkvStore::new_in_dir_with_filename(folder, name)));
        let (file, seal_file) = (folder.join(FILE), folder.join(SEAL));
        // Made under another name, so that a half-made file is never taken for a damaged save.
        if !file.try_exists().map_err(refused)? {
            fs::write(&seal_file, "").map_err(refused)?;
            fs::write(folder.join(NEW_FILE), "").map_err(refused)?;
            close(Some(open(NEW_FILE)?))?;
            fs::rename(folder.join(NEW_FILE), &file).map_err(refused)?;
        }
        let bytes = fs::read(file).map_err(refused)?;
        let open_seal = checksum(bytes.get(PAGE_LAYOUT).unwrap_or_default());
        let is_sound = match fs::read(&seal_file) {
            Ok(seal) => {
                seal.is_empty()
                    || seal == open_seal.as_bytes()
                    || seal == checksum(&bytes).as_bytes()
            }
            Err(error) if error.kind() == ErrorKind::NotFound => !has_copy,
            Err(error) => return Err(refused(error)),
        };
        if !is_sound {
            return Err(ReadError::Garbled);
        }
        // Flushed, or a power cut could bring back a seal that no longer fits.
        let sealed = write_seal(folder, &open_seal);
        sealed.and_then(|seal| seal.sync_all()).map_err(refused)?;
        Ok(Self {
            folder: folder.to_owned(),
            store: Some(open(FILE)?),
        })
    }

    pub fn get(&self, key: &str) -> Result<Option<String>, ReadError> {
        guarded(|| match self.store.as_ref().map(|store| store.get(key)) {
            None | Some(Err(GetError::NotFound)) => Ok(None),
            Some(text) => text.map(Some).map_err(|error| format!("{error:?}")),
        })
    }

    pub fn set(&mut self, key: &str, text: &str) -> Result<(), ReadError> {
        let mut store = self.store.iter_mut();
        guarded(|| {
            let written = store.try_for_each(|store| store.set_string(key, text));
            written.map_err(|error| format!("{error:?}"))
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let file = self.folder.join(FILE);
        if close(self.store.take()).is_err() {
            return;
        }
        // Neither failure matters: the file stays larger, or is opened unchecked.
        if file.metadata().is_ok_and(|file| file.len() > COMPACT_ABOVE) {
            guarded(|| Ok(redb::Database::open(&file).map(|mut file| file.compact()))).ok();
        }
        if let Ok(bytes) = fs::read(&file) {
            write_seal(&self.folder, &checksum(&bytes)).ok();
        }
    }
}

/// In place, since every seal is the same length, so that a kill cannot leave it empty.
fn write_seal(folder: &Path, seal: &str) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    let mut file = options.open(folder.join(SEAL))?;
    file.write_all(seal.as_bytes())?;
    Ok(file)
}

fn close(store: Option<PkvStore>) -> Result<(), ReadError> {
    guarded(|| {
        drop(store);
        Ok(())
    })
}

thread_local! {
    static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, catching a panic without its message reaching the terminal.
fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, ReadError> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTING_PANIC.get() {
                usual(info);
            }
        }));
    });
    EXPECTING_PANIC.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTING_PANIC.set(false);
    outcome
        .unwrap_or_else(|panic| Err(panic.downcast_ref::<String>().cloned().unwrap_or_default()))
        .map_err(|report| diagnose(&report))
}

/// A panic carries the cause only as text. Whatever the system is not blamed for is damage.
fn diagnose(report: &str) -> ReadError {
    let kinds = [
        ErrorKind::StorageFull,
        ErrorKind::QuotaExceeded,
        ErrorKind::FileTooLarge,
        ErrorKind::PermissionDenied,
        ErrorKind::ReadOnlyFilesystem,
    ];
    match kinds
        .into_iter()
        .find(|kind| report.contains(&format!("{kind:?}")))
    {
        Some(kind) => ReadError::Unavailable(fault_of(kind.into())),
        None if report.contains("DatabaseAlreadyOpen") => ReadError::Unavailable(Fault::Busy),
        None => ReadError::Garbled,
    }
}
