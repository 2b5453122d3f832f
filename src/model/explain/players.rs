//! Who a working is about, and the grammar that goes with each.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    You,
    /// A name as it stands in the middle of a sentence: `the computer`.
    Called(&'static str),
}

impl Person {
    /// The form of a verb that follows this person: `win` or `wins`.
    pub(super) fn verb(self, verb: &str) -> String {
        match (self, verb) {
            (Self::You, _) => verb.to_owned(),
            (_, "have") => "has".to_owned(),
            _ => format!("{verb}s"),
        }
    }

    /// `you win`, `the computer wins`.
    pub(super) fn does(self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }
}

impl fmt::Display for Person {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::You => "you",
            Self::Called(name) => name,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Players {
    /// Whoever is to move in the position that is worked.
    pub mover: Person,
    pub other: Person,
}

impl Players {
    /// For a position further down the tree, where it may be anyone's turn.
    pub(super) const ANYONE: Self = Self {
        mover: Person::Called("the player to move"),
        other: Person::Called("the other player"),
    };
}

impl Default for Players {
    fn default() -> Self {
        Self {
            mover: Person::You,
            other: Person::Called("your opponent"),
        }
    }
}
