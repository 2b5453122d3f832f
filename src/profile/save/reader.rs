//! Reads each key from whichever replica has it whole, and notes what needs mending.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;

use super::{Fault, News, ReadError, Replica, Store};

pub struct Reader<'a> {
    store: &'a mut Store,
    pub fault: Option<Fault>,
    /// The JSON that each key was read from.
    pub values: BTreeMap<String, String>,
    /// What must be set aside before anything is written.
    pub garbled: BTreeSet<(Replica, String)>,
    /// Keys whose replicas differ, as after a kill between the two writes.
    pub uneven: Vec<String>,
    pub lost_something: bool,
}

impl<'a> Reader<'a> {
    /// `fault` is why the store could not be locked. Only the copy is read then.
    pub fn new(store: &'a mut Store, fault: Option<Fault>) -> Self {
        Self {
            store,
            fault,
            values: BTreeMap::new(),
            garbled: BTreeSet::new(),
            uneven: Vec::new(),
            lost_something: false,
        }
    }

    pub fn get<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let mut value = None;
        self.read(key, &mut |json| {
            value = serde_json::from_str(json).ok();
            value.is_some()
        });
        value
    }

    pub fn keys(&self) -> Vec<String> {
        self.store.keys()
    }

    /// Whether this key has a copy that could not be read.
    pub fn found_garbled(&self, key: &str) -> bool {
        self.garbled.contains(&(Replica::Copy, key.to_owned()))
    }

    /// What to tell the player about the damage found, if any matters.
    pub fn news(&self) -> Option<News> {
        let main_is_garbled = self.garbled.iter().any(|(at, _)| *at == Replica::Main);
        if self.lost_something || (main_is_garbled && self.values.is_empty()) {
            return Some(News::PartlyLost);
        }
        main_is_garbled.then_some(News::Restored)
    }

    /// Reads a key. It is not generic, so that the web download holds it once.
    fn read(&mut self, key: &str, parse: &mut dyn FnMut(&str) -> bool) {
        let (copy, main) = (self.json(Replica::Copy, key), self.json(Replica::Main, key));
        if copy != main {
            self.uneven.push(key.to_owned());
        }
        for (replica, json) in [(Replica::Copy, copy), (Replica::Main, main)] {
            let Some(json) = json else { continue };
            if parse(&json) {
                self.values.insert(key.to_owned(), json);
                return;
            }
            self.garbled.insert((replica, key.to_owned()));
        }
        // A key with no copy at all was never written, even if the main store is unreadable.
        self.lost_something |= self.found_garbled(key);
    }

    fn json(&mut self, replica: Replica, key: &str) -> Option<String> {
        // Opening the database writes to it, so the copy must first show that this is safe.
        if self.fault == Some(Fault::Newer) || (self.fault.is_some() && replica == Replica::Main) {
            return None;
        }
        match self.store.get(replica, key) {
            Ok(json) => return json,
            Err(ReadError::Garbled) => _ = self.garbled.insert((replica, key.to_owned())),
            Err(ReadError::Unavailable(fault)) => self.fault = Some(fault),
        }
        None
    }
}
