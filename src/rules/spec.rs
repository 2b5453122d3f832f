//! Rules by name, as they are saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A ruleset's ID and parameters: the form in which rules are saved and passed between screens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RulesSpec {
    pub id: String,
    /// The parameters that differ from their defaults.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub set: BTreeMap<String, String>,
}

impl RulesSpec {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            set: BTreeMap::new(),
        }
    }

    pub fn nim() -> Self {
        Self::new("nim")
    }

    pub fn misere_nim() -> Self {
        Self::new("misere-nim")
    }

    /// Whether these are the rules of the home screen, which the course teaches and the coach watches.
    pub fn is_home(&self) -> bool {
        *self == Self::nim()
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set.insert(name.to_owned(), value.to_string());
        self
    }

    /// What saved levels are filed under: `nim`, `subtraction;takes=2,5`.
    pub fn key(&self) -> String {
        let settings = self.set.iter();
        settings.fold(self.id.clone(), |key, (name, value)| {
            format!("{key};{name}={value}")
        })
    }

    /// The inverse of [`Self::key`].
    pub fn from_key(key: &str) -> Self {
        let (id, settings) = key.split_once(';').unwrap_or((key, ""));
        let settings = settings
            .split(';')
            .filter_map(|setting| setting.split_once('='));
        settings.fold(Self::new(id), |spec, (name, value)| spec.with(name, value))
    }
}
