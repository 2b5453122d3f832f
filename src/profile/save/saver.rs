//! Loads the players, and writes whatever has changed in them.

use std::collections::BTreeMap;

use super::parts::{self, ROOT, Writes};
use super::reader::Reader;
use super::{Fault, News, Replica, Store};
use crate::profile::Roster;

pub struct Saver {
    store: Store,
    /// What the store held when this window last used it.
    saved: Roster,
    /// The same, as the JSON of each key.
    values: BTreeMap<String, String>,
    news: Option<News>,
    /// Why the last attempt failed, and the roster that it failed for.
    failure: Option<(Fault, Roster)>,
}

impl Saver {
    /// Loads the roster. At worst it is a new one, and [`Self::fault`] says why.
    pub fn load(store: Store) -> (Self, Roster) {
        let mut saver = Self {
            store,
            saved: Roster::default(),
            values: BTreeMap::new(),
            news: None,
            failure: None,
        };
        let mut roster = Roster::default();
        saver.refresh(&mut roster);
        saver.news.take_if(|news| *news == News::Joined);
        (saver, roster)
    }

    /// Writes what has changed. If another window has saved meanwhile, `roster` gains its work.
    pub fn save(&mut self, roster: &mut Roster) {
        let last_tried = self.failure.as_ref().map(|(_, tried)| tried);
        if roster != last_tried.unwrap_or(&self.saved) {
            let outcome = self.sync(roster, self.failure.is_some());
            self.failure = outcome.err().map(|fault| (fault, roster.clone()));
        }
    }

    /// Takes in what other windows have saved, and tries again after a fault.
    pub fn refresh(&mut self, roster: &mut Roster) {
        let outcome = self.sync(roster, true);
        self.failure = outcome.err().map(|fault| (fault, roster.clone()));
    }

    pub fn fault(&self) -> Option<Fault> {
        self.failure.as_ref().map(|(fault, _)| *fault)
    }

    /// Says once that a damaged save was dealt with, or that another window had answered.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    fn sync(&mut self, roster: &mut Roster, reread: bool) -> Result<(), Fault> {
        let lock = self.store.lock();
        let mut writes = self.changes(roster);
        if reread || lock.is_err() || self.is_outdated(&writes) {
            self.read(roster, lock.as_ref().err().copied())?;
            writes = self.changes(roster);
        }
        // Half of a profile that did not fit would take the room that the rest need.
        (self.write(Replica::Copy, &writes)).inspect_err(|_| self.remove_left_overs())?;
        // Other windows can now see the changes, even if the rest fails.
        self.saved.clone_from(roster);
        self.write_main(&writes)
    }

    fn changes(&self, roster: &Roster) -> Writes {
        parts::changes(Some(&self.saved), roster, self.values.contains_key(ROOT))
    }

    /// Whether the root, or a key about to be written, is not as this window left it.
    fn is_outdated(&mut self, writes: &Writes) -> bool {
        [ROOT].into_iter().chain(writes.keys()).any(|key| {
            let known = Ok(self.values.get(key).cloned());
            self.store.get(Replica::Copy, key) != known
                || self.store.get(Replica::Main, key) != known
        })
    }

    /// Merges the store into `roster`, and mends the store.
    fn read(&mut self, roster: &mut Roster, fault: Option<Fault>) -> Result<(), Fault> {
        let mut reader = Reader::new(&mut self.store, fault);
        let (theirs, needs_rewriting) = parts::read(&mut reader);
        // A read with a fault may be partial, so it serves only a window that has nothing better.
        if let Some(fault) = reader.fault
            && (fault == Fault::Newer || !self.values.is_empty())
        {
            return Err(fault);
        }
        // What this window wrote before a fault cut it short must not be merged in a second time.
        if (reader.values.iter()).any(|(key, json)| self.values.get(key) != Some(json)) {
            let before = (roster.present().id(), roster.history().count());
            roster.merge(&self.saved, &theirs);
            if roster.present().id() == before.0 && roster.history().count() != before.1 {
                self.news.get_or_insert(News::Joined);
            }
        }
        let (news, garbled, uneven) = (reader.news(), reader.garbled, reader.uneven);
        (self.saved, self.values) = (theirs, reader.values);
        reader.fault.map_or(Ok(()), Err)?;
        let rewrites_all = needs_rewriting || news.is_some();
        if !rewrites_all && uneven.is_empty() {
            return Ok(());
        }

        if !garbled.is_empty() {
            self.store.set_aside(&Vec::from_iter(garbled))?;
        }
        self.news = news.or(self.news);
        let mut repairs = parts::changes(None, &self.saved, false);
        (repairs.0).retain(|(key, _)| rewrites_all || uneven.contains(key));
        self.write(Replica::Copy, &repairs)?;
        self.write_main(&repairs)
    }

    fn write(&mut self, replica: Replica, writes: &Writes) -> Result<(), Fault> {
        for (key, json) in &writes.0 {
            self.store.set(replica, key, json)?;
            self.values.insert(key.clone(), json.clone());
        }
        Ok(())
    }

    /// Finishes a save. Once both replicas have a new root, nothing can need what it has dropped.
    fn write_main(&mut self, writes: &Writes) -> Result<(), Fault> {
        self.write(Replica::Main, writes)?;
        if writes.keys().any(|key| key == ROOT) {
            self.remove_left_overs();
        }
        Ok(())
    }

    fn remove_left_overs(&mut self) {
        for key in self.store.keys() {
            if parts::is_left_over(&key, &self.saved) {
                self.store.remove(&key);
                self.values.remove(&key);
            }
        }
    }
}
