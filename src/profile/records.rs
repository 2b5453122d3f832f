//! Personal bests, and the offers that are made only once.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {}

impl Records {
    /// Keeps the best of both, whichever way round and however often.
    pub fn join(&mut self, _other: &Self) {}
}
