//! Why rules or a position were refused.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::PART_COUNTS;
use super::describe::quoted;
use crate::words::{and_list, count, heap_name, number, part_name};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RulesError {
    #[error("there is no ruleset {}", quoted(.0))]
    UnknownId(String),
    #[error("{id} has no parameter {}; it has {}", quoted(.name), names(.known))]
    UnknownParameter {
        id: &'static str,
        name: String,
        known: Vec<&'static str>,
    },
    #[error("{name} cannot be {}: it must be {expected}", quoted(.value))]
    BadValue {
        name: &'static str,
        value: String,
        expected: String,
    },
    #[error("in {0}, {1}")]
    Unsound(&'static str, String),
    #[error("with these parameters, {0} never has a legal move")]
    NoMoves(&'static str),
    #[error("{0} cannot be part of a sum: {1}")]
    NoPart(&'static str, &'static str),
    #[error("a sum has {} to {} games, not {}", PART_COUNTS.start(), PART_COUNTS.end(), .0)]
    PartCount(usize),
}

fn names(known: &[&str]) -> String {
    if known.is_empty() {
        "none".to_owned()
    } else {
        and_list(known)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PositionError {
    #[error("a position here is {expected}, but this has {}", count(*.found as u64, "number"))]
    WrongLength { expected: String, found: usize },
    #[error("{} {} is empty, which these rules do not allow", .0, heap_name(*.1))]
    EmptyHeap(&'static str, usize),
    #[error("two coins are on square {0}, which they may not share")]
    SharedSquare(String),
    #[error("{0}")]
    Impossible(String),
    #[error("the heaps are too big: multiplied together, they may come to {}", number(*.0))]
    ProductTooBig(u64),
    #[error("the table has room for {0}")]
    NoRoom(String),
    #[error("the numbers do not make whole parts, each after a count of its numbers")]
    NotParts,
    #[error("in game {} ({}), {}", part_name(*.0), .1, .2)]
    InPart(usize, &'static str, Box<Self>),
    #[error(
        "{noun} {} is too big: the limit is {} with {}",
        heap_name(*.heap), number(*.limit), count(*.heaps as u64, noun)
    )]
    HeapTooBig {
        noun: &'static str,
        heap: usize,
        limit: u64,
        heaps: usize,
    },
    #[error("there are too many counters: the limit is {} in all", number(*.0))]
    TooManyCounters(u64),
    #[error("{name} must be from {} to {}, not {}", .range.start(), number(*.range.end()), number(*.found))]
    OutOfRange {
        name: &'static str,
        range: RangeInclusive<u64>,
        found: u64,
    },
}

/// Refuses one number of a position, by name, if it is out of its range.
pub fn in_range(
    name: &'static str,
    range: RangeInclusive<u64>,
    found: u64,
) -> Result<(), PositionError> {
    match range.contains(&found) {
        true => Ok(()),
        false => Err(PositionError::OutOfRange { name, range, found }),
    }
}
