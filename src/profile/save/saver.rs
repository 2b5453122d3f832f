//! Loads the profile, and writes whatever has changed in it.

use std::collections::BTreeMap;

use super::reader::Reader;
use super::store::Open;
use super::{Fault, News, Shelf, Store, envelope, parts};
use crate::profile::Profile;
use crate::profile::merge::merge;

pub struct Saver {
    store: Store,
    stored: Stored,
    /// Why the last attempt failed, and the profile that it failed for.
    failure: Option<(Fault, Profile)>,
}

/// What the store held when this window last looked.
#[derive(Default)]
struct Stored {
    profile: Profile,
    texts: BTreeMap<String, String>,
    news: Option<News>,
}

impl Saver {
    /// Never fails: at worst the profile is a new one, and [`Self::fault`] says why.
    pub fn load(store: Store) -> (Self, Profile) {
        let mut saver = Self {
            store,
            stored: Stored::default(),
            failure: None,
        };
        let mut profile = Profile::default();
        saver.refresh(&mut profile);
        saver.stored.news.take_if(|news| *news == News::Joined);
        (saver, profile)
    }

    /// Writes what has changed. If another window has saved meanwhile, `profile` gains its work.
    pub fn save(&mut self, profile: &mut Profile) {
        let last_tried = self.failure.as_ref().map(|(_, tried)| tried);
        if profile != last_tried.unwrap_or(&self.stored.profile) {
            self.sync(profile, self.failure.is_some());
        }
    }

    /// Takes in what other windows have saved, and tries again after a fault.
    pub fn refresh(&mut self, profile: &mut Profile) {
        self.sync(profile, true);
    }

    pub fn fault(&self) -> Option<Fault> {
        self.failure.as_ref().map(|(fault, _)| *fault)
    }

    /// Says once that a damaged save was dealt with, or that another window had answered.
    pub fn take_news(&mut self) -> Option<News> {
        self.stored.news.take()
    }

    fn sync(&mut self, profile: &mut Profile, reread: bool) {
        let outcome = self.stored.sync(&mut self.store.open(), profile, reread);
        self.failure = outcome.err().map(|fault| (fault, profile.clone()));
    }
}

impl Stored {
    fn sync(&mut self, store: &mut Open, profile: &mut Profile, reread: bool) -> Result<(), Fault> {
        let mut changes = parts::changes(Some(&self.profile), profile);
        let mut is_outdated = |key| {
            let known = Ok(self.texts.get(key).cloned());
            Shelf::BOTH
                .into_iter()
                .any(|shelf| store.get(shelf, key) != known)
        };
        if reread || is_outdated(parts::LOG) || changes.iter().any(|(key, _)| is_outdated(key)) {
            self.read(store, profile)?;
            changes = parts::changes(Some(&self.profile), profile);
        }
        self.write(store, changes)?;
        self.profile.clone_from(profile);
        Ok(())
    }

    /// Merges the store into `profile`, and mends it if it is damaged.
    fn read(&mut self, store: &mut Open, profile: &mut Profile) -> Result<(), Fault> {
        let mut reader = Reader::new(store);
        let theirs = parts::read(&mut reader);
        let report = reader.finish();
        let read_nothing = report.fault.is_some() && report.texts.is_empty();
        if read_nothing || report.fault == Some(Fault::Newer) {
            return report.fault.map_or(Ok(()), Err);
        }
        // What this window wrote before a fault cut it short must not be merged in a second time.
        if (report.texts.iter()).any(|(key, text)| self.texts.get(key) != Some(text)) {
            let answers = profile.history().count();
            *profile = merge(&self.profile, profile, theirs.clone());
            if profile.history().count() != answers {
                self.news.get_or_insert(News::Joined);
            }
        }
        self.profile = theirs;
        self.texts = report.texts;
        report.fault.map_or(Ok(()), Err)?;

        store.set_aside(&report.garbled)?;
        if report.news.is_some() || !report.garbled.is_empty() {
            self.news = report.news.or(self.news);
            return self.write(store, parts::changes(None, &self.profile));
        }
        let uncopied = self
            .texts
            .iter()
            .filter(|(key, _)| report.uncopied.contains(key));
        for (key, text) in uncopied {
            store.set(Shelf::Copy, key, text)?;
        }
        Ok(())
    }

    fn write(&mut self, store: &mut Open, changes: Vec<(String, String)>) -> Result<(), Fault> {
        for (key, json) in changes {
            let text = envelope::wrap(&json);
            store.set(Shelf::Main, &key, &text)?;
            self.texts.insert(key.clone(), text.clone());
            store.set(Shelf::Copy, &key, &text)?;
        }
        Ok(())
    }
}
