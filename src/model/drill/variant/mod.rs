//! The drill for rulesets other than Nim, which knows them only through their moves and the solver.
//!
//! Ladders end at the size up to which the computer opponent replies at once, so a question is made
//! in one go.

mod ladder;
mod moves;
mod positions;

use rand_pcg::Pcg64;

use self::ladder::Ladder;
use super::{Kind, Offer, Question, Reply, Settings, Trap};
use crate::rules::{Position, Rules, RulesSpec, Solver};
use crate::words::sizes;

/// Solver steps enough for any position on a ladder or a set-up screen.
const MOST_STEPS: u64 = 40 * Solver::SLICE;

pub(super) fn next_question(
    spec: &RulesSpec,
    level: u64,
    settings: &Settings,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Question> {
    let mut solver = Solver::new(Rules::new(spec).ok()?);
    let rung = Ladder::new(solver.rules(), settings).at(level);
    let position = positions::deal(&mut solver, rung, previous, rng)?;
    let options = options(&mut solver, &position, settings, rng)?;
    Some(Question::new(
        spec.clone(),
        Kind::Move,
        level,
        position,
        options,
    ))
}

pub(super) fn question_for(
    spec: &RulesSpec,
    position: &Position,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Option<Question> {
    let rules = Rules::new(spec).ok()?;
    if rules.check(position).is_err() || rules.is_over(position) {
        return None;
    }
    let level = Ladder::new(&rules, settings).level_for(rules.heaps(position));
    let options = options(&mut Solver::new(rules), position, settings, rng)?;
    Some(Question::new(
        spec.clone(),
        Kind::Move,
        level,
        position.clone(),
        options,
    ))
}

/// `None` if the position is too big to solve without holding up the game.
fn options(
    solver: &mut Solver,
    from: &Position,
    settings: &Settings,
    rng: &mut Pcg64,
) -> Option<Vec<Offer>> {
    let winning = solver.advance_winning(from, MOST_STEPS)?;
    let moves = moves::listed(solver, from, &winning, settings.moves_listed(), rng);
    let replies = moves
        .into_iter()
        .map(Reply::Move)
        .chain([Reply::NoWinningMove]);
    let offer = |reply| Offer {
        trap: trap_in(solver, from, &reply),
        reply,
    };
    Some(replies.map(offer).collect())
}

pub(super) fn describe_level(spec: &RulesSpec, level: u64, settings: &Settings) -> String {
    let rung = |rules| Ladder::new(&rules, settings).at(level).to_string();
    Rules::new(spec).map(rung).unwrap_or_default()
}

pub(super) fn top_level(spec: &RulesSpec, settings: &Settings) -> Option<u64> {
    let top = Ladder::new(&Rules::new(spec).ok()?, settings).top();
    Settings::LEVELS.contains(&top).then_some(top)
}

pub(super) fn label(question: &Question, to: &Position) -> String {
    let label = |rules: Rules| rules.describe_move(&question.position, to);
    Rules::new(&question.rules).map(label).unwrap_or_default()
}

pub(super) fn trap_of(question: &Question, reply: &Reply) -> Option<Trap> {
    match Rules::new(&question.rules) {
        Ok(rules) if allows(&rules, &question.position, reply) => {
            trap_in(&mut Solver::new(rules), &question.position, reply)
        }
        _ => Some(Trap::NearMiss),
    }
}

fn trap_in(solver: &mut Solver, from: &Position, reply: &Reply) -> Option<Trap> {
    let Reply::Move(to) = reply else {
        return solver.wins(from).then_some(Trap::FalseLoss);
    };
    if !solver.wins(to) {
        None
    } else if moves::of_plain_nim(solver.rules(), from).contains(to) {
        Some(Trap::PlainNim)
    } else if solver.wins(from) {
        Some(Trap::NearMiss)
    } else {
        Some(Trap::FalseWin)
    }
}

/// The opponent's reply is left to the working, which plays it out.
pub(super) fn explain(question: &Question, reply: &Reply, trap: Trap) -> String {
    let (Reply::Move(to), Ok(rules)) = (reply, Rules::new(&question.rules)) else {
        return "This position can be won: one move leaves your opponent lost.".to_owned();
    };
    let result = if rules.is_over(to) {
        "ends the game, and your opponent wins".to_owned()
    } else if rules.heaps(to) == rules.heaps(&question.position) {
        "leaves your opponent a winning reply".to_owned()
    } else {
        format!(
            "leaves {}, where your opponent has a winning reply",
            sizes(rules.heaps(to))
        )
    };
    match trap {
        Trap::PlainNim => format!("That would win plain Nim, but here it {result}."),
        Trap::FalseWin => format!("No move wins here. This one {result}."),
        _ => format!("That {result}."),
    }
}

pub(super) fn is_sound(question: &Question) -> bool {
    let from = &question.position;
    question.kind == Kind::Move
        && Rules::new(&question.rules).is_ok_and(|rules| {
            (question.options.iter()).all(|offer| allows(&rules, from, &offer.reply))
        })
}

fn allows(rules: &Rules, from: &Position, reply: &Reply) -> bool {
    rules.check(from).is_ok()
        && match reply {
            Reply::Move(to) => rules.check(to).is_ok() && rules.is_move(from, to),
            other => *other == Reply::NoWinningMove,
        }
}
