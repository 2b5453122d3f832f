//! Positions that fall into separate games, whose Grundy values XOR.

use std::ops::RangeInclusive;

use super::{Bouton, Ending, Method, Position, Rules, RulesError, RulesSpec, Value, tallest};

/// How many games a sum may have.
pub const PART_COUNTS: RangeInclusive<usize> = 2..=6;

/// The largest size of a game as it first joins a sum.
const FIRST_PART_SIZE: u64 = 9;

/// One of several games that lie side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub rules: Rules,
    pub position: Position,
}

/// A sum's position: for each part, how many numbers it has and then those numbers.
pub fn packed<P: AsRef<[u64]>>(parts: impl IntoIterator<Item = P>) -> Position {
    let mut numbers = Position::default();
    for part in parts {
        numbers.push(part.as_ref().len() as u64);
        part.as_ref()
            .iter()
            .for_each(|&number| numbers.push(number));
    }
    numbers
}

/// The inverse of [`packed`], for as far as the numbers make whole parts.
pub fn unpacked(mut numbers: &[u64]) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let (&length, rest) = numbers.split_first()?;
        let (part, rest) = rest.split_at_checked(usize::try_from(length).ok()?)?;
        numbers = rest;
        Some(part)
    })
}

/// A sum's position with one part replaced.
pub fn with_part(position: &[u64], index: usize, part: &[u64]) -> Position {
    let parts = unpacked(position).enumerate();
    packed(parts.map(|(other, old)| if other == index { part } else { old }))
}

/// The first part in which two positions of a sum differ, and what each has there.
pub(super) fn first_difference<'a>(
    from: &'a [u64],
    to: &'a [u64],
) -> Option<(usize, (&'a [u64], &'a [u64]))> {
    let mut pairs = unpacked(from).zip(unpacked(to)).enumerate();
    pairs.find(|(_, (old, new))| old != new)
}

impl Rules {
    /// These games side by side.
    pub fn sum_of(games: &[Self]) -> Result<Self, RulesError> {
        Self::new(&RulesSpec::new("sum").with("parts", Value::Games(games.to_vec())))
    }

    /// The sum of these parts, and their position in it.
    pub fn summing(parts: &[Part]) -> Result<Part, RulesError> {
        let games: Vec<Self> = parts.iter().map(|part| part.rules.clone()).collect();
        Ok(Part {
            rules: Self::sum_of(&games)?,
            position: packed(parts.iter().map(|part| &part.position)),
        })
    }

    pub fn is_sum(&self) -> bool {
        !self.games().is_empty()
    }

    /// A start that suits one game among several.
    pub fn part_start(&self) -> Position {
        self.scaled_start(self.first_part_size())
    }

    pub(super) fn first_part_size(&self) -> u64 {
        tallest(&self.shape().opening).min(FIRST_PART_SIZE)
    }

    /// The usual start, scaled so that its largest size is `size`, if that leaves it a move.
    pub(super) fn scaled_start(&self, size: u64) -> Position {
        let usual = &self.shape().opening;
        let (top, size) = (
            tallest(usual).max(1),
            size.min(self.part_limit(usual.len())),
        );
        let sizes: Vec<u64> = usual.iter().map(|it| (it * size).div_ceil(top)).collect();
        let start = self.start(&sizes);
        match self.check(&start).is_ok() && !self.is_over(&start) {
            true => start,
            false => self.default_start(),
        }
    }

    /// Refuses a game that has no Grundy values to add.
    pub fn check_as_part(&self) -> Result<(), RulesError> {
        let cause = match self.shape().ending {
            _ if self.is_sum() => "it is a sum already, so list its parts",
            Ending::Normal => return Ok(()),
            Ending::Misere => "a misère game has no Grundy value",
            Ending::Seeded => "a seeded game has no Grundy value",
            Ending::Blocked => "a blocking game has no Grundy value",
            Ending::Scored(_) => "a scoring game has no Grundy value",
            Ending::Chance => "a game of chance has no Grundy value",
        };
        Err(RulesError::NoPart(self.variant().id, cause))
    }

    /// Whether each heap is a game of its own.
    pub fn has_separate_heaps(&self) -> bool {
        use Method::{Bouton as Nim, Sum, TakeAndBreak};
        matches!(
            self.method(),
            Some(Sum | TakeAndBreak(_) | Nim(Bouton::Normal))
        )
    }

    /// Whether a move can also break one of those heaps into more.
    pub fn breaks_heaps(&self) -> bool {
        self.has_separate_heaps() && !self.shape().piece_counts.is_empty()
    }

    /// What each of the [`Self::parts`] is called.
    pub fn part_noun(&self) -> &'static str {
        self.shape()
            .track
            .map_or(self.shape().style.noun(), |_| "strip")
    }

    /// How many numbers make a game of their own, if a position falls apart so.
    pub(super) fn part_width(&self) -> Option<usize> {
        match self.method() {
            Some(Method::Pairs) => Some(2),
            _ => self.has_separate_heaps().then_some(1),
        }
    }

    /// The games of a sum, or heaps that are games of their own. Any other position is one part.
    pub fn parts(&self, position: &Position) -> Vec<Part> {
        let part = |rules: &Self, numbers: &[u64]| Part {
            rules: rules.clone(),
            position: Position::new(numbers),
        };
        if self.is_sum() {
            let parts = self.games().iter().zip(unpacked(position));
            parts.map(|(game, numbers)| part(game, numbers)).collect()
        } else if let Some(width) = self.part_width() {
            position
                .chunks(width)
                .map(|numbers| part(self, numbers))
                .collect()
        } else {
            vec![part(self, position)]
        }
    }

    /// Which of the [`Self::parts`] a legal move is made in, and what it leaves of that part.
    pub fn moved_part(&self, from: &Position, to: &Position) -> Option<(usize, Position)> {
        if self.is_sum() {
            let (index, (_, left)) = first_difference(from, to)?;
            Some((index, Position::new(left)))
        } else if self.has_separate_heaps() {
            let mut heaps = self.pieces(from, to).into_iter().enumerate();
            let (index, left) = heaps.find(|(heap, left)| left[..] != [from[*heap]])?;
            Some((index, Position::new(&left)))
        } else if let Some(width) = self.part_width() {
            let mut pairs = from.chunks(width).zip(to.chunks(width)).enumerate();
            pairs.find_map(|(index, (old, new))| (old != new).then(|| (index, Position::new(new))))
        } else {
            Some((0, to.clone()))
        }
    }
}
