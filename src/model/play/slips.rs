//! The legal moves that a person makes by mistake. Some may happen to win.

use crate::model::drill;
use crate::rules::{Part, Position, Rules, moves_cancelling, nim_sum, with_part};

/// The most moves that are looked through for the biggest and the smallest.
const MOST_LISTED: usize = 500;

/// The slips of one sort, from a position and its winning moves.
pub type Slips = fn(&Rules, &Position, &[Position]) -> Vec<Position>;

/// In a sum, a slip is made in one game, as if the others were not there.
pub fn game_by_game(
    slips: Slips,
    rules: &Rules,
    from: &Position,
    winning: &[Position],
) -> Vec<Position> {
    if !rules.is_sum() {
        return slips(rules, from, winning);
    }
    let in_game = |(index, part): (usize, Part)| {
        let moved = winning.iter().filter_map(|to| rules.moved_part(from, to));
        let winning: Vec<Position> = moved.filter(|it| it.0 == index).map(|it| it.1).collect();
        let moves = slips(&part.rules, &part.position, &winning).into_iter();
        moves.map(move |to| with_part(from, index, &to))
    };
    rules
        .parts(from)
        .into_iter()
        .enumerate()
        .flat_map(in_game)
        .collect()
}

/// The moves that catch the eye: the drill's lures, or where the rules allow none of those, the
/// biggest move and the smallest.
pub fn lures(rules: &Rules, from: &Position, _winning: &[Position]) -> Vec<Position> {
    let lures = drill::lures(&Position::new(rules.heaps(from)));
    let legal = |(_, heaps): &(_, Position)| rules.move_to(from, heaps);
    let lures: Vec<Position> = lures.iter().filter_map(legal).collect();
    if !lures.is_empty() {
        return lures;
    }
    let mut moves: Vec<Position> = rules.moves(from).take(MOST_LISTED).collect();
    moves.sort_by_cached_key(|to| counters(rules, to));
    moves
        .first()
        .into_iter()
        .chain(moves.last())
        .cloned()
        .collect()
}

/// The moves of someone who does work it out: plain Nim's move where that is wrong, else the move
/// for a nim-sum with one column miscounted, or the winning move missed by one counter.
pub fn miscounts(rules: &Rules, from: &Position, winning: &[Position]) -> Vec<Position> {
    let heaps = Position::new(rules.heaps(from));
    let moves_for = |sum: u64| -> Vec<Position> {
        let moves = moves_cancelling(&heaps, sum);
        moves.filter_map(|to| rules.move_to(from, &to)).collect()
    };
    let sum = nim_sum(&heaps);
    let mut moves = moves_for(sum);
    moves.retain(|to| !winning.contains(to));
    if moves.is_empty() {
        let columns = heaps.iter().max().map_or(0, |top| 64 - top.leading_zeros());
        moves.extend((0..columns).flat_map(|column| moves_for(sum ^ (1 << column))));
        moves.extend(
            winning
                .iter()
                .take(1)
                .flat_map(|to| nudges(rules, from, to)),
        );
    }
    moves
}

/// The moves that leave one heap a counter away from where it is in `near`.
pub fn nudges(rules: &Rules, from: &Position, near: &Position) -> Vec<Position> {
    let heaps = Position::new(rules.heaps(near));
    let sizes = |heap: usize| [heaps[heap].checked_sub(1), heaps[heap].checked_add(1)];
    (0..heaps.len())
        .flat_map(|heap| {
            sizes(heap)
                .into_iter()
                .flatten()
                .map(move |size| (heap, size))
        })
        .filter_map(|(heap, size)| rules.move_to(from, &heaps.with(heap, size)))
        .collect()
}

pub fn counters(rules: &Rules, position: &Position) -> u128 {
    rules
        .heaps(position)
        .iter()
        .map(|&size| u128::from(size))
        .sum()
}
