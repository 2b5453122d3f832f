//! Any ruleset's position, as it stands on the table.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::{Figure, Frame, Piece};
use crate::rules::{
    MoveStyle, Position, Rules, Slide, Square, Track, describe_pieces, unpacked, with_part,
};
use crate::words::in_part;

/// Beyond this, a board's squares are too small to see.
const LAST_SQUARE: u64 = 40;

/// The heaps that each heap becomes, from the bottom up: none if it leaves, several if it breaks.
pub type Pieces = Vec<Vec<u64>>;

/// A position that remembers which heap is which, so that the next scene moves the right counters.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    position: Position,
    keys: Vec<u64>,
    next_key: u64,
    last_move: String,
    last_pieces: Pieces,
    frame: Frame,
    /// The coins that the move that led here slid off the board.
    exits: Vec<Piece>,
    /// The table of each game in a sum.
    parts: Vec<Table>,
}

impl Table {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        let (heaps, style) = (rules.heaps(position).len() as u64, rules.shape().style);
        let games = rules.games().iter().zip(unpacked(position));
        let frame = Frame::of(rules, position);
        Self {
            rules: rules.clone(),
            position: position.clone(),
            keys: match style {
                MoveStyle::Knock => frame.breaks.clone(),
                _ => (0..heaps).collect(),
            },
            frame,
            exits: Vec::new(),
            parts: games
                .map(|(game, numbers)| Self::new(game, &Position::new(numbers)))
                .collect(),
            next_key: heaps,
            last_move: String::new(),
            last_pieces: Pieces::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A number for each heap, which it keeps as others split or leave. For a row of skittles, it
    /// is the column of the first.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub fn heaps(&self) -> &[u64] {
        self.rules.heaps(&self.position)
    }

    pub(super) fn frame(&self) -> &Frame {
        &self.frame
    }

    pub(super) fn exits(&self) -> &[Piece] {
        &self.exits
    }

    /// The table of each game in a sum. Empty for any other rules.
    pub fn parts(&self) -> &[Self] {
        &self.parts
    }

    /// The move that led here, in words. Empty at the start.
    pub fn last_move(&self) -> &str {
        &self.last_move
    }

    /// What the move that led here made of each heap. A picture of that move must use this,
    /// since the two positions fit several moves when heaps are equal.
    pub fn last_pieces(&self) -> &Pieces {
        &self.last_pieces
    }

    /// The table once a legal move is made.
    pub fn after(&self, to: &Position) -> Self {
        if let Some(track) = self.rules.shape().track
            && let Some(slide) = track.slide_to(&self.position, to)
        {
            return self.slid(track, &slide);
        }
        let moved = self
            .rules
            .is_sum()
            .then(|| self.rules.moved_part(&self.position, to));
        match moved.flatten() {
            Some((part, left)) => self.with_part(part, self.parts[part].after(&left)),
            None => self.rearranged(to, &self.rules.pieces(&self.position, to)),
        }
    }

    /// The table at the end of the turn: once the die has landed, if this move throws one.
    pub fn landed(&self, next: Self, rng: &mut Pcg64) -> Self {
        let rolls = self.rules.rolls(next.position());
        let rolled = rolls.choose_weighted(rng, |&(_, weight)| weight);
        rolled.map_or(next, |(to, _)| self.after(to))
    }

    /// The table after a slide. Each coin keeps its key, though the position may list them anew.
    pub(super) fn slid(&self, track: Track, slide: &Slide) -> Self {
        let to = track.settled(&slide.left);
        let mut table = self.rearranged(&to, &self.rules.pieces(&self.position, &to));
        let (before, after) = (track.coins(&self.position), track.coins(&slide.left));
        let has_left = |&coin: &usize| track.is_off(after[coin]) && !track.is_off(before[coin]);
        let exit = |coin: usize| Piece {
            key: self.keys[coin],
            square: after[coin],
            figure: Figure::Coin,
        };
        table.exits = (0..after.len()).filter(has_left).map(exit).collect();
        table.last_move = track.describe_slide(&self.position, slide);
        if let (Track::Plane { .. }, &[first, second]) = (track, &after[..])
            && (track.is_off(second) || (!track.is_off(first) && second < first))
        {
            table.keys.swap(0, 1);
        }
        table
    }

    /// A sum's table, once a move has made this of one of its games.
    pub(super) fn with_part(&self, index: usize, part: Self) -> Self {
        let mut table = self.clone();
        table.position = with_part(&self.position, index, part.position());
        table.last_move = in_part(index, part.last_move());
        table.parts[index] = part;
        table
    }

    /// The table with only so many skittles left standing at the two ends of a row, if that is a move.
    pub(super) fn knocked(&self, row: usize, left: u64, right: u64) -> Option<Self> {
        let (before, after) = (&self.position[..row], &self.position[row + 1..]);
        let to = (self.rules).move_to(&self.position, &[before, &[left, right], after].concat())?;
        let mut pieces: Pieces = self.position.iter().map(|&size| vec![size]).collect();
        pieces[row] = [left, right].into_iter().filter(|&size| size > 0).collect();
        let mut table = self.rearranged(&to, &pieces);
        if left == 0 && right > 0 {
            table.keys[row] += self.position[row] - right;
        }
        Some(table)
    }

    /// The table after the move that `pieces` describes. With equal heaps, `to` alone cannot say which.
    pub(super) fn rearranged(&self, to: &Position, pieces: &Pieces) -> Self {
        let mut fresh = self.next_key..;
        let mut keys = Vec::new();
        let style = self.rules.shape().style;
        let refills = style == MoveStyle::DeleteAndSplit;
        for ((&key, &size), pieces) in self.keys.iter().zip(self.heaps()).zip(pieces) {
            keys.extend(pieces.first().map(|_| key));
            if style == MoveStyle::Knock {
                keys.extend(pieces.get(1).map(|right| key + size - right));
                continue;
            }
            let newcomers = if refills {
                usize::from(pieces.is_empty())
            } else {
                pieces.len().saturating_sub(1)
            };
            keys.extend(fresh.by_ref().take(newcomers));
        }
        Self {
            rules: self.rules.clone(),
            position: to.clone(),
            keys,
            next_key: fresh.start,
            last_move: self.describe(to, pieces),
            last_pieces: pieces.clone(),
            frame: self.frame.clone(),
            exits: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// Names the heaps that were touched, even where others would have left the same position.
    fn describe(&self, to: &Position, pieces: &Pieces) -> String {
        let splits = pieces.iter().any(|pieces| pieces.len() > 1);
        match (pieces.iter().any(Vec::is_empty), splits) {
            (true, true) => describe_pieces(self.heaps(), pieces),
            (true, false) => {
                let in_place = pieces.iter().map(|heap| heap.iter().sum()).collect();
                self.rules.describe_move(&self.position, &in_place)
            }
            (false, _) => self.rules.describe_move(&self.position, to),
        }
    }

    /// The queen's square, in rules that have a queen and at sizes that fit a board.
    pub fn square(&self) -> Option<Square> {
        let square = Square::try_from(self.heaps()).ok()?;
        let fits = square.iter().all(|&size| size <= LAST_SQUARE);
        (fits && self.rules.shape().style == MoveStyle::Queen).then_some(square)
    }

    pub fn splits(&self) -> bool {
        matches!(
            self.rules.shape().style,
            MoveStyle::Cut | MoveStyle::DeleteAndSplit
        )
    }
}
