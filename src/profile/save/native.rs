//! The store on a desktop: a bevy_pkv database, and beside it a plain file for each key's copy.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::MutexGuard;
use std::{env, fs};

use directories::ProjectDirs;

use super::database::{self, Database};
use super::lease::{Lease, Turn};
use super::{Fault, ReadError, Shelf, parts};

/// A failure to open is remembered until the end of the save, so that it is not met for every key.
type Opened = Result<Database, ReadError>;

pub struct Store {
    folder: PathBuf,
    lease: Lease<Opened>,
}

/// The store, with no other window using it.
pub(super) struct Open<'a> {
    folder: &'a Path,
    turn: Result<MutexGuard<'a, Option<Turn<Opened>>>, Fault>,
}

impl Store {
    /// In `NIMSUM_DATA_DIR`, or else where the system keeps an application's data.
    pub fn usual() -> Self {
        let chosen = env::var_os("NIMSUM_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || ProjectDirs::from("", "", "Nimsum").map(|dirs| dirs.data_local_dir().into());
        Self::in_folder(
            chosen
                .or_else(usual)
                .unwrap_or_else(|| "nimsum-save".into()),
        )
    }

    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self {
            lease: Lease::new(folder.clone()),
            folder,
        }
    }

    pub(super) fn open(&mut self) -> Open<'_> {
        Open {
            folder: &self.folder,
            turn: self.lease.take().map_err(fault_of),
        }
    }
}

impl Open<'_> {
    pub fn get(&mut self, shelf: Shelf, key: &str) -> Result<Option<String>, ReadError> {
        match shelf {
            Shelf::Main => self.with_database(|database| database.get(key)),
            Shelf::Copy => match fs::read_to_string(copy_path(self.folder, key)) {
                Ok(text) => Ok(Some(text)),
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
                Err(error) if error.kind() == ErrorKind::InvalidData => Err(ReadError::Garbled),
                Err(error) => Err(ReadError::Unavailable(fault_of(error))),
            },
        }
    }

    pub fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> Result<(), Fault> {
        if shelf == Shelf::Copy {
            return self.write_copy(key, text).map_err(fault_of);
        }
        match self.with_database(|database| database.set(key, text)) {
            Ok(()) => Ok(()),
            Err(ReadError::Unavailable(fault)) => Err(fault),
            Err(ReadError::Garbled) => {
                self.set_aside(&[(Shelf::Main, key.to_owned())])?;
                Err(Fault::Unwritable)
            }
        }
    }

    /// Moves what is garbled into a new `damaged-N` folder. The database goes as a whole.
    pub fn set_aside(&mut self, garbled: &[(Shelf, String)]) -> Result<(), Fault> {
        if garbled.is_empty() {
            return Ok(());
        }
        *self.database()? = None;
        let mut folders = (1..u32::MAX).map(|n| self.folder.join(format!("damaged-{n}")));
        let aside = folders.find(|folder| !folder.exists()).ok_or(Fault::Full)?;
        fs::create_dir(&aside).map_err(fault_of)?;
        for (shelf, key) in garbled {
            let (from, name) = match shelf {
                Shelf::Main => (self.folder.join(database::FILE), database::FILE),
                Shelf::Copy => (copy_path(self.folder, key), key.as_str()),
            };
            if from.exists() {
                fs::rename(from, aside.join(name)).map_err(fault_of)?;
            }
        }
        Ok(())
    }

    fn database(&mut self) -> Result<&mut Option<Opened>, Fault> {
        let turn = self.turn.as_mut().map_err(|fault| *fault)?;
        turn.as_mut().map(|turn| &mut turn.held).ok_or(Fault::Busy)
    }

    fn with_database<T>(
        &mut self,
        work: impl FnOnce(&mut Database) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        let folder = self.folder;
        let held = self.database().map_err(ReadError::Unavailable)?;
        let has_copy = || copy_path(folder, parts::LOG).exists();
        let opened = held.get_or_insert_with(|| Database::open(folder, has_copy()));
        let outcome = work(opened.as_mut().map_err(|error| *error)?);
        // After an error from the system, redb refuses everything until it is opened again.
        if let Err(error @ ReadError::Unavailable(_)) = outcome {
            *opened = Err(error);
        }
        outcome
    }

    fn write_copy(&self, key: &str, text: &str) -> io::Result<()> {
        let draft = copy_path(self.folder, "draft");
        fs::create_dir_all(self.folder.join("copy"))?;
        fs::write(&draft, text)?;
        fs::rename(draft, copy_path(self.folder, key))
    }
}

impl Drop for Open<'_> {
    fn drop(&mut self) {
        if let Ok(held) = self.database() {
            held.take_if(|opened| opened.is_err());
        }
    }
}

fn copy_path(folder: &Path, key: &str) -> PathBuf {
    folder.join("copy").join(key)
}

pub(super) fn fault_of(error: io::Error) -> Fault {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Fault::Full,
        ErrorKind::WouldBlock => Fault::Busy,
        _ => Fault::Unwritable,
    }
}
