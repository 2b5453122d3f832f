//! The moves that a question about a variant lists.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::rules::{Bouton, MoveStyle, Position, Rules, Solver, with_part};

/// How many of a position's moves are listed to draw from. A big heap has too many to list.
const SAMPLE: usize = 300;
/// Tries at a made-up move, for each option to fill.
const TRIES_AN_OPTION: usize = 8;

/// Up to `count` moves in a random order, of which one wins if any can.
pub fn listed(
    solver: &mut Solver,
    from: &Position,
    winning: &[Position],
    count: usize,
    rng: &mut Pcg64,
) -> Vec<Position> {
    let rules = solver.rules().clone();
    let mut moves: Vec<Position> = winning.choose(rng).into_iter().cloned().collect();
    let mut offer = |moves: &mut Vec<Position>, to: Option<Position>| {
        if moves.len() < count {
            moves.extend(to.filter(|to| !moves.contains(to) && solver.is_wrong(from, to)));
        }
    };
    offer(&mut moves, of_plain_nim(&rules, from).choose(rng).cloned());
    // Where theory leaves just two moves to choose between, that choice is the question.
    let rivals = rules.theory().and_then(|theory| theory.candidates(from));
    for to in rivals
        .filter(|rivals| rivals.len() == 2)
        .into_iter()
        .flatten()
    {
        offer(&mut moves, Some(to).filter(|to| rules.is_move(from, to)));
    }
    if rules.pass_unspent(from) == Some(true) && rng.random_ratio(1, 3) {
        offer(&mut moves, rules.move_to(from, rules.heaps(from)));
    }

    let mut sample: Vec<Position> = rules.moves(from).take(SAMPLE).collect();
    sample.shuffle(rng);
    // In a sum, choosing the game is half the question.
    let near_in_three = if rules.is_sum() { 1 } else { 2 };
    for _ in 0..TRIES_AN_OPTION * count {
        if moves.len() == count {
            break;
        }
        // Any listed move may have a near miss, so that having one does not mark the right move.
        let to = match moves.choose(rng) {
            Some(model) if rng.random_ratio(near_in_three, 3) => near(&rules, from, model, rng),
            _ if rules.is_sum() => in_any_game(&rules, from, rng),
            _ if sample.len() < SAMPLE => sample.choose(rng).cloned(),
            _ => invented(&rules, from, rng),
        };
        offer(&mut moves, to);
    }
    for to in sample {
        offer(&mut moves, Some(to));
    }
    moves.shuffle(rng);
    moves
}

/// The moves that would win plain Nim, so far as these rules allow them.
pub fn of_plain_nim(rules: &Rules, from: &Position) -> Vec<Position> {
    let moves = Bouton::Normal.winning_moves(rules.heaps(from)).into_iter();
    let moves = moves.filter(|_| rules.shape().style.has_amounts());
    moves.filter_map(|to| rules.move_to(from, &to)).collect()
}

/// A move like `model` that takes a little more or less, from one of its heaps or from them all.
fn near(rules: &Rules, from: &Position, model: &Position, rng: &mut Pcg64) -> Option<Position> {
    let (before, mut after) = (rules.heaps(from), rules.heaps(model).to_vec());
    let mut changed: Vec<usize> = (0..after.len())
        .filter(|&heap| before.get(heap) != after.get(heap))
        .collect();
    if rng.random_ratio(1, 2) {
        changed = vec![*changed.choose(rng)?];
    }
    let error = *[-2, -1, -1, 1, 1, 2].choose(rng)?;
    for heap in changed {
        after[heap] = after[heap].checked_add_signed(error)?;
    }
    let to = rules.move_to(from, &after)?;
    // Pieces are accepted in either order, but only one order may be listed.
    use MoveStyle::{DeleteAndSplit, InOnePart, Knock, TakeOrCut};
    let splits = matches!(
        rules.shape().style,
        DeleteAndSplit | InOnePart | Knock | TakeOrCut
    );
    (!splits || rules.moves(from).any(|listed| listed == to)).then_some(to)
}

/// A random move of a sum, as likely to be in a small game as in a big one.
fn in_any_game(rules: &Rules, from: &Position, rng: &mut Pcg64) -> Option<Position> {
    let (index, part) = rules.parts(from).into_iter().enumerate().choose(rng)?;
    let to = part.rules.moves(&part.position).choose(rng)?;
    Some(with_part(from, index, &to))
}

/// A random take from one heap, or the same from them all, if that is a move.
fn invented(rules: &Rules, from: &Position, rng: &mut Pcg64) -> Option<Position> {
    let mut heaps = rules.heaps(from).to_vec();
    let heap = rng.random_range(0..heaps.len());
    let taken_from = if rng.random_ratio(1, 3) {
        &mut heaps[..]
    } else {
        &mut heaps[heap..=heap]
    };
    let most = taken_from.iter().copied().min().filter(|&most| most > 0)?;
    let take = rng.random_range(1..=most);
    taken_from.iter_mut().for_each(|size| *size -= take);
    rules.move_to(from, &heaps)
}
