//! Who wins, and by which moves, under any rules.
//!
//! Every question comes in two forms. One blocks. The other does about `budget` steps of work
//! (a step looks at one move), and returns `None` if it must be called again. Asking about another
//! position abandons the question but keeps all that was learnt.

mod goal;
mod grading;
mod memo;
pub(super) mod queen_table;
mod search;
mod sequence;

use std::iter::Peekable;

use self::goal::Goal;
use self::grading::Grader;
use self::queen_table::QueenTable;
pub use self::search::{Search, Valuation};
pub use self::sequence::Sequence;
use super::{
    Cost, Method, Moves, Period, Position, Prospect, Rules, TakeAndBreak, Verdict, nim_sum,
    unpacked, with_part,
};

/// The solver for one ruleset. Positions must pass [`Rules::check`], which bounds time and memory.
pub struct Solver {
    rules: Rules,
    method: Option<Method>,
    search: Search<Goal>,
    queen: QueenTable,
    sequence: Option<Sequence>,
    grader: Option<Grader>,
    /// In a sum, the solver of each game.
    games: Vec<Solver>,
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
            sequence: None,
            grader: Grader::of(&rules),
            games: rules.games().iter().cloned().map(Self::new).collect(),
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

    /// Who wins, with the Grundy value whenever [`Rules::has_grundy`]. Past that limit, it is as
    /// [`Self::advance`].
    pub fn advance_grundy(&mut self, position: &Position, budget: u64) -> Option<Verdict> {
        let goal = if self.rules.has_grundy(position) {
            Goal::Grundy
        } else {
            Goal::Outcome
        };
        let deadline = self.steps().saturating_add(budget);
        self.run(position, goal, deadline)
    }

    /// The Grundy value of each of the position's [`Rules::parts`], all of which must have one.
    pub fn advance_parts(&mut self, position: &Position, budget: u64) -> Option<Vec<u64>> {
        let deadline = self.steps().saturating_add(budget);
        if self.rules.is_sum() {
            return self.game_values(position, deadline);
        }
        let parts = self.rules.parts(position).into_iter();
        parts
            .map(|part| self.run(&part.position, Goal::Grundy, deadline)?.grundy)
            .collect()
    }

    /// What best play brings the mover, or what the move to `to` does, where the rules
    /// [are graded](Rules::is_graded).
    pub fn advance_prospect(
        &mut self,
        from: &Position,
        to: Option<&Position>,
        budget: u64,
    ) -> Option<Prospect> {
        self.prospect(from, to, self.steps().saturating_add(budget))
    }

    /// Whether a move is none of the [winning](Self::advance_winning) ones.
    pub fn advance_falls_short(
        &mut self,
        from: &Position,
        to: &Position,
        budget: u64,
    ) -> Option<bool> {
        self.falls_short(from, to, self.steps().saturating_add(budget))
    }

    /// What a move gives up. In a position that is lost and has no score, that is nothing.
    pub fn advance_cost(&mut self, from: &Position, to: &Position, budget: u64) -> Option<Cost> {
        self.cost(from, to, self.steps().saturating_add(budget))
    }

    fn prospect(
        &mut self,
        from: &Position,
        to: Option<&Position>,
        deadline: u64,
    ) -> Option<Prospect> {
        self.search.steps += 1;
        (self.grader.as_mut()?).run(from, to, &mut self.search.steps, deadline)
    }

    fn cost(&mut self, from: &Position, to: &Position, deadline: u64) -> Option<Cost> {
        if self.grader.is_some() {
            let best = self.prospect(from, None, deadline)?;
            return Some(self.prospect(from, Some(to), deadline)?.short_of(best));
        }
        let mut wins = |position| Some(self.run(position, Goal::Outcome, deadline)?.wins);
        Some(if wins(from)? && wins(to)? {
            Cost::Win
        } else {
            Cost::Nothing
        })
    }

    fn falls_short(&mut self, from: &Position, to: &Position, deadline: u64) -> Option<bool> {
        match self.grader {
            Some(_) => Some(self.cost(from, to, deadline)? != Cost::Nothing),
            None => Some(self.run(to, Goal::Outcome, deadline)?.wins),
        }
    }

    /// How single heaps repeat, if that is known or has been proved along the way.
    pub fn period(&self) -> Option<Period> {
        (self.sequence.as_ref().and_then(Sequence::period))
            .or_else(|| self.rules.theory()?.period())
    }

