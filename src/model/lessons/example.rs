//! A lesson's example. It is read from the very sentence that the player sees, so that checking
//! the example checks the text.

use crate::model::drill::Kind;
use crate::model::explain::{Subject, Working};
use crate::rules::{Position, RulesSpec};
use crate::words::heap_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// `the nim-sum is 5`
    NimSum(u64),
    /// `there is no winning move`
    Lost,
    /// `taking 2 from A wins`, `taking all 5 from C loses`
    Move { to: Position, wins: bool },
}

#[derive(Clone, Debug)]
pub struct Example {
    pub sentence: String,
    pub position: Position,
    pub misere: bool,
    pub claim: Claim,
}

impl Example {
    /// Reads `HEAPS: CLAIM.` or `HEAPS: in misère, CLAIM.`
    pub(super) fn parse(sentence: &str) -> Option<Self> {
        let (heaps, claim) = sentence.strip_suffix('.')?.split_once(": ")?;
        let sizes = heaps.split(", ").map(|size| size.parse().ok());
        let position: Position = sizes.collect::<Option<_>>()?;
        let misere = claim.strip_prefix("in misère, ");
        Some(Self {
            sentence: sentence.to_owned(),
            claim: Claim::parse(misere.unwrap_or(claim), &position)?,
            misere: misere.is_some(),
            position,
        })
    }

    pub fn working(&self) -> Working {
        let (kind, played) = match &self.claim {
            Claim::NimSum(_) => (Kind::NimSum, None),
            Claim::Lost => (Kind::Move, None),
            Claim::Move { to, .. } => (Kind::Move, Some(to)),
        };
        let subject = Subject {
            rules: &RulesSpec::nim(),
            kind: if self.misere { Kind::Misere } else { kind },
            position: &self.position,
            played,
            winning: None,
            part: None,
        };
        Working::new(&subject)
    }
}

impl Claim {
    fn parse(claim: &str, position: &Position) -> Option<Self> {
        match claim.split(' ').collect::<Vec<_>>()[..] {
            ["the", "nim-sum", "is", sum] => sum.parse().ok().map(Self::NimSum),
            ["there", "is", "no", "winning", "move"] => Some(Self::Lost),
            [
                "taking",
                ref all @ ..,
                taken,
                "from",
                name,
                result @ ("wins" | "loses"),
            ] => {
                let heap = (0..position.len()).find(|&heap| heap_name(heap) == name)?;
                let left = position.get(heap)?.checked_sub(taken.parse().ok()?)?;
                (all.is_empty() || left == 0).then(|| Self::Move {
                    to: position.with(heap, left),
                    wins: result == "wins",
                })
            }
            _ => None,
        }
    }
}
