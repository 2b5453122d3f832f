//! Random positions under any rules, won or lost on purpose.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use super::habits::{Habits, is_forced};
use crate::model::drill::{Kind, Rung};
use crate::rules::{Position, Rules, Solver, State, packed};

/// How many positions are drawn before the least flawed is taken.
const TRIES: u32 = 60;
/// Tries at drawing a lost position, which may be rare. After these, one is reached by a move.
const BLIND_TRIES: u32 = 20;
/// Tries at a won position that lies near a lost one. Each may list every move, so they are few.
const NEAR_TRIES: u32 = 5;
/// Moves looked at to see whether a position leaves any choice.
const GLANCE: usize = 20;

/// The squares that the boards of a sum share, so that each can still be seen on a phone.
const SQUARES_SHARED: u64 = 48;

/// What can be wrong with a position, mildest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    /// A heap is empty or missing, all are small for the level, or the pass is spent.
    Worn,
    /// There is just one move, or every move wins.
    NoChoice,
    /// Its options would give the answer away.
    Unsuited,
    WrongWinner,
    Repeated,
}

/// A position that fits the rung. `None` if no game on it has a move.
pub fn random_position(
    solver: &mut Solver,
    kind: Kind,
    rung: Rung,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Position> {
    let lost = !solver.rules().is_graded() && rng.random_ratio(1, 4);
    let position = least_flawed(solver, kind, rung, lost, previous, rng)?;
    // The more often a habit wins, the more often this sets it back.
    let swaps = !lost && rng.random_ratio(3, 5);
    let other = swaps.then(|| against_habits(solver, kind, &position, rung, previous, rng));
    Some(other.flatten().unwrap_or(position))
}

/// A won position where fewer of the habits that win `model` do, and if possible none.
fn against_habits(
    solver: &mut Solver,
    kind: Kind,
    model: &Position,
    rung: Rung,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Position> {
    let habits = Habits::of(solver, model);
    if habits.is_empty() {
        return None;
    }
    // Where lost positions leave no choice, some won ones must not either.
    let wants_forced = habits.forces_reply && rng.random_ratio(1, 2);
    let (mut least, mut best) = ((habits.shared_with(&habits), false), None);
    for tries in 0..TRIES {
        let mut position = draw(solver.rules(), rung, rng);
        // In some games the exceptions all have heaps of 1, which a high level seldom draws.
        for heap in 0..solver.rules().heaps(&position).len() {
            if tries >= BLIND_TRIES && rng.random_ratio(1, 3) {
                position = position.with(heap, 1);
            }
        }
        if previous == Some(&position) || !fits(solver.rules(), &position, rung) {
            continue;
        }
        let forced = is_forced(solver.rules(), &position);
        match flaw(solver, kind, &position, rung, false) {
            None => {}
            Some(Flaw::NoChoice) if forced && wants_forced => {}
            Some(_) => continue,
        }
        let shared = habits.shared_with(&Habits::of(solver, &position));
        match (shared, forced != wants_forced) {
            (0, false) => return Some(position),
            faults if faults < least => (least, best) = (faults, Some(position)),
            _ => {}
        }
    }
    best
}

fn least_flawed(
    solver: &mut Solver,
    kind: Kind,
    rung: Rung,
    lost: bool,
    previous: Option<&Position>,
    rng: &mut Pcg64,
) -> Option<Position> {
    // Where lost positions follow a pattern, the won ones that resemble them are the instructive ones.
    let nearly_lost = !lost && !solver.rules().is_graded() && rng.random_ratio(1, 2);
    let mut best: Option<(Flaw, Position)> = None;
    for tries in 0..TRIES {
        let mut position = draw(solver.rules(), rung, rng);
        if (lost && tries >= BLIND_TRIES) || (nearly_lost && tries < NEAR_TRIES) {
            let winning = solver.winning_moves(&position);
            position = winning.choose(rng).cloned().unwrap_or(position);
            if nearly_lost {
                position = nudged(solver.rules(), &position, rng);
            }
        }
        if !fits(solver.rules(), &position, rung) {
            continue;
        }
        let repeated = (previous == Some(&position)).then_some(Flaw::Repeated);
        let Some(flaw) = repeated.or_else(|| flaw(solver, kind, &position, rung, lost)) else {
            return Some(position);
        };
        if best.as_ref().is_none_or(|(least, _)| flaw < *least) {
            best = Some((flaw, position));
        }
    }
    best.map(|(_, position)| position)
}

fn draw(rules: &Rules, rung: Rung, rng: &mut Pcg64) -> Position {
    if rules.is_sum() {
        let games = rules.games().iter().take(rung.heaps);
        return packed(games.map(|game| draw_part(game, rung, rng)));
    }
    // A lone heap is all that there is to the level, so it is never tiny.
    let smallest = if rung.heaps == 1 {
        rung.size.div_ceil(3)
    } else {
        1
    };
    let heaps: Vec<u64> = (0..rung.heaps)
        .map(|_| rng.random_range(smallest..=rung.size))
        .collect();
    let start = rules.start(&heaps);
    let remembers_moves =
        ![State::NONE, State::PASS].contains(&rules.shape().state) && !rules.is_graded();
    // Heaps of 1 make just one starting position, so their variety must come from play as well.
    let played = if remembers_moves || rung.size == 1 {
        rng.random_range(0..3)
    } else {
        0_u32
    };
    (0..played).fold(start, |position, _| {
        rules.moves(&position).choose(rng).unwrap_or(position)
    })
}

/// One game of a sum, on as few heaps as make it a game.
fn draw_part(game: &Rules, sum: Rung, rng: &mut Pcg64) -> Position {
    let heaps = *game.heap_counts().start();
    let mut size = sum.size.min(game.part_limit(heaps));
    if game.shape().style.has_squares() {
        size = size.min(SQUARES_SHARED / sum.heaps as u64);
    }
    let mut draws = (0..BLIND_TRIES).map(|_| draw(game, Rung { heaps, size }, rng));
    (draws.find(|part| !game.is_over(part))).unwrap_or_else(|| game.default_start())
}

fn nudged(rules: &Rules, position: &Position, rng: &mut Pcg64) -> Position {
    match (0..rules.heaps(position).len()).choose(rng) {
        Some(heap) => position.with(heap, position[heap] + rng.random_range(1..=3)),
        None => position.clone(),
    }
}

fn fits(rules: &Rules, position: &Position, rung: Rung) -> bool {
    let heaps = rules.sizes(position);
    heaps.len() <= rung.heaps
        // A game in a sum may need more than the level's size to have a move at all.
        && (rules.is_sum() || heaps.iter().all(|&size| size <= rung.size))
        && rules.check(position).is_ok()
        && (!rules.is_sum() || rules.is_quick(position))
        && rules.fits_table(position).is_ok()
        && !rules.is_over(position)
}

fn flaw(
    solver: &mut Solver,
    kind: Kind,
    position: &Position,
    rung: Rung,
    lost: bool,
) -> Option<Flaw> {
    if !solver.rules().is_graded() && solver.wins(position) == lost {
        return Some(Flaw::WrongWinner);
    }
    if !kind.suits(solver, position) {
        return Some(Flaw::Unsuited);
    }
    let moves: Vec<Position> = solver.rules().moves(position).take(GLANCE).collect();
    if moves.len() < 2 || !moves.iter().any(|to| solver.is_wrong(position, to)) {
        return Some(Flaw::NoChoice);
    }
    let rules = solver.rules();
    let heaps = rules.sizes(position);
    let standing = heaps.iter().filter(|&&size| size > 0).count();
    let small = heaps.iter().all(|&size| size * 5 < rung.size * 2);
    (standing < rung.heaps || small || rules.pass_unspent(position) == Some(false))
        .then_some(Flaw::Worn)
}
