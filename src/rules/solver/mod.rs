//! Who wins, and by which moves, under any rules.
//!
//! Every question comes in two forms. One blocks. The other does about `budget` steps of work
//! (a step looks at one move), and returns `None` if it must be called again. Asking about another
//! position abandons the question but keeps all that was learnt.

mod goal;
mod memo;
pub(super) mod queen_table;
mod search;

use std::iter::Peekable;

use self::goal::Goal;
use self::queen_table::QueenTable;
pub use self::search::{Search, Valuation};
use super::{Method, Moves, Position, Rules, Verdict};

/// The solver for one ruleset. Positions must pass [`Rules::check`], which bounds time and memory.
pub struct Solver {
    rules: Rules,
    method: Option<Method>,
    search: Search<Goal>,
    queen: QueenTable,
    listing: Option<Listing>,
}

/// The winning moves of a position, as far as they have been found.
struct Listing {
    from: Position,
    untried: Peekable<Moves>,
    winning: Vec<Position>,
}

impl Solver {
    /// A budget that takes a few milliseconds, and so fits in a frame.
    pub const SLICE: u64 = 20_000;

    pub fn new(rules: Rules) -> Self {
        Self {
            search: Search::new(rules.clone()),
            method: rules.method(),
            queen: QueenTable::default(),
            rules,
            listing: None,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// All the steps taken so far, for sharing one budget among many questions.
    pub fn steps(&self) -> u64 {
        self.search.steps
    }

    /// Who wins. The Grundy value comes only if it costs nothing more.
    pub fn advance(&mut self, position: &Position, budget: u64) -> Option<Verdict> {
        let deadline = self.steps().saturating_add(budget);
        self.run(position, Goal::Outcome, deadline)
    }

    /// Who wins, with the Grundy value whenever [`Rules::has_grundy`].
    pub fn advance_grundy(&mut self, position: &Position, budget: u64) -> Option<Verdict> {
        let goal = if self.rules.has_grundy(position) {
            Goal::Grundy
        } else {
            Goal::Outcome
        };
        let deadline = self.steps().saturating_add(budget);
        self.run(position, goal, deadline)
    }

    /// Every position that a winning move leads to, sorted.
    pub fn advance_winning(&mut self, from: &Position, budget: u64) -> Option<Vec<Position>> {
        let deadline = self.steps().saturating_add(budget);
        let resumed = self.listing.take().filter(|listing| listing.from == *from);
        let mut listing = resumed.unwrap_or_else(|| self.begin_listing(from));
        while let Some(to) = listing.untried.peek() {
            let verdict = (self.steps() <= deadline).then(|| self.run(to, Goal::Outcome, deadline));
            let Some(verdict) = verdict.flatten() else {
                self.listing = Some(listing);
                return None;
            };
            let lost = listing.untried.next().filter(|_| !verdict.wins);
            listing.winning.extend(lost);
        }
        listing.winning.sort_unstable();
        listing.winning.dedup();
        Some(listing.winning)
    }

    /// Tries the formula, then the ruleset's own method, then a plain search.
    fn run(&mut self, position: &Position, goal: Goal, deadline: u64) -> Option<Verdict> {
        self.search.steps += 1 + self.rules.formula_steps(position);
        if let Some(verdict) = goal.by_formula(&self.rules, position) {
            return Some(verdict);
        }
        let worth = match (self.method, &**position) {
            (Some(Method::Wythoff), &[x, y]) => self.queen_value(x, y, deadline),
            (Some(Method::Sum), _) => self.search.run(position, Goal::Sum, deadline),
            _ => self.search.run(position, goal, deadline),
        };
        Some(goal::verdict(&self.rules, worth?))
    }

    fn queen_value(&mut self, x: u64, y: u64, deadline: u64) -> Option<u32> {
        while self.queen.get(x, y).is_none() {
            self.search.steps += self.queen.grow();
            if self.steps() > deadline {
                break;
            }
        }
        self.queen.get(x, y)
    }

    fn begin_listing(&self, from: &Position) -> Listing {
        let untried: Moves = match self.rules.theory().and_then(|it| it.candidates(from)) {
            Some(mut candidates) => {
                candidates.retain(|to| self.rules.is_move(from, to));
                Box::new(candidates.into_iter())
            }
            None => self.rules.moves(from),
        };
        Listing {
            from: from.clone(),
            untried: untried.peekable(),
            winning: Vec::new(),
        }
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.advance(position, u64::MAX)
            .is_some_and(|verdict| verdict.wins)
    }

    /// The blocking form of [`Self::advance_grundy`].
    pub fn solve(&mut self, position: &Position) -> Verdict {
        loop {
            if let Some(verdict) = self.advance_grundy(position, u64::MAX) {
                return verdict;
            }
        }
    }

    pub fn winning_moves(&mut self, from: &Position) -> Vec<Position> {
        self.advance_winning(from, u64::MAX).unwrap_or_default()
    }
}
