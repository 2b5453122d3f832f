//! The valuation of games that are won or lost.

use super::Valuation;
use super::queen_table::Bits;
use crate::rules::{Ending, Position, Rules, Verdict};

/// A Grundy value, or [`WON`]. In every kind of play, 0 is a loss.
type Nimber = u32;
/// A win whose Grundy value is unknown.
const WON: Nimber = Nimber::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Who wins. One move to a lost position settles it.
    Outcome,
    Grundy,
    /// The Grundy value, as the XOR of those of the heaps.
    Sum,
}

impl Goal {
    /// The formula's verdict, if it tells as much as this goal asks.
    pub fn by_formula(self, rules: &Rules, position: &Position) -> Option<Verdict> {
        let known = rules.formula(position)?;
        if !known.wins {
            return Some(verdict(rules, 0));
        }
        (self == Self::Outcome || known.grundy.is_some()).then_some(known)
    }
}

pub fn verdict(rules: &Rules, worth: Nimber) -> Verdict {
    match worth != WON && rules.shape().ending == Ending::Normal {
        true => Verdict::of_grundy(worth.into()),
        false => Verdict::lost_if(worth == 0),
    }
}

impl Valuation for Goal {
    type Worth = Nimber;
    /// Whether the position is won, unless a later move says otherwise, and the values reached.
    type Partial = (bool, Bits);

    fn recall(
        self,
        rules: &Rules,
        position: &Position,
        remembered: impl Fn(&[u64]) -> Option<Nimber>,
    ) -> Result<Nimber, Position> {
        if self == Self::Sum {
            let part = |part| remembered(part).ok_or_else(|| Position::new(part));
            let mut parts = position.chunks(rules.part_width().unwrap_or(1));
            return parts.try_fold(0, |sum, numbers| Ok(sum ^ part(numbers)?));
        }
        let calculated = || {
            let grundy = self.by_formula(rules, position)?.grundy;
            Some(grundy.map_or(WON, |value| value.try_into().unwrap_or(WON)))
        };
        remembered(position)
            .filter(|&worth| self == Self::Outcome || worth != WON)
            .or_else(calculated)
            .ok_or_else(|| position.clone())
    }

    fn begin(self, rules: &Rules, position: &Position) -> Self::Partial {
        let won_if_stuck = match rules.shape().ending {
            Ending::Normal => false,
            Ending::Misere => true,
            _ => rules.stuck_player_wins(position),
        };
        (won_if_stuck, Bits::default())
    }

    fn add(self, (won, reached): &mut Self::Partial, _to: &Position, worth: Nimber) -> bool {
        *won = self == Self::Outcome && worth == 0;
        if self != Self::Outcome {
            reached.insert(worth);
        }
        *won
    }

    fn finish(self, (won, reached): Self::Partial) -> Nimber {
        match won {
            true => WON,
            false => Bits::least_missing([&reached]),
        }
    }
}
