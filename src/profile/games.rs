//! The results of whole games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::RulesSpec;

pub struct GameResult<'a> {
    pub rules: &'a RulesSpec,
    /// The opponent's name, as Progress shows it.
    pub opponent: &'a str,
    /// Whether the player won, or `None` in a game between friends.
    pub won: Option<bool>,
    /// A hint or an undo was used.
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub played: u32,
    /// The games won, or `None` for games between friends.
    pub won: Option<u32>,
}

impl Score {
    /// Adds the games that took another score from `before` to `after`.
    pub(super) fn add_change(&mut self, before: Self, after: Self) {
        let plus =
            |count: u32, before, after: u32| count.saturating_add(after.saturating_sub(before));
        self.played = plus(self.played, before.played, after.played);
        if let Some(won) = after.won {
            self.won = Some(plus(self.won.unwrap_or(0), before.won.unwrap_or(0), won));
        }
    }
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
    pub fn tally_mut(&mut self, rules: &str, opponent: &str) -> &mut GameTally {
        let opponents = self.0.entry(rules.to_owned()).or_default();
        opponents.entry(opponent.to_owned()).or_default()
    }

    pub fn record(&mut self, result: &GameResult) {
        let tally = self.tally_mut(&result.rules.id, result.opponent);
        let score = if result.helped {
            &mut tally.helped
        } else {
            &mut tally.unaided
        };
        score.played = score.played.saturating_add(1);
        score.won = result
            .won
            .map(|won| score.won.unwrap_or(0).saturating_add(won.into()));
    }
}
