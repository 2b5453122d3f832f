//! An unfinished game, and the player's choices, as they are saved.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent, Side, Table};
use crate::rules::{Position, Rules, RulesSpec};

/// A longer game is saved from this many moves back, so that saving a move stays cheap.
const MOST_MOVES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlay {
    pub opponent: Opponent,
    /// The switches of the unfinished game.
    live_sum: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    marks: bool,
    /// Show a queen on a board, where the rules have one.
    pub board: bool,
    game: Option<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    rules: RulesSpec,
    opponent: Opponent,
    first: Side,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    /// How many of the moves stand. The rest were undone.
    made: u32,
    helped: bool,
    counted: bool,
}

impl SavedPlay {
    /// Keeps the game if it is unfinished, and otherwise forgets it.
    pub fn keep(&mut self, game: &Game) {
        let skipped = game.moves_made().saturating_sub(MOST_MOVES);
        let undone = game.undone().iter().take(MOST_MOVES);
        let tables = game.line()[skipped..].iter().chain(undone);
        (self.live_sum, self.marks) = (game.live_sum, game.marks);
        self.game = (!game.is_over()).then(|| SavedGame {
            id: Some(game.id),
            rules: game.rules().spec().clone(),
            opponent: game.opponent,
            first: game.mover_of(skipped),
            positions: tables.map(|table| table.position().clone()).collect(),
            made: (game.moves_made() - skipped) as u32,
            helped: game.helped,
            counted: game.counted,
        });
    }

    /// The saved game, replayed under its rules. `None` if there is none, or it could not have happened.
    pub fn unfinished(&self) -> Option<Game> {
        let saved = self.game.as_ref()?;
        let rules = Rules::new(&saved.rules).ok()?;
        let (start, moves) = saved.positions.split_first()?;
        rules.check(start).and(rules.fits_table(start)).ok()?;
        if moves.len() > 2 * MOST_MOVES {
            return None;
        }
        let (id, start) = (saved.id.unwrap_or(0), Table::new(&rules, start));
        let mut game = Game::new(id, start, saved.opponent, saved.first);
        for to in moves {
            rules.check(to).ok()?;
            if !rules.is_turn(game.table().position(), to) {
                return None;
            }
            game.play(game.table().after(to));
        }
        game.rewind_to(saved.made as usize);
        (game.helped, game.counted) = (saved.helped, saved.counted);
        (game.live_sum, game.marks) = (self.live_sum, self.marks);
        (!game.is_over()).then_some(game)
    }
}
