//! The store in a browser: bevy_pkv on localStorage, with each key's copy under a second name.

use bevy_pkv::{GetError, PkvStore};
use web_sys::Storage;

use super::{Fault, ReadError, Replica, envelope, slot};

pub struct Store(PkvStore);

impl Store {
    pub fn usual() -> Self {
        // bevy_pkv joins these names with a dot, so every key starts `nimsum.`.
        Self(PkvStore::new("nimsum", ""))
    }

    /// Checks that there is storage. A browser has no lock that can be taken within a frame.
    pub(super) fn lock(&mut self) -> Result<Storage, Fault> {
        storage()
    }

    pub(super) fn get(&self, replica: Replica, key: &str) -> Result<Option<String>, ReadError> {
        storage().map_err(ReadError::Unavailable)?;
        match self.0.get::<String>(name(replica, key)) {
            Ok(text) => envelope::unwrap(&text).map(Some),
            Err(GetError::NotFound) => Ok(None),
            Err(GetError::Json(_)) => Err(ReadError::Garbled),
            Err(GetError::GetItem(_)) => Err(ReadError::Unavailable(Fault::Blocked)),
        }
    }

    pub(super) fn set(&mut self, replica: Replica, key: &str, json: &str) -> Result<(), Fault> {
        let written = self.0.set_string(name(replica, key), &envelope::wrap(json));
        written.map_err(|_| Fault::Full)
    }

    /// The keys that have a copy.
    pub(super) fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else {
            return Vec::new();
        };
        let names = (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?);
        let key = |name: String| Some(name.strip_prefix("nimsum.copy.")?.to_owned());
        names.filter_map(key).collect()
    }

    /// Removes a key that [`Self::keys`] has listed.
    pub(super) fn remove(&mut self, key: &str) {
        for replica in [Replica::Main, Replica::Copy] {
            _ = self.0.remove(name(replica, key));
        }
    }

    /// Copies each garbled value, exactly as it is, to a `damaged` key.
    pub(super) fn set_aside(&mut self, garbled: &[(Replica, String)]) -> Result<(), Fault> {
        let storage = storage()?;
        for (replica, key) in garbled {
            let name = name(*replica, key);
            let stored = storage.get_item(&format!("nimsum.{name}"));
            if let Some(text) = stored.map_err(|_| Fault::Blocked)? {
                let checksum = envelope::checksum(text.as_bytes());
                let aside = format!("nimsum.damaged-{checksum}.{name}");
                storage.set_item(&aside, &text).map_err(|_| Fault::Full)?;
            }
        }
        Ok(())
    }
}

/// localStorage, unless it is blocked. bevy_pkv would panic then, so ask this first.
fn storage() -> Result<Storage, Fault> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(Fault::Blocked)
}

fn name(replica: Replica, key: &str) -> String {
    match replica {
        // Blocks of answers are most of a save, and room is short, so one value serves as both.
        Replica::Main if !key.contains(slot::BLOCKS) => key.to_owned(),
        _ => format!("copy.{key}"),
    }
}
