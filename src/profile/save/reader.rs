//! Reads each key from whichever shelf has it whole, and notes what was wrong.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::envelope::{self, Contents};
use super::store::Open;
use super::{Fault, News, ReadError, Shelf};

#[derive(Default)]
pub struct Report {
    /// The checksummed text that each key was read from.
    pub texts: BTreeMap<String, String>,
    /// What must be set aside before anything is written.
    pub garbled: Vec<(Shelf, String)>,
    /// Keys whose copy is missing or behind, as after a kill between the two writes.
    pub uncopied: Vec<String>,
    pub news: Option<News>,
    pub fault: Option<Fault>,
}

pub struct Reader<'a, 'store> {
    store: &'a mut Open<'store>,
    report: Report,
    main_is_behind: bool,
}

impl<'a, 'store> Reader<'a, 'store> {
    pub fn new(store: &'a mut Open<'store>) -> Self {
        Self {
            store,
            report: Report::default(),
            main_is_behind: false,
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

    /// Counts the main shelf as garbled if its value lags the copy's, which is written after it.
    /// That is the only sign when redb, after a kill, drops a last write that was damaged.
    pub fn compare_shelves<T: DeserializeOwned>(&mut self, key: &str, lags: fn(&T, &T) -> bool) {
        let parse = |text: String| match envelope::unwrap(&text) {
            Contents::Json(json) => serde_json::from_str(json).ok(),
            Contents::Newer | Contents::Garbled => None,
        };
        let mut value = |shelf| parse(self.store.get(shelf, key).ok()??);
        if let Some(copy) = value(Shelf::Copy) {
            self.main_is_behind = value(Shelf::Main).is_some_and(|main| lags(&main, &copy));
        }
    }

    pub fn finish(mut self) -> Report {
        if self.report.texts.is_empty() && !self.report.garbled.is_empty() {
            self.report_loss();
        }
        self.report
    }

    pub fn report_loss(&mut self) {
        self.report.news = Some(News::PartlyLost);
    }

    fn read(&mut self, key: &str, parse: &mut dyn FnMut(&str) -> bool) {
        let garbled_before = self.report.garbled.len();
        let [copy, main] = Shelf::BOTH.map(|shelf| self.text(shelf, key));
        if main.is_some() && main != copy {
            self.report.uncopied.push(key.to_owned());
        }
        for (shelf, text) in [(Shelf::Main, main), (Shelf::Copy, copy)] {
            let Some(text) = text else { continue };
            if !matches!(envelope::unwrap(&text), Contents::Json(json) if parse(json)) {
                self.report.garbled.push((shelf, key.to_owned()));
                continue;
            }
            if shelf == Shelf::Copy && self.report.fault.is_none() {
                self.report.news.get_or_insert(News::Restored);
            }
            self.report.texts.insert(key.to_owned(), text);
            return;
        }
        let mut garbled = self.report.garbled.iter().skip(garbled_before);
        // When the whole main store is unreadable, a key with no copy was simply never written.
        if garbled.any(|(shelf, _)| *shelf == Shelf::Copy) {
            self.report_loss();
        }
    }

    /// The key's text on one shelf, if its checksum and version are good.
    fn text(&mut self, shelf: Shelf, key: &str) -> Option<String> {
        if self.report.fault == Some(Fault::Newer) {
            return None;
        }
        let stored = match shelf {
            Shelf::Main if self.main_is_behind => Err(ReadError::Garbled),
            _ => self.store.get(shelf, key),
        };
        match stored {
            Ok(None) => {}
            Ok(Some(text)) => match envelope::unwrap(&text) {
                Contents::Json(_) => return Some(text),
                Contents::Newer => self.report.fault = Some(Fault::Newer),
                Contents::Garbled => self.report.garbled.push((shelf, key.to_owned())),
            },
            Err(ReadError::Garbled) => self.report.garbled.push((shelf, key.to_owned())),
            Err(ReadError::Unavailable(fault)) => self.report.fault = Some(fault),
        }
        None
    }
}
