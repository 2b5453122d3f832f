//! The examiner for any ruleset, which knows it only through its moves and the solver.
//!
//! Ladders end at the size up to which the computer opponent replies at once, so a question is made
//! in one go.

mod habits;
mod ladder;
mod moves;
mod positions;

use rand_pcg::Pcg64;

use self::ladder::Ladder;
use super::examiner::Examiner;
use super::{Kind, Question, Reply, Rung, Settings, Trap};
use crate::rules::{Position, Solver};
use crate::words::sizes;

/// Solver steps enough for any position on a ladder or a set-up screen.
const MOST_STEPS: u64 = 40 * Solver::SLICE;

impl Examiner for Solver {
    fn rung(&self, level: u64, settings: &Settings) -> Rung {
        Ladder::new(self.rules(), settings).at(level)
    }

    fn top_level(&self, settings: &Settings) -> Option<u64> {
        let top = Ladder::new(self.rules(), settings).top();
        Settings::LEVELS.contains(&top).then_some(top)
    }

    fn place(&self, _: Kind, position: &Position, settings: &Settings) -> Option<(Kind, u64)> {
        let rules = self.rules();
        let level = Ladder::new(rules, settings).level_for(rules.heaps(position));
        (rules.check(position).is_ok() && !rules.is_over(position)).then_some((Kind::Move, level))
    }

    fn draw(
        &mut self,
        level: u64,
        settings: &Settings,
        previous: Option<&Position>,
        rng: &mut Pcg64,
    ) -> Option<(Kind, Position)> {
        let rung = self.rung(level, settings);
        positions::random_position(self, rung, previous, rng).map(|found| (Kind::Move, found))
    }

    /// The replies to offer, or `None` if the position is too big to solve without a pause.
    fn replies(&mut self, question: &Question, most: usize, rng: &mut Pcg64) -> Option<Vec<Reply>> {
        let from = &question.position;
        let winning = self.advance_winning(from, MOST_STEPS)?;
        let moves = moves::listed(self, from, &winning, most - 1, rng);
        Some(Reply::moves_or_none(moves))
    }

    fn allows(&self, question: &Question, reply: &Reply) -> bool {
        let (rules, from) = (self.rules(), &question.position);
        question.kind == Kind::Move
            && rules.check(from).is_ok()
            && match reply {
                Reply::Move(to) => rules.check(to).is_ok() && rules.is_move(from, to),
                other => *other == Reply::NoWinningMove,
            }
    }

    fn trap(&mut self, question: &Question, reply: &Reply) -> Option<Trap> {
        let from = &question.position;
        match reply {
            Reply::Move(to) if !self.wins(to) => None,
            Reply::Move(to) if moves::of_plain_nim(self.rules(), from).contains(to) => {
                Some(Trap::PlainNim)
            }
            Reply::Move(_) if self.wins(from) => Some(Trap::NearMiss),
            Reply::Move(_) => Some(Trap::FalseWin),
            _ => self.wins(from).then_some(Trap::FalseLoss),
        }
    }

    fn label(&self, from: &Position, to: &Position) -> String {
        self.rules().describe_move(from, to)
    }

    /// The opponent's reply is left to the working, which plays it out.
    fn explain(&self, question: &Question, reply: &Reply, trap: Trap) -> String {
        let (rules, Reply::Move(to)) = (self.rules(), reply) else {
            return "This position can be won: one move leaves your opponent lost.".to_owned();
        };
        let result = if rules.is_over(to) {
            "ends the game, and your opponent wins".to_owned()
        } else if rules.heaps(to) == rules.heaps(&question.position) {
            "leaves your opponent a winning reply".to_owned()
        } else {
            let left = sizes(rules.heaps(to));
            format!("leaves {left}, where your opponent has a winning reply")
        };
        match trap {
            Trap::PlainNim => format!("That would win plain Nim, but here it {result}."),
            Trap::FalseWin => format!("No move wins here. This one {result}."),
            _ => format!("That {result}."),
        }
    }
}
