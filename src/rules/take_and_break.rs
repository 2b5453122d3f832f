//! Moves that take counters from a heap and may break the rest in two, as an octal code lists them.

use super::Position;

/// Digit k says what may be left of a heap once k counters are taken: 1 for nothing, 2 for one heap
/// and 4 for two, added together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeAndBreak {
    /// Three bits for each digit, starting with the one for taking none.
    digits: u64,
    /// Two pieces must differ in size.
    pub(super) unequal: bool,
}

impl TakeAndBreak {
    pub const MOST_DIGITS: usize = 20;
    pub const GRUNDYS_GAME: Self = Self {
        digits: 4,
        unequal: true,
    };

    /// The game with these digits after the point.
    pub fn octal(digits: &[u64]) -> Self {
        let digits = digits.iter().take(Self::MOST_DIGITS);
        Self {
            digits: digits.rfold(0, |later, digit| (later | digit & 7) << 3),
            unequal: false,
        }
    }

    pub(super) fn most_taken(self) -> u64 {
        (self.digits.checked_ilog2().unwrap_or(0) / 3).into()
    }

    /// Whether taking so many may leave so many heaps.
    pub(super) fn may_leave(self, take: u64, pieces: usize) -> bool {
        take <= self.most_taken()
            && pieces <= 2
            && self.digits >> (3 * take + pieces as u64) & 1 == 1
    }

    /// The takes that may leave so many heaps, smallest first.
    pub(super) fn takes(self, pieces: usize) -> impl Iterator<Item = u64> + Clone {
        (0..=self.most_taken()).filter(move |&take| self.may_leave(take, pieces))
    }

    /// The most that the smaller of two pieces can hold, when they share `rest`.
    pub(super) fn largest_half(self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// Whether a move may leave these pieces of a heap, in either order.
    pub(super) fn allows(self, heap: u64, pieces: &[u64]) -> bool {
        let take = super::total(pieces).and_then(|left| heap.checked_sub(left));
        take.is_some_and(|take| self.may_leave(take, pieces.len()))
            && !pieces.contains(&0)
            && !matches!(pieces, [a, b] if self.unequal && a == b)
    }

    /// All that a move may leave of a heap, but for breaks whose smaller piece is above `most`.
    pub(super) fn remains(self, heap: u64, most: u64) -> impl Iterator<Item = Position> {
        let rests = move |pieces| {
            self.takes(pieces)
                .filter_map(move |it| heap.checked_sub(it))
        };
        let nothing = self.may_leave(heap, 0).then(Position::default);
        let one = rests(1).filter(|&rest| rest > 0);
        let two = rests(2).flat_map(move |rest| {
            let halves = 1..=self.largest_half(rest).min(most);
            halves.map(move |half| Position::new(&[half, rest - half]))
        });
        (nothing
            .into_iter()
            .chain(one.map(|rest| Position::new(&[rest]))))
        .chain(two)
    }
}
