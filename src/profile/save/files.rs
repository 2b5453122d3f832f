//! The small files of a save folder, and what the system's errors mean for a save.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::{Fault, ReadError};

/// The folder that has a file for each key's copy.
pub const COPIES: &str = "copy";
/// A file being written, until it is renamed.
pub const DRAFT: &str = "draft";

/// A file's text, or `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<String>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(String::from_utf8_lossy(&bytes?).into_owned())),
    }
}

/// Replaces a file in one step, so that a kill leaves the old text or the new.
pub fn replace(path: &Path, text: &str, flush: bool) -> io::Result<()> {
    let draft = path.with_file_name(DRAFT);
    let mut file = File::create(&draft)?;
    file.write_all(text.as_bytes())?;
    if flush {
        file.sync_data()?;
    }
    fs::rename(draft, path)
}

/// Opens a file for locking, and makes it if it is missing.
pub fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false).open(path)
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::Full,
            _ => Self::Unwritable,
        }
    }
}

/// A refusal by the system, such as a sharing violation on Windows, is never damage.
impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.into())
    }
}
