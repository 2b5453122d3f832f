//! The solved games that a searched ruleset turns into, at some values of its parameters.

use super::prelude::*;
use super::wythoff::GOLDEN;

pub enum SpecialCase {
    Nim,
    Wythoff,
    /// Each move takes one counter, until none is left.
    OneByOne(Ending),
    /// Moore's Nim on this many heaps, where a move may take from all of them but one.
    Moore(usize),
}

impl Theory for SpecialCase {
    fn secret(&self) -> String {
        match self {
            Self::Nim => format!("This is plain Nim in disguise. {}", Bouton::Normal.secret()),
            Self::Wythoff => format!("This is Wythoff’s game in disguise. {}", GOLDEN.secret()),
            Self::OneByOne(ending) => format!(
                "Each move takes one counter, so no choice matters. Whoever leaves an {} number of counters wins.",
                parity((*ending == Ending::Misere).into())
            ),
            Self::Moore(heaps) => format!(
                "With {heaps} heaps, a move can reach all but one, which makes this Moore’s Nim. Leave them all equal."
            ),
        }
    }

    fn formula(&self, position: &Position) -> Option<Verdict> {
        match *self {
            Self::Nim => Bouton::Normal.formula(position),
            Self::Wythoff => GOLDEN.formula(position),
            Self::OneByOne(Ending::Misere) => Some(Verdict::lost_if(total(position)? % 2 == 1)),
            Self::OneByOne(_) => Some(Verdict::of_grundy(total(position)? % 2)),
            Self::Moore(heaps) => (position.len() == heaps)
                .then(|| Verdict::lost_if(position.iter().all(|&heap| heap == position[0]))),
        }
    }

    fn reason(&self, position: &Position, lost: bool) -> Option<String> {
        match self {
            Self::Nim => Some(format!("The nim-sum is {}", number(nim_sum(position)))),
            Self::Wythoff => GOLDEN.reason(position, lost),
            Self::OneByOne(_) => total(position).map(|left| {
                let counters = count(left, "counter");
                format!("The heaps hold {counters}, an {} number", parity(left))
            }),
            Self::Moore(_) if lost => Some("The heaps are all equal".to_owned()),
            Self::Moore(_) => Some("The heaps are not all equal".to_owned()),
        }
    }

    /// The limits stay those of the ruleset's search, since seeded questions and saved levels rest on them.
    fn reach(&self, _sample: &Position) -> Reach {
        Reach::Search
    }

    fn lead(&self, from: &Position, to: &Position) -> Option<String> {
        match self {
            Self::Nim => Bouton::Normal.lead(from, to),
            Self::Wythoff => GOLDEN.lead(from, to),
            Self::OneByOne(_) => Some("Every move takes one counter, so any will do.".to_owned()),
            Self::Moore(_) => Some(format!(
                "Bring them all down to the smallest, {}.",
                number(first(to))
            )),
        }
    }
}
