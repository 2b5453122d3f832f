//! The results of whole games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::shared::Shared;
use crate::model::play::{Game, Opponent, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: u32,
    /// The ruleset's ID.
    pub rules: String,
    /// The opponent's name, as Progress shows it.
    pub opponent: String,
    /// Whether the player won, or `None` in a game between friends.
    pub won: Option<bool>,
    /// A hint or an undo was used.
    pub helped: bool,
}

impl GameResult {
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id,
            rules: game.rules().spec().id.clone(),
            opponent: game.opponent.name().to_owned(),
            won: (game.opponent != Opponent::Friend).then(|| game.winner() == Some(Side::Player)),
            helped: game.helped,
        }
    }

    /// A loss that is taken back and won counts as a win with help. Any other first ending stands.
    pub(super) fn overturns(&self, earlier: &Self) -> bool {
        earlier.won == Some(false) && self.won == Some(true) && self.helped
    }
}

/// How each game was counted, so that it counts once if it ends again or comes in an import.
/// The games of version 1 are in the tallies only.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Results(pub Shared<Vec<GameResult>>);

impl Results {
    pub fn keep(&mut self, result: &GameResult) {
        match self.0.iter_mut().find(|other| other.id == result.id) {
            Some(earlier) => earlier.clone_from(result),
            None => self.0.push(result.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub played: u32,
    /// The games won, or `None` for games between friends.
    pub won: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTally {
    pub unaided: Score,
    /// Games with a hint or an undo.
    pub helped: Score,
}

/// The results by ruleset ID, then by opponent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Games(pub BTreeMap<String, BTreeMap<String, GameTally>>);

impl Games {
    pub fn add(&mut self, result: &GameResult) {
        self.count(result, 1);
    }

    pub fn remove(&mut self, result: &GameResult) {
        self.count(result, -1);
    }

    fn count(&mut self, result: &GameResult, times: i32) {
        let opponents = self.0.entry(result.rules.clone()).or_default();
        let tally = opponents.entry(result.opponent.clone()).or_default();
        let score = if result.helped {
            &mut tally.helped
        } else {
            &mut tally.unaided
        };
        score.played = score.played.saturating_add_signed(times);
        let wins = score.won.unwrap_or(0);
        score.won = (result.won).map(|won| wins.saturating_add_signed(times * i32::from(won)));
    }
}
