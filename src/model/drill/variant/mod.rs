//! The examiner for any ruleset, which knows it only through its moves and the solver.
//!
//! Ladders end at the size up to which the computer opponent replies at once, so a question is made
//! in one go.

mod habits;
mod ladder;
mod moves;
mod positions;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use self::ladder::Ladder;
use super::examiner::Examiner;
use super::question::{MOST_COPIES, copies};
use super::{Kind, Question, Reply, Rung, Settings, Trap};
use crate::rules::{Position, Rules, Solver};

/// Solver steps enough for any position on a ladder or a set-up screen.
const MOST_STEPS: u64 = 40 * Solver::SLICE;

impl Examiner for Solver {
    fn rung(&self, level: u64, settings: &Settings) -> Rung {
        let kind = match kinds(self.rules(), settings)[..] {
            [only] => only,
            _ => Kind::Move,
        };
        rung_for(self.rules(), kind, level, settings)
    }

    fn top_level(&self, settings: &Settings) -> Option<u64> {
        let top = Ladder::new(self.rules(), settings).top();
        Settings::LEVELS.contains(&top).then_some(top)
    }

    fn place(&self, wanted: Kind, position: &Position, settings: &Settings) -> Option<(Kind, u64)> {
        let kind = Some(wanted).filter(|kind| Kind::of(self.rules()).contains(kind));
        let kind = kind.unwrap_or(Kind::Move);
        let played =
            played_rules(self.rules(), kind, position).filter(|it| !it.is_over(position))?;
        let level = Ladder::new(self.rules(), settings).level_for(&played.sizes(position));
        Some((kind, level))
    }

    fn draw(
        &mut self,
        level: u64,
        settings: &Settings,
        previous: Option<&Position>,
        rng: &mut Pcg64,
    ) -> Option<(Kind, Position)> {
        let rules = self.rules().clone();
        // With one kind, nothing is drawn from the seed.
        let kind = match kinds(&rules, settings)[..] {
            [] => Kind::Move,
            [only] => only,
            ref several => *several.choose(rng)?,
        };
        let rung = rung_for(&rules, kind, level, settings);
        let mut of_copies = copies(&rules, kind).map(Self::new);
        let solver = of_copies.as_mut().unwrap_or(self);
        let position = positions::random_position(solver, kind, rung, previous, rng);
        position.map(|position| (kind, position))
    }

    /// The replies to offer, or `None` if the position is too big to solve without a pause.
    fn replies(&mut self, question: &Question, most: usize, rng: &mut Pcg64) -> Option<Vec<Reply>> {
        if question.kind != Kind::Move {
            return Some((question.kind.definition().replies)(question, most, rng));
        }
        let from = &question.position;
        let winning = self.advance_winning(from, MOST_STEPS)?;
        if self.rules().is_graded() {
            return Some(
                moves::listed(self, from, &winning, most, rng)
                    .into_iter()
                    .map(Reply::Move)
                    .collect(),
            );
        }
        let moves = moves::listed(self, from, &winning, most - 1, rng);
        Some(Reply::moves_or_none(moves))
    }

    fn allows(&self, question: &Question, reply: &Reply) -> bool {
        let (rules, from) = (self.rules(), &question.position);
        Kind::of(rules).contains(&question.kind)
            && played_rules(rules, question.kind, from).is_some()
            && match (question.kind, reply) {
                (Kind::Move, Reply::Move(to)) => {
                    (rules.odds(to).is_some() || rules.check(to).is_ok()) && rules.is_move(from, to)
                }
                _ if rules.is_graded() => false,
                (kind, other) => {
                    other.as_move().is_none() && (kind.definition().allows)(from, other)
                }
            }
    }

    fn trap(&mut self, question: &Question, reply: &Reply) -> Option<Trap> {
        let from = &question.position;
        match reply {
            _ if question.kind != Kind::Move => (question.kind.definition().trap)(question, reply),
            Reply::Move(to) if !self.is_wrong(from, to) => None,
            Reply::Move(to) if moves::of_plain_nim(self.rules(), from).contains(to) => {
                Some(Trap::PlainNim)
            }
            Reply::Move(_) if self.rules().is_graded() || self.wins(from) => Some(Trap::NearMiss),
            Reply::Move(_) => Some(Trap::FalseWin),
            _ => self.wins(from).then_some(Trap::FalseLoss),
        }
    }

    fn label(&self, from: &Position, to: &Position) -> String {
        self.rules().describe_move(from, to)
    }

    /// The opponent's reply is left to the working, which plays it out.
    fn explain(&self, question: &Question, reply: &Reply, trap: Trap) -> String {
        if question.kind != Kind::Move {
            return (question.kind.definition().explain)(question, reply, trap);
        }
        let (rules, Reply::Move(to)) = (self.rules(), reply) else {
            return "This position can be won: one move leaves your opponent lost.".to_owned();
        };
        if rules.is_graded() {
            let cost = Self::new(rules.clone()).advance_cost(&question.position, to, MOST_STEPS);
            return cost
                .map(|cost| format!("That costs {cost}."))
                .unwrap_or_default();
        }
        let result = if rules.is_over(to) {
            "ends the game, and your opponent wins".to_owned()
        } else if rules.is_sum() || rules.heaps(to) == rules.heaps(&question.position) {
            "leaves your opponent a winning reply".to_owned()
        } else {
            let left = rules.describe_position(to);
            format!("leaves {left}, where your opponent has a winning reply")
        };
        match trap {
            Trap::PlainNim => format!("That would win plain Nim, but here it {result}."),
            Trap::FalseWin => format!("No move wins here. This one {result}."),
            _ => format!("That {result}."),
        }
    }
}

/// The kinds that are wanted, of those that these rules have.
fn kinds(rules: &Rules, settings: &Settings) -> Vec<Kind> {
    let kinds = Kind::of(rules).iter().copied();
    kinds.filter(|kind| settings.kinds.contains(kind)).collect()
}

/// A level, cut to what this kind of question can be asked about.
fn rung_for(rules: &Rules, kind: Kind, level: u64, settings: &Settings) -> Rung {
    let Rung { heaps, size } = Ladder::new(rules, settings).at(level);
    let (heaps, largest) = match copies(rules, kind) {
        Some(sum) => {
            let games = if level < 3 { 2 } else { MOST_COPIES };
            (games, sum.quick_limit(games))
        }
        None if kind == Kind::Worth => (heaps, rules.quick_grundy_limit(heaps)),
        None => (heaps, size),
    };
    let size = size.min(largest);
    Rung { heaps, size }
}

/// The rules by which a kind of question is played, if it can be asked about this position.
fn played_rules(rules: &Rules, kind: Kind, position: &Position) -> Option<Rules> {
    let played = copies(rules, kind).unwrap_or_else(|| rules.clone());
    played
        .check(position)
        .and_then(|()| played.fits_table(position))
        .ok()?;
    // The options of a sum are made by going through its moves.
    let needs_values = kind != Kind::Move || played.is_sum();
    (!needs_values || played.is_quick_to_value(position)).then_some(played)
}
