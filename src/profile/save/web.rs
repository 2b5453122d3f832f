//! The store in a browser: bevy_pkv on localStorage, with each key's copy under a second name.

use std::marker::PhantomData;

use bevy_pkv::{GetError, PkvStore};
use web_sys::Storage;

use super::envelope::checksum;
use super::{Fault, ReadError, Shelf};

pub struct Store;

pub(super) struct Open<'a> {
    /// `None` when storage is blocked. bevy_pkv would panic then, and here that cannot be caught.
    storage: Option<(PkvStore, Storage)>,
    store: PhantomData<&'a Store>,
}

impl Store {
    pub fn usual() -> Self {
        Self
    }

    pub(super) fn open(&mut self) -> Open<'_> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
        Open {
            // bevy_pkv joins these names with a dot, so every key starts `nimsum.`.
            storage: storage.map(|storage| (PkvStore::new("nimsum", ""), storage)),
            store: PhantomData,
        }
    }
}

fn name(shelf: Shelf, key: &str) -> String {
    match shelf {
        Shelf::Main => key.to_owned(),
        Shelf::Copy => format!("copy.{key}"),
    }
}

impl Open<'_> {
    pub fn get(&mut self, shelf: Shelf, key: &str) -> Result<Option<String>, ReadError> {
        match self
            .storage
            .as_ref()
            .map(|(store, _)| store.get(name(shelf, key)))
        {
            Some(Ok(text)) => Ok(Some(text)),
            Some(Err(GetError::NotFound)) => Ok(None),
            Some(Err(GetError::Json(_))) => Err(ReadError::Garbled),
            Some(Err(GetError::GetItem(_))) | None => Err(ReadError::Unavailable(Fault::Blocked)),
        }
    }

    pub fn set(&mut self, shelf: Shelf, key: &str, text: &str) -> Result<(), Fault> {
        let (store, _) = self.storage.as_mut().ok_or(Fault::Blocked)?;
        store
            .set_string(name(shelf, key), text)
            .map_err(|_| Fault::Full)
    }

    /// Copies each garbled value, exactly as it is, to a `damaged` key.
    pub fn set_aside(&mut self, garbled: &[(Shelf, String)]) -> Result<(), Fault> {
        let (_, storage) = self.storage.as_ref().ok_or(Fault::Blocked)?;
        for (shelf, key) in garbled {
            let name = name(*shelf, key);
            let stored = storage.get_item(&format!("nimsum.{name}"));
            if let Some(text) = stored.map_err(|_| Fault::Blocked)? {
                let aside = format!("nimsum.damaged-{}.{name}", checksum(text.as_bytes()));
                storage.set_item(&aside, &text).map_err(|_| Fault::Full)?;
            }
        }
        Ok(())
    }
}
