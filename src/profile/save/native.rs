//! The store on a desktop: a bevy_pkv database, and a plain file for each key's copy.
//!
//! Only one window can have the database open, and reopening it for each save would be slow. So
//! the first window keeps it, any other writes only the copies, and the first catches up from them.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, thread};

use directories::ProjectDirs;

use super::database::{self, Database};
use super::files::{self, COPIES};
use super::{Fault, ReadError, Replica, envelope};

/// How long to wait for another window to finish saving.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub struct Store {
    folder: PathBuf,
    /// The open database. It is `None` until read, after a system error, or if another window has it.
    database: Option<Database>,
    /// Whether the last wait for the lock was in vain. Later tries then do not hold up the game.
    timed_out: bool,
}

impl Store {
    /// The store in `NIMSUM_DATA_DIR`, or else where the system keeps an application's data.
    pub fn usual() -> Self {
        let chosen = env::var_os("NIMSUM_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || ProjectDirs::from("", "", "Nimsum").map(|dirs| dirs.data_local_dir().into());
        let folder = chosen.or_else(usual);
        Self::in_folder(folder.unwrap_or_else(|| "nimsum-save".into()))
    }

    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            database: None,
            timed_out: false,
        }
    }

    /// Keeps other windows out of the folder until the file returned is dropped.
    pub(super) fn lock(&mut self) -> Result<File, Fault> {
        fs::create_dir_all(self.folder.join(COPIES))?;
        let (lock, started) = (files::open(&self.folder.join("lock"))?, Instant::now());
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            self.timed_out |= started.elapsed() > LONGEST_WAIT;
            if self.timed_out {
                return Err(Fault::Busy);
            }
            thread::sleep(Duration::from_millis(1));
        }
        self.timed_out = false;
        // Writes to a deleted database would go nowhere.
        (self.database).take_if(|_| !self.folder.join(database::FILE).exists());
        Ok(lock)
    }

    pub(super) fn get(&mut self, replica: Replica, key: &str) -> Result<Option<String>, ReadError> {
        if replica == Replica::Main && self.database.is_none() {
            self.database = Database::open(&self.folder)?;
        }
        let text = match (replica, &self.database) {
            (Replica::Copy, _) => files::read(&self.copy_path(key))?,
            (Replica::Main, Some(database)) => database.get(key).inspect_err(|error| {
                // redb refuses everything after one error from the system, until it is reopened.
                self.database.take_if(|_| *error != ReadError::Garbled);
            })?,
            // The copy stands in. If it is garbled, only the window with the database can mend it.
            (Replica::Main, None) => {
                let copy = self.get(Replica::Copy, key);
                return copy.map_err(|_| ReadError::Unavailable(Fault::Busy));
            }
        };
        text.as_deref().map(envelope::unwrap).transpose()
    }

    pub(super) fn set(&mut self, replica: Replica, key: &str, json: &str) -> Result<(), Fault> {
        let text = envelope::wrap(json);
        if replica == Replica::Copy {
            // The database flushes every write, so a copy needs a flush only when it is alone.
            files::replace(&self.copy_path(key), &text, self.database.is_none())?;
        } else if let Some(database) = self.database.take() {
            self.database = Some(database.set(key, &text)?);
        }
        Ok(())
    }

    /// The keys that have a copy.
    pub(super) fn keys(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.join(COPIES)).into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        names.collect()
    }

    /// Removes a key if it can. The copy goes last, so that a key that is half removed is still listed.
    pub(super) fn remove(&mut self, key: &str) {
        self.database = self.database.take().and_then(|it| it.remove(key));
        if self.database.is_some() {
            _ = fs::remove_file(self.copy_path(key));
        }
    }

    /// Moves what is garbled into a new `damaged-N` folder. The database goes as a whole.
    pub(super) fn set_aside(&mut self, garbled: &[(Replica, String)]) -> Result<(), Fault> {
        let mut folders = (1..u32::MAX).map(|n| self.folder.join(format!("damaged-{n}")));
        let aside = folders.find(|folder| !folder.exists()).ok_or(Fault::Full)?;
        fs::create_dir(&aside)?;
        for (_, key) in garbled.iter().filter(|(at, _)| *at == Replica::Copy) {
            fs::rename(self.copy_path(key), aside.join(key))?;
        }
        if garbled.iter().any(|(at, _)| *at == Replica::Main) {
            (self.database.take()).and_then(|database| database.close(&self.folder));
            fs::rename(self.folder.join(database::FILE), aside.join(database::FILE))?;
            fs::write(self.folder.join(database::CHECKSUM_FILE), "")?;
            self.database = Database::open(&self.folder).map_err(|_| Fault::Unwritable)?;
        }
        Ok(())
    }

    fn copy_path(&self, key: &str) -> PathBuf {
        self.folder.join(COPIES).join(key)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.database.is_some()
            && self.folder.exists()
            && let Ok(_lock) = self.lock()
            && let Some(database) = self.database.take()
        {
            database.close(&self.folder);
        }
    }
}
