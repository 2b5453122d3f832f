//! What the coach learns from the moves of whole games.

use serde::{Deserialize, Serialize};

use super::Time;
use crate::model::play::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSlips {}

impl GameSlips {
    /// Takes in a finished game. The same game may come more than once.
    pub(super) fn learn_from(&mut self, _game: &Game, _now: Time) {}

    /// Keeps what either holds, whichever way round and however often.
    pub(super) fn join(&mut self, _other: &Self) {}
}
