//! One page of the second course being worked.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{Aid, Page, Task};
use crate::model::course::Remark;
use crate::model::play::{Opponent, Table, Thought};
use crate::rules::{Part, Position, Rules, RulesSpec, Solver, nim_sum};
use crate::words::in_sentence;

/// The squares shown for a mex.
pub(super) const MEX_SQUARES: u64 = 6;

#[derive(Clone, Debug)]
pub enum AttemptAction {
    /// One of the [`Attempt::choices`].
    Choose(u64),
    Move(Table),
    Hint,
}

/// One square of the row of heap sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Its Grundy number, once that has been found.
    pub value: Option<u64>,
    /// It is the one in question, or one of the numbers to find the mex of.
    pub has_coin: bool,
    pub is_lit: bool,
}

pub struct Attempt {
    pub page: &'static Page,
    pub table: Table,
    pub aid: Aid,
    pub remark: Remark,
    /// The square in question, on a page with a row to fill in.
    pub(super) at: u64,
    pub(super) slips: u32,
    /// The opponent's move, and whether its pieces are lifted yet.
    reply: Option<(Table, bool)>,
}

impl Attempt {
    pub fn new(page: &'static Page) -> Option<Self> {
        let part = |&(key, position): &(&str, &[u64])| {
            let rules = Rules::new(&RulesSpec::from_key(key)).ok()?;
            Some(Part {
                rules,
                position: Position::new(position),
            })
        };
        let parts: Vec<Part> = page.games.iter().map(part).collect::<Option<_>>()?;
        let whole = match &parts[..] {
            [] => part(&("nim", &[0]))?,
            [only] => only.clone(),
            several => Rules::summing(several).ok()?,
        };
        let mut attempt = Self {
            page,
            table: Table::new(&whole.rules, &whole.position),
            aid: page.aid,
            remark: Remark::Open,
            at: match page.task {
                Task::Label(first) | Task::Fill(first) => first,
                _ => u64::MAX,
            },
            slips: 0,
            reply: None,
        };
        attempt.reply = (page.task == Task::Undo)
            .then(|| attempt.opponents_move())
            .flatten();
        Some(attempt)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.page.task, Task::Look | Task::LookAtRow)
            || matches!(self.remark, Remark::Solved(_))
    }

    pub fn takes_input(&self) -> bool {
        !self.is_solved() && self.reply.is_none()
    }

    pub fn wants_move(&self) -> bool {
        use Task::{PlayOut, Reach, TryLost, Undo};
        self.takes_input() && matches!(self.page.task, Reach(_) | TryLost | PlayOut | Undo)
    }

    pub fn is_awaiting_reply(&self) -> bool {
        self.reply.is_some()
    }

    /// The table after the move that the opponent has lifted.
    pub fn lifted(&self) -> Option<&Table> {
        (self.reply.as_ref()).and_then(|(next, is_lifted)| is_lifted.then_some(next))
    }

    /// The Grundy number of each game on a table.
    pub fn values(table: &Table) -> Vec<u64> {
        let mut solver = Solver::new(table.rules().clone());
        let values = solver
            .advance_parts(table.position(), u64::MAX)
            .unwrap_or_default();
        if table.rules().is_sum() {
            values
        } else {
            vec![nim_sum(&values)]
        }
    }

    /// The Grundy number of these heaps in the page's game.
    pub(super) fn value_of(&self, heaps: &[u64]) -> u64 {
        let verdict = Solver::new(self.table.rules().clone()).solve(&Position::new(heaps));
        verdict.grundy.unwrap_or(0)
    }

    /// What each move leaves of the heap in question, but for mirror images.
    pub(super) fn options(&self) -> Vec<Position> {
        let mut options: Vec<Position> = self
            .table
            .rules()
            .moves(&Position::new(&[self.at]))
            .collect();
        options.sort_by_key(|to| (to.len(), to.clone()));
        options
    }

    pub(super) fn last_square(&self) -> u64 {
        self.table.position().first().copied().unwrap_or(0)
    }

    /// The row of squares, on a page that shows one in place of the table.
    pub fn row(&self) -> Option<Vec<Cell>> {
        let (period, is_open) = (self.period(), !self.is_solved());
        let options = if is_open && self.at <= self.last_square() {
            self.options()
        } else {
            Vec::new()
        };
        let cell = |size: u64| Cell {
            value: (size < self.at).then(|| self.value_of(&[size])),
            has_coin: size == self.at,
            is_lit: match self.page.task {
                Task::LookAtRow => size % period < 4 && size < 2 * period,
                Task::Far(heap) => !is_open && size == heap % period,
                _ => options
                    .iter()
                    .any(|to| to[..] == [size] || (to.is_empty() && size == 0)),
            },
        };
        match self.page.task {
            Task::Mex(numbers) => {
                let cell = |number| Cell {
                    value: None,
                    has_coin: numbers.contains(&number),
                    is_lit: false,
                };
                Some((0..MEX_SQUARES).map(cell).collect())
            }
            Task::Label(_) | Task::Fill(_) | Task::LookAtRow | Task::Period | Task::Far(_) => {
                Some((0..=self.last_square()).map(cell).collect())
            }
            _ => None,
        }
    }

    pub(super) fn period(&self) -> u64 {
        let period = self
            .table
            .rules()
            .theory()
            .and_then(|theory| theory.period());
        period.map_or(1, |period| period.length)
    }

    pub fn update(&mut self, action: AttemptAction) {
        match action {
            _ if !self.takes_input() => {}
            AttemptAction::Hint => self.aid = Aid::Values,
            AttemptAction::Choose(choice) if self.choices().iter().any(|it| it.1 == choice) => {
                self.choose(choice)
            }
            AttemptAction::Move(next) if self.wants_move() => self.play(next),
            _ => {}
        }
    }

    fn choose(&mut self, choice: u64) {
        let fills = matches!(self.page.task, Task::Label(_) | Task::Fill(_));
        self.remark = match self.judge_choice(choice) {
            Err(help) => Remark::Slip(help),
            Ok(praise) => {
                self.at = self.at.saturating_add(1);
                match fills && self.at <= self.last_square() {
                    true => Remark::Going(format!("✓ {praise}")),
                    false => Remark::Solved(praise),
                }
            }
        };
    }

    fn play(&mut self, next: Table) {
        let praise = match self.judge_move(&next) {
            Ok(praise) => praise,
            Err(help) => {
                self.slips += 1;
                self.remark = Remark::Slip(help);
                return;
            }
        };
        (self.table, self.slips) = (next, 0);
        let goes_on = !matches!(self.page.task, Task::Reach(_));
        self.reply = goes_on.then(|| self.opponents_move()).flatten();
        self.remark = match self.reply {
            Some(_) => Remark::Going("Now your opponent moves.".to_owned()),
            None if goes_on => Remark::Solved("You made the last move, so you win.".to_owned()),
            None => Remark::Solved(praise),
        };
    }

    /// The opponent lifts its pieces, or moves those that it has lifted.
    pub fn advance_reply(&mut self) {
        match self.reply.take() {
            Some((next, false)) => self.reply = Some((next, true)),
            Some((next, true)) => {
                let replied = format!("Your opponent’s move: {}.", in_sentence(next.last_move()));
                self.table = next;
                self.remark = match (self.page.task, self.aid) {
                    (Task::TryLost, Aid::Labels) => Remark::Solved(format!(
                        "{replied} Both are lost again, and always will be. So lost beside lost is lost."
                    )),
                    (Task::TryLost, _) => Remark::Solved(format!(
                        "{replied} The values are level again, whichever game you choose."
                    )),
                    _ => Remark::Going(format!("{replied} Your turn.")),
                };
            }
            None => {}
        }
    }

    fn opponents_move(&self) -> Option<(Table, bool)> {
        let (rules, from) = (self.table.rules(), self.table.position());
        let total = |table: &Table| Self::values(table).iter().sum::<u64>();
        let nexts = rules.moves(from).map(|to| self.table.after(&to));
        let rise = nexts
            .filter(|_| self.page.task == Task::Undo)
            .find(|it| total(it) > total(&self.table));
        let perfect = || {
            let (mut solver, mut rng) = (Solver::new(rules.clone()), Pcg64::seed_from_u64(0));
            let to =
                Thought::new(Opponent::Perfect, from).advance(&mut solver, u64::MAX, &mut rng)?;
            Some(self.table.after(&to))
        };
        rise.or_else(perfect).map(|next| (next, false))
    }
}
