//! The moves that a question lists: the winning one, among others that look just like it.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::glance::could_be_lost;
use super::slips::{LOW_COLUMNS, has_high_columns, slips};
use super::traps::lures;
use crate::model::drill::Trap;
use crate::rules::{Bouton, Position, columns_in_use, moves_cancelling, nim_sum, tallest};

/// The most that a move takes when it is listed only to make up the numbers.
const LARGEST_FILLER: u64 = 32;

/// Up to `count` moves in a random order, of which one wins if any can.
pub fn listed(theory: Bouton, from: &Position, count: usize, rng: &mut Pcg64) -> Vec<Position> {
    let mut list = List {
        theory,
        from,
        count,
        moves: Vec::new(),
    };
    list.moves
        .extend(theory.winning_moves(from).choose(rng).cloned());
    // Among small heaps, slips often turn out to be lures, so fewer are needed on purpose.
    let biggest = tallest(from);
    if theory.is_endgame(from) {
        list.add_one_of(Bouton::Normal.winning_moves(from), rng);
    } else if rng.random_ratio(if biggest < 16 { 4 } else { 5 }, 8) {
        list.add_lure(rng);
    }
    list.add_slips(could_be_lost, rng);
    if biggest > LARGEST_FILLER {
        // Beside a huge take, small fillers would stand out more than any slip.
        list.add_slips(|_| true, rng);
    }
    list.fill(rng);
    list.moves.shuffle(rng);
    list.moves
}

/// The moves chosen so far.
struct List<'a> {
    theory: Bouton,
    from: &'a Position,
    count: usize,
    moves: Vec<Position>,
}

impl List<'_> {
    fn room(&self) -> usize {
        self.count.saturating_sub(self.moves.len())
    }

    /// Adds a move that loses and is not listed yet, if there is one, and room for it.
    fn add_one_of(&mut self, moves: impl IntoIterator<Item = Position>, rng: &mut Pcg64) {
        if self.room() > 0 {
            let fresh = |to: &Position| self.theory.mover_wins(to) && !self.moves.contains(to);
            let chosen = moves.into_iter().filter(fresh).choose(rng);
            self.moves.extend(chosen);
        }
    }

    fn add_lure(&mut self, rng: &mut Pcg64) {
        // Levelling is listed twice because it is so often impossible, or right.
        const TURNS: [Trap; 5] = [
            Trap::ClearBiggest,
            Trap::LevelTopTwo,
            Trap::LevelTopTwo,
            Trap::TakeOne,
            Trap::ClearSmallest,
        ];
        let mut lures = lures(self.from);
        lures.retain(|(_, to)| self.theory.mover_wins(to));
        let possible = |turn: &Trap| lures.iter().any(|(trap, _)| trap == turn);
        let chosen = TURNS.into_iter().filter(possible).choose(rng);
        lures.retain(|&(trap, _)| Some(trap) == chosen);
        self.add_one_of(lures.into_iter().map(|(_, to)| to), rng);
    }

    /// Adds the moves that would win for a miscounted nim-sum. The 1 column is never miscounted,
    /// because whether a move leaves an even total shows at a glance.
    fn add_slips(&mut self, believable: fn(&[u64]) -> bool, rng: &mut Pcg64) {
        if self.room() == 0 {
            return;
        }
        let from = self.from;
        let moves_for = |sum| moves_cancelling(from, sum).filter(|to| believable(to));
        let columns = columns_in_use(self.from) & !1;
        let mut sum = nim_sum(self.from);
        if sum == 0 {
            // Slips from 0 would all take a bare power of two, so these surround a decoy instead.
            let hide_high = has_high_columns(columns) && rng.random_ratio(3, 5);
            sum = rng.random::<u64>() & columns & if hide_high { !LOW_COLUMNS } else { !0 };
            self.add_one_of(moves_for(sum), rng);
        }
        // A slip may give no believable move, so there are a few rounds.
        for _ in 0..4 {
            for slip in slips(columns, self.room(), rng) {
                self.add_one_of(moves_for(sum ^ slip), rng);
            }
        }
    }

    /// Adds the most believable losing moves, for a position too small to have enough slips.
    fn fill(&mut self, rng: &mut Pcg64) {
        if self.room() == 0 {
            return;
        }
        let from = self.from;
        let mut moves: Vec<Position> = (from.iter().enumerate())
            .flat_map(|(heap, &size)| {
                (1..=size.min(LARGEST_FILLER)).map(move |take| from.with(heap, size - take))
            })
            .filter(|to| self.theory.mover_wins(to) && !self.moves.contains(to))
            .collect();
        moves.shuffle(rng);
        moves.sort_by_cached_key(|to| (nim_sum(to) & 1, !could_be_lost(to)));
        moves.truncate(self.room());
        self.moves.extend(moves);
    }
}
