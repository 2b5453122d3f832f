//! Lets several windows take turns at a file that only one may have open.
//!
//! Opening and closing the database costs several flushes to disk, so a window keeps it until
//! another asks for it, or it has lain unused for a while.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

const LISTEN_EVERY: Duration = Duration::from_millis(100);
const KEEP_UNUSED: Duration = Duration::from_secs(60);
const WAIT_AT_MOST: Duration = Duration::from_secs(3);

pub struct Turn<T> {
    /// Declared first, so that it closes before the lock is released.
    pub held: Option<T>,
    used: Instant,
    _lock: File,
}

pub struct Lease<T> {
    folder: PathBuf,
    turn: Arc<Mutex<Option<Turn<T>>>>,
    /// A shared lock that asks the holder to let go.
    asking: Option<File>,
}

impl<T: Send + 'static> Lease<T> {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            turn: Arc::default(),
            asking: None,
        }
    }

    /// The turn cannot pass on while the guard lives. `WouldBlock` means that the holder is stuck.
    pub fn take(&mut self) -> io::Result<MutexGuard<'_, Option<Turn<T>>>> {
        let mut turn = guard(&self.turn);
        if let Some(turn) = turn.as_mut() {
            turn.used = Instant::now();
        } else {
            fs::create_dir_all(&self.folder)?;
            let lock = wait_for_lock(&self.folder, &mut self.asking)?;
            let waiting = lock_file(&self.folder, "waiting")?;
            let watched = Arc::downgrade(&self.turn);
            thread::Builder::new().spawn(move || let_go_when_asked(&watched, &waiting))?;
            *turn = Some(Turn {
                held: None,
                used: Instant::now(),
                _lock: lock,
            });
        }
        Ok(turn)
    }
}

impl<T> Drop for Lease<T> {
    fn drop(&mut self) {
        *guard(&self.turn) = None;
    }
}

fn guard<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.open(folder.join(name))
}

fn wait_for_lock(folder: &Path, asking: &mut Option<File>) -> io::Result<File> {
    let lock = lock_file(folder, "lock")?;
    // After one vain wait the request stands, and later attempts do not hold up the game.
    let patience = if asking.is_some() {
        Duration::ZERO
    } else {
        WAIT_AT_MOST
    };
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if asking.is_none() {
            let waiting = lock_file(folder, "waiting")?;
            waiting.lock_shared()?;
            *asking = Some(waiting);
        }
        if started.elapsed() >= patience {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        thread::sleep(Duration::from_millis(5));
    }
    *asking = None;
    Ok(lock)
}

fn let_go_when_asked<T>(turn: &Weak<Mutex<Option<Turn<T>>>>, waiting: &File) {
    loop {
        thread::sleep(LISTEN_EVERY);
        let Some(turn) = turn.upgrade() else { return };
        let asked = match waiting.try_lock() {
            Ok(()) => waiting.unlock().is_err(),
            Err(error) => matches!(error, TryLockError::WouldBlock),
        };
        let mut turn = guard(&turn);
        if asked
            || turn
                .as_ref()
                .is_none_or(|turn| turn.used.elapsed() > KEEP_UNUSED)
        {
            *turn = None;
            return;
        }
    }
}