    /// Every position that a winning move leads to, sorted. In a graded game, those are the best moves.
    pub fn advance_winning(&mut self, from: &Position, budget: u64) -> Option<Vec<Position>> {
        let deadline = self.steps().saturating_add(budget);
        let resumed = self.listing.take().filter(|listing| listing.from == *from);
        let mut listing = resumed.or_else(|| self.begin_listing(from, deadline))?;
        while let Some(to) = listing.untried.peek() {
            let is_short = (self.steps() <= deadline).then(|| self.falls_short(from, to, deadline));
            let Some(is_short) = is_short.flatten() else {
                self.listing = Some(listing);
                return None;
            };
            let lost = listing.untried.next().filter(|_| !is_short);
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
        if self.grader.is_some() {
            return Some(Verdict::lost_if(
                !self.prospect(position, None, deadline)?.wins(),
            ));
        }
        if self.rules.is_sum() {
            let values = self.game_values(position, deadline)?;
            return Some(Verdict::of_grundy(nim_sum(&values)));
        }
        let worth = match (self.method, &**position) {
            (Some(Method::TakeAndBreak(game)), heaps) => self.bag_value(game, heaps, deadline),
            (Some(Method::Wythoff), &[x, y]) => self.queen_value(x, y, deadline),
            (Some(Method::Sum | Method::Pairs), _) => {
                self.search.run(position, Goal::Sum, deadline)
            }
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

    fn bag_value(&mut self, game: TakeAndBreak, heaps: &[u64], deadline: u64) -> Option<u32> {
        let sequence = self.sequence.get_or_insert_with(|| Sequence::new(game));
        heaps.iter().try_fold(0, |sum, &heap| {
            while sequence.get(heap).is_none() {
                self.search.steps += sequence.grow();
                if self.search.steps > deadline {
                    break;
                }
            }
            Some(sum ^ sequence.get(heap)?)
        })
    }

    /// The Grundy value of each game in a sum.
    fn game_values(&mut self, position: &Position, deadline: u64) -> Option<Vec<u64>> {
        let steps = &mut self.search.steps;
        let value = |(game, part): (&mut Self, &[u64])| {
            let (before, budget) = (game.steps(), deadline.saturating_sub(*steps));
            let verdict = game.run(
                &Position::new(part),
                Goal::Grundy,
                before.saturating_add(budget),
            );
            *steps += game.steps() - before;
            verdict?.grundy
        };
        self.games
            .iter_mut()
            .zip(unpacked(position))
            .map(value)
            .collect()
    }

    fn begin_listing(&mut self, from: &Position, deadline: u64) -> Option<Listing> {
        let untried = match self.rules.is_sum() {
            true => self.balancing_moves(from, deadline)?,
            false => worth_trying(
                &self.rules,
                from,
                self.rules.theory().and_then(|it| it.candidates(from)),
            ),
        };
        Some(Listing {
            from: from.clone(),
            untried: untried.peekable(),
            winning: Vec::new(),
        })
    }

    /// The moves of a sum that might bring one game to the XOR of all the others.
    fn balancing_moves(&mut self, from: &Position, deadline: u64) -> Option<Moves> {
        let values = self.game_values(from, deadline)?;
        let (sum, mut moves) = (nim_sum(&values), Vec::new());
        for (index, part) in self
            .rules
            .parts(from)
            .into_iter()
            .enumerate()
            .filter(|_| sum != 0)
        {
            let theory = part.rules.theory();
            let named = theory.and_then(|it| it.reaching(&part.position, values[index] ^ sum));
            let (in_part, from) = (
                worth_trying(&part.rules, &part.position, named),
                from.clone(),
            );
            moves.push(in_part.map(move |to| with_part(&from, index, &to)));
        }
        Some(Box::new(moves.into_iter().flatten()))
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        self.advance(position, u64::MAX)
            .is_some_and(|verdict| verdict.wins)
    }

    /// The blocking form of [`Self::advance_falls_short`].
    pub fn is_wrong(&mut self, from: &Position, to: &Position) -> bool {
        self.advance_falls_short(from, to, u64::MAX) == Some(true)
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

/// The legal moves among those that a theory has named, or else every move.
fn worth_trying(rules: &Rules, from: &Position, named: Option<Vec<Position>>) -> Moves {
    let Some(mut named) = named else {
        return rules.moves(from);
    };
    named.retain(|to| rules.is_move(from, to));
    Box::new(named.into_iter())
}
