//! What the coach learns from the moves of whole games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Time;
use super::decision::Decision;
use crate::model::drill::{Trap, trap_of_move};
use crate::model::play::{Game, Opponent, Side, Table};
use crate::rules::{Bouton, Position, RulesSpec};

const MOST_GAMES: usize = 20;
/// The most turns kept of one game, so that a marathon does not outweigh all else.
const MOST_TURNS: usize = 15;

/// The latest games that say something of the player, newest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Unchecked")]
pub struct GameSlips {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<PastGame>,
}

/// The games as a file gives them, in any order and number.
#[derive(Deserialize)]
struct Unchecked {
    #[serde(default)]
    games: Vec<PastGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct PastGame {
    /// When it ended, in seconds since 1970.
    at: i64,
    id: u32,
    /// Each position in which the player could keep or lose a win, and the trap of a move that lost it.
    turns: Vec<(Position, Option<Trap>)>,
}

impl From<Unchecked> for GameSlips {
    /// Of two accounts of one game the later stands, as it would outlast the earlier in any join.
    fn from(Unchecked { mut games }: Unchecked) -> Self {
        (games.iter_mut()).for_each(|game| game.turns.truncate(MOST_TURNS));
        games.sort_unstable_by(|a, b| (a.id, Reverse(a)).cmp(&(b.id, Reverse(b))));
        games.dedup_by_key(|game| game.id);
        games.sort_unstable_by(|a, b| b.cmp(a));
        games.truncate(MOST_GAMES);
        Self { games }
    }
}

impl GameSlips {
    /// Takes in a finished game. The same game may come more than once.
    pub(super) fn learn_from(&mut self, game: &Game, now: Time) {
        // With help the moves are not the player's own, and with a friend either side may be theirs.
        let is_own = !game.helped && game.opponent != Opponent::Friend;
        let is_known = self.games.iter().any(|known| known.id == game.id);
        if !is_own || is_known || *game.rules().spec() != RulesSpec::nim() {
            return;
        }
        let judged = |pair: &[Table]| {
            let (from, to) = (pair[0].position(), pair[1].position());
            let trap = trap_of_move(Bouton::Normal, from, to);
            Decision::of_turn(from, trap).map(|_| (from.clone(), trap))
        };
        let first = usize::from(game.mover_of(0) != Side::Player);
        let own_moves = game.line().windows(2).skip(first).step_by(2);
        let turns: Vec<_> = own_moves.filter_map(judged).take(MOST_TURNS).collect();
        if !turns.is_empty() {
            // After a clock that was put back, this is still the latest game.
            let after_last = self.games.first().map(|last| last.at.saturating_add(1));
            let at = now.timestamp().max(after_last.unwrap_or(i64::MIN));
            let id = game.id;
            self.add([PastGame { at, id, turns }]);
        }
    }

    /// Keeps what either holds, whichever way round and however often.
    pub(super) fn join(&mut self, other: &Self) {
        self.add(other.games.iter().cloned());
    }

    fn add(&mut self, more: impl IntoIterator<Item = PastGame>) {
        let mut games = std::mem::take(&mut self.games);
        games.extend(more);
        *self = Unchecked { games }.into();
    }

    /// The player's turns in the games that ended at this time or later, newest game first.
    pub(super) fn decisions(&self, since: Option<Time>) -> impl Iterator<Item = Decision> {
        let counts = move |game: &&PastGame| since.is_none_or(|since| game.at >= since.timestamp());
        let turns = self
            .games
            .iter()
            .filter(counts)
            .flat_map(|game| &game.turns);
        turns.filter_map(|(from, trap)| Decision::of_turn(from, *trap))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    /// Few IDs and times, so that two lists often tell of one game differently.
    fn random(rng: &mut Pcg64) -> GameSlips {
        let count = rng.random_range(0..40);
        let game = |_| PastGame {
            at: rng.random_range(0..30),
            id: rng.random_range(0..50),
            turns: vec![(Position::new(&[rng.random_range(2..5)]), None)],
        };
        let games = (0..count).map(game).collect();
        Unchecked { games }.into()
    }

    fn joined(one: &GameSlips, other: &GameSlips) -> GameSlips {
        let mut both = one.clone();
        both.join(other);
        both
    }

    #[test]
    fn joins_agree_in_any_order_and_however_often() {
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..300 {
            let [a, b, c] = [(); 3].map(|()| random(&mut rng));
            let both = joined(&a, &b);
            assert_eq!(both, joined(&b, &a));
            assert_eq!(both, joined(&both, &a));
            assert_eq!(joined(&both, &c), joined(&a, &joined(&b, &c)));
            assert!((a.games.len()..=MOST_GAMES).contains(&both.games.len()));
        }
    }
}
