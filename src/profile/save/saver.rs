//! Loads the profile, and writes whatever has changed in it.

use std::collections::BTreeMap;

use super::parts::{self, Writes};
use super::reader::Reader;
use super::{Fault, News, Replica, Store};
use crate::profile::Profile;
use crate::profile::merge::merge;

pub struct Saver {
    store: Store,
    /// What the store held when this window last used it.
    saved: Profile,
    /// The same, as the JSON of each key.
    values: BTreeMap<String, String>,
    news: Option<News>,
    /// Why the last attempt failed, and the profile that it failed for.
    failure: Option<(Fault, Profile)>,
}

impl Saver {
    /// Loads the profile. At worst it is a new one, and [`Self::fault`] says why.
    pub fn load(store: Store) -> (Self, Profile) {
        let mut saver = Self {
            store,
            saved: Profile::default(),
            values: BTreeMap::new(),
            news: None,
            failure: None,
        };
        let mut profile = Profile::default();
        saver.refresh(&mut profile);
        saver.news.take_if(|news| *news == News::Joined);
        (saver, profile)
    }

    /// Writes what has changed. If another window has saved meanwhile, `profile` gains its work.
    pub fn save(&mut self, profile: &mut Profile) {
        let last_tried = self.failure.as_ref().map(|(_, tried)| tried);
        if profile != last_tried.unwrap_or(&self.saved) {
            let outcome = self.sync(profile, self.failure.is_some());
            self.failure = outcome.err().map(|fault| (fault, profile.clone()));
        }
    }

    /// Takes in what other windows have saved, and tries again after a fault.
    pub fn refresh(&mut self, profile: &mut Profile) {
        let outcome = self.sync(profile, true);
        self.failure = outcome.err().map(|fault| (fault, profile.clone()));
    }

    pub fn fault(&self) -> Option<Fault> {
        self.failure.as_ref().map(|(fault, _)| *fault)
    }

    /// Says once that a damaged save was dealt with, or that another window had answered.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    fn sync(&mut self, profile: &mut Profile, reread: bool) -> Result<(), Fault> {
        let lock = self.store.lock();
        let mut writes = parts::changes(Some(&self.saved), profile);
        if reread || lock.is_err() || self.is_outdated(&writes) {
            self.read(profile, lock.as_ref().err().copied())?;
            writes = parts::changes(Some(&self.saved), profile);
        }
        self.write(Replica::Copy, &writes)?;
        // Other windows can now see the changes, even if the rest fails.
        self.saved.clone_from(profile);
        self.write(Replica::Main, &writes)
    }

    /// Whether the log, or a key about to be written, is not as this window left it.
    fn is_outdated(&mut self, writes: &Writes) -> bool {
        let keys = writes.0.iter().map(|(key, _)| key.as_str());
        [parts::LOG].into_iter().chain(keys).any(|key| {
            let known = Ok(self.values.get(key).cloned());
            self.store.get(Replica::Copy, key) != known
                || self.store.get(Replica::Main, key) != known
        })
    }

    /// Merges the store into `profile`, and mends the store.
    fn read(&mut self, profile: &mut Profile, fault: Option<Fault>) -> Result<(), Fault> {
        let mut reader = Reader::new(&mut self.store, fault);
        let theirs = parts::read(&mut reader);
        // A read with a fault may be partial, so it serves only a window that has nothing better.
        if let Some(fault) = reader.fault
            && (fault == Fault::Newer || !self.values.is_empty())
        {
            return Err(fault);
        }
        // What this window wrote before a fault cut it short must not be merged in a second time.
        if (reader.values.iter()).any(|(key, json)| self.values.get(key) != Some(json)) {
            let answers = profile.history().count();
            *profile = merge(&self.saved, profile, theirs.clone());
            if profile.history().count() != answers {
                self.news.get_or_insert(News::Joined);
            }
        }
        let (news, garbled, uneven) = (reader.news(), reader.garbled, reader.uneven);
        (self.saved, self.values) = (theirs, reader.values);
        reader.fault.map_or(Ok(()), Err)?;
        if news.is_none() && uneven.is_empty() {
            return Ok(());
        }

        if !garbled.is_empty() {
            self.store.set_aside(&garbled)?;
        }
        self.news = news.or(self.news);
        let mut repairs = parts::changes(None, &self.saved);
        (repairs.0).retain(|(key, _)| news.is_some() || uneven.contains(key));
        self.write(Replica::Copy, &repairs)?;
        self.write(Replica::Main, &repairs)
    }

    fn write(&mut self, replica: Replica, writes: &Writes) -> Result<(), Fault> {
        for (key, json) in &writes.0 {
            self.store.set(replica, key, json)?;
            self.values.insert(key.clone(), json.clone());
        }
        Ok(())
    }
}
