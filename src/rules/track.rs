//! Boards on which coins slide: strips side by side, a star of strips, and a quarter-plane.

use rustc_hash::FxHashSet;

use super::{Moves, Position, PositionError};
use crate::words::{and_list, heap_name, number};

/// A column and a row, counted from 0.
pub type Square = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Strips of two coins, inner first, where the outer shoves the inner. Square 0 is off the end.
    Lanes,
    /// Strips of so many coins, inner first, which never pass. They all share square 0.
    Star(usize),
    /// Two coins, each a column and a row. A 0 is off the board. One shoves the other, or jumps it.
    Plane { shoves: bool },
}

/// One coin's move.
#[derive(Clone, Debug)]
pub struct Slide {
    pub coin: usize,
    /// Where every coin ends up, each in its old place in the list.
    pub left: Position,
}

impl Track {
    /// How many of a position's numbers belong together: those of a strip, or of a coin.
    pub fn group(self) -> usize {
        match self {
            Self::Star(coins) => coins,
            Self::Lanes | Self::Plane { .. } => 2,
        }
    }

    pub fn shoves(self) -> bool {
        matches!(self, Self::Lanes | Self::Plane { shoves: true })
    }

    /// Each coin's square, including those that have gone.
    pub fn coins(self, position: &[u64]) -> Vec<Square> {
        let on_strip = |(coin, &place): (usize, &u64)| match self {
            Self::Star(_) if place == 0 => [0, 0],
            _ => [place, (coin / self.group()) as u64],
        };
        match self {
            Self::Plane { .. } => position.as_chunks().0.to_vec(),
            _ => position.iter().enumerate().map(on_strip).collect(),
        }
    }

    pub fn is_off(self, [column, row]: Square) -> bool {
        match self {
            Self::Lanes => column == 0,
            Self::Star(_) => false,
            Self::Plane { .. } => column == 0 || row == 0,
        }
    }

    /// `B5`, `the centre`, `(3, 2)`.
    pub fn name(self, [column, row]: Square) -> String {
        match self {
            Self::Plane { .. } if column == 0 => "the left edge".to_owned(),
            Self::Plane { .. } if row == 0 => "the top edge".to_owned(),
            Self::Plane { .. } => format!("({column}, {row})"),
            Self::Star(_) if column == 0 => "the centre".to_owned(),
            Self::Lanes if column == 0 => format!("the end of {}", heap_name(row as usize)),
            _ => format!("{}{}", heap_name(row as usize), number(column)),
        }
    }

    /// Every slide. Two that take a coin off the plane may come to the same position.
    pub fn slides(self, from: &Position) -> impl Iterator<Item = Slide> + use<> {
        let from = from.clone();
        (0..from.len()).flat_map(move |index| {
            let lowest = match self {
                Self::Star(coins) if index % coins > 0 => from[index - 1] + 1,
                Self::Star(_) => u64::from(from.contains(&0)),
                _ => 0,
            };
            let from = from.clone();
            (lowest..from[index]).filter_map(move |to| self.slide(&from, index, to))
        })
    }

    /// The move that lowers one of the position's numbers, unless it would land on a coin.
    fn slide(self, from: &Position, index: usize, to: u64) -> Option<Slide> {
        // The coin that is in line ahead of this one, by the number that a shove would change.
        let (coin, ahead) = match self {
            Self::Star(_) => (index, None),
            Self::Lanes => (index, (index % 2 == 1).then(|| index - 1)),
            Self::Plane { .. } => {
                let is_in_line = from[index ^ 1] == from[index ^ 3];
                (index / 2, is_in_line.then_some(index ^ 2))
            }
        };
        let mut left = from.with(index, to);
        match ahead.filter(|&other| (to..from[index]).contains(&from[other])) {
            Some(other) if self.shoves() => left.set(other, to.saturating_sub(1)),
            Some(other) if from[other] == to => return None,
            _ => {}
        }
        Some(Slide { coin, left })
    }

    /// The position as it is written: on the plane, the lesser coin first, and 0, 0 for one gone.
    pub fn settled(self, left: &[u64]) -> Position {
        let (Self::Plane { .. }, &[x, y, other_x, other_y]) = (self, left) else {
            return Position::new(left);
        };
        let [a, b] =
            [[x, y], [other_x, other_y]].map(|it| if self.is_off(it) { [0; 2] } else { it });
        Position::joined(&[&a.min(b), &a.max(b)])
    }

    pub fn moves(self, from: &Position) -> Moves {
        let on_plane = matches!(self, Self::Plane { .. });
        let (had_gone, mut seen) = (
            from.iter().filter(|&&it| it == 0).count(),
            FxHashSet::default(),
        );
        Box::new(self.slides(from).filter_map(move |Slide { left, .. }| {
            let loses_coin = on_plane && left.iter().filter(|&&it| it == 0).count() > had_gone;
            let to = self.settled(&left);
            (!loses_coin || seen.insert(to.clone())).then_some(to)
        }))
    }

    pub fn slide_to(self, from: &Position, to: &Position) -> Option<Slide> {
        self.slides(from)
            .find(|slide| self.settled(&slide.left) == *to)
    }

    pub fn validate(self, position: &[u64]) -> Result<(), PositionError> {
        let impossible = |cause: String| Err(PositionError::Impossible(cause));
        if !position.len().is_multiple_of(self.group()) {
            return impossible(format!(
                "each strip has {} coins, so {} do not make whole strips",
                self.group(),
                position.len()
            ));
        }
        let mut coins = self.coins(position);
        coins.retain(|&coin| !self.is_off(coin));
        coins.sort_unstable();
        if let Some(pair) = coins.windows(2).find(|pair| pair[0] == pair[1]) {
            return impossible(format!(
                "two coins are on {}, which they may not share",
                self.name(pair[0])
            ));
        }
        for (index, group) in position.chunks(self.group()).enumerate() {
            match (self, group) {
                (Self::Plane { .. }, &[x, y]) if (x == 0) != (y == 0) => {
                    return impossible(format!(
                        "coin {} is half off the board: write 0, 0 for one that has gone",
                        index + 1
                    ));
                }
                (Self::Lanes | Self::Star(_), _) if !group.is_sorted() => {
                    return impossible(format!(
                        "on strip {}, the inner coin must come first",
                        heap_name(index)
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// `coins on A2, A5 and B3`.
    pub fn describe(self, position: &[u64]) -> String {
        let coins = self
            .coins(position)
            .into_iter()
            .filter(|&it| !self.is_off(it));
        match &coins.map(|coin| self.name(coin)).collect::<Vec<_>>()[..] {
            [] => "no coins".to_owned(),
            [only] => format!("a coin on {only}"),
            names => format!("coins on {}", and_list(names)),
        }
    }

    /// `Slide A5 to A2, shoving the other off`.
    pub fn describe_slide(self, from: &Position, Slide { coin, left }: &Slide) -> String {
        let (before, after) = (self.coins(from), self.coins(left));
        let way = |to: Square| match self {
            _ if !self.is_off(to) => format!("to {}", self.name(to)),
            Self::Plane { .. } => format!("off {}", self.name(to)),
            _ => "off".to_owned(),
        };
        let shoved =
            (0..before.len()).find(|other| other != coin && before[*other] != after[*other]);
        let shove = match shoved.map(|other| self.is_off(after[other])) {
            Some(true) => ", shoving the other off",
            Some(false) => ", shoving the other",
            None => "",
        };
        format!(
            "Slide {} {}{shove}",
            self.name(before[*coin]),
            way(after[*coin])
        )
    }
}
