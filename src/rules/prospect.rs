//! What a position or a move is worth, in games that have more to them than a win or a loss.

use std::fmt;

use crate::words::{count, percent};

/// Chances closer than this are the same, but for rounding.
const SAME_CHANCE: f64 = 1e-12;

/// How a game is scored. Each counter is a point for whoever takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Whoever takes the last counter wins, and that matters more than any score.
    WinFirst,
    /// The higher score wins, and the last counter is worth this much more.
    Bonus(i64),
}

impl Scoring {
    /// The points for the move between these heaps.
    pub fn gain(self, from: &[u64], to: &[u64]) -> i64 {
        let (before, after) = (from.iter().sum::<u64>(), to.iter().sum::<u64>());
        match self {
            Self::Bonus(bonus) if after == 0 => before as i64 + bonus,
            _ => before as i64 - after as i64,
        }
    }
}

/// What best play from here on brings the mover. Of two in one game, the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Prospect {
    /// Whether they win where that comes first, and their points less the other player's.
    Lead {
        wins: Option<bool>,
        points: i64,
    },
    Chance(f64),
}

/// What a move gives up, against the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Nothing,
    Win,
    Points(u64),
    Chance(f64),
}

impl Prospect {
    pub fn wins(self) -> bool {
        match self {
            Self::Lead { wins, points } => wins.unwrap_or(points > 0),
            Self::Chance(chance) => chance > 0.5,
        }
    }

    pub fn short_of(self, best: Self) -> Cost {
        use Prospect::{Chance, Lead};
        match (self, best) {
            (Lead { wins, .. }, Lead { wins: could, .. }) if wins != could => Cost::Win,
            (Lead { points, .. }, Lead { points: most, .. }) if points < most => {
                Cost::Points(most.abs_diff(points))
            }
            (Chance(chance), Chance(most)) if most - chance > SAME_CHANCE => {
                Cost::Chance(most - chance)
            }
            _ => Cost::Nothing,
        }
    }
}

impl fmt::Display for Prospect {
    /// `a loss, with 2 counters more than the other side`, `a chance of 54%`.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (wins, points) = match *self {
            Self::Chance(chance) => return write!(formatter, "a chance of {}", percent(chance)),
            Self::Lead { wins, points } => (wins, points),
        };
        let (result, noun) = match wins {
            Some(true) => ("a win, with ", "counter"),
            Some(false) => ("a loss, with ", "counter"),
            None => ("", "point"),
        };
        let margin = count(points.unsigned_abs(), noun);
        match points {
            0 => write!(formatter, "{result}an even share"),
            1.. => write!(formatter, "{result}{margin} more than the other side"),
            _ => write!(formatter, "{result}{margin} fewer than the other side"),
        }
    }
}

impl fmt::Display for Cost {
    /// What follows "It costs".
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Nothing => formatter.write_str("nothing"),
            Self::Win => formatter.write_str("the win"),
            Self::Points(points) => formatter.write_str(&count(points, "point")),
            Self::Chance(chance) => write!(formatter, "{} in chance", percent(chance)),
        }
    }
}
