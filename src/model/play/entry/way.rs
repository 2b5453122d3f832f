//! The kinds of move that a player chooses between, where touching a heap could mean several.

use crate::rules::MoveStyle;
use crate::words::heap_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// Counters only leave: from one heap, or from as many as the rules allow without asking.
    Take,
    /// Counters go from one of two heaps to the other.
    HandOver,
    Onto(usize),
    BothEqually,
    BothUnevenly,
    /// A heap breaks in two, in rules where counters may be taken instead.
    Break,
    /// All the heaps become one, from which counters are then taken.
    Merge,
}

impl Way {
    pub(super) fn of(style: MoveStyle, from: &[u64], to: &[u64]) -> Self {
        if !matches!(style, MoveStyle::Queen | MoveStyle::Transfer) {
            return Self::Take;
        }
        let grown = from.iter().zip(to).position(|(old, new)| new > old);
        match (grown, from, to) {
            (Some(_), [_, _], _) => Self::HandOver,
            (Some(heap), ..) => Self::Onto(heap),
            (None, [a, b], [x, y]) if x < a && y < b => {
                if a - x == b - y {
                    Self::BothEqually
                } else {
                    Self::BothUnevenly
                }
            }
            _ => Self::Take,
        }
    }

    /// A short label that differs from those of the other ways on offer.
    pub fn label(self, offered: &[Self]) -> String {
        let gives = |way: &Self| matches!(way, Self::HandOver | Self::Onto(_));
        match self {
            Self::Take if offered.iter().any(gives) => "Away",
            Self::Take if offered.contains(&Self::Break) || offered.contains(&Self::Merge) => {
                "Take"
            }
            Self::Break => "Break in two",
            Self::Merge => "Merge, then take",
            Self::Take => "One heap",
            Self::HandOver => "Hand over",
            Self::Onto(heap) => return format!("Onto {}", heap_name(heap)),
            Self::BothEqually if offered.contains(&Self::BothUnevenly) => "Equally",
            Self::BothEqually => "Both heaps",
            Self::BothUnevenly => "Unevenly",
        }
        .to_owned()
    }
}
