//! A ruleset's parts, put together.

use std::sync::Arc;

use super::{Presentation, Theory};

/// A game's rules and presentation, with its known result if it has one.
pub struct Definition {
    pub(super) game: Arc<dyn Presentation>,
    pub(super) theory: Option<Arc<dyn Theory>>,
    pub(super) formula_limit: Option<u64>,
    pub(super) largest_offered: u64,
}

/// A game with no known result, which is searched.
pub fn unsolved(game: impl Presentation + 'static) -> Definition {
    Definition::new(Arc::new(game), None)
}

/// A game that carries its own theory.
pub fn solved(game: impl Presentation + Theory + 'static) -> Definition {
    let game = Arc::new(game);
    Definition::new(game.clone(), Some(game))
}

/// A game whose theory is a value of its own, which other games may share.
pub fn solved_by(game: impl Presentation + 'static, theory: impl Theory + 'static) -> Definition {
    Definition::new(Arc::new(game), Some(Arc::new(theory)))
}

impl Definition {
    fn new(game: Arc<dyn Presentation>, theory: Option<Arc<dyn Theory>>) -> Self {
        Self {
            game,
            theory,
            formula_limit: None,
            largest_offered: 9_999_999_999,
        }
    }

    /// Drops the theory unless it holds for the parameters chosen.
    pub(super) fn only_if(mut self, holds: bool) -> Self {
        self.theory.take_if(|_| !holds);
        self
    }

    /// Keeps the set-up and the drill to sizes whose moves can be listed, though the formula goes on.
    pub(super) fn offered_up_to(mut self, largest: u64) -> Self {
        self.largest_offered = largest;
        self
    }

    /// Sets the largest heap that the formula handles, where the number of moves does not limit it.
    pub(super) fn up_to(mut self, largest: u64) -> Self {
        self.formula_limit = Some(largest);
        self
    }
}
