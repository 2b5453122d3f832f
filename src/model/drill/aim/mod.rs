//! One thing to practise, chosen by the player.

mod drawing;

use std::ops::RangeInclusive;

use super::{Kind, Settings, Trap};
use crate::words::{count, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Trap(Trap),
    Kind(Kind),
    /// Positions of this many heaps.
    Heaps(u32),
    /// Positions whose highest power of two has this exponent.
    Power(u32),
    /// Two of the heaps are equal, and drop out.
    EqualHeaps,
    /// Three small heaps that are a zero triple, or one move from one.
    Triples,
    /// No winning move is in the biggest heap.
    TopPower,
    /// Three or more moves win, of which one is listed.
    SeveralWins,
}

impl Aim {
    /// How many questions a round asks.
    pub const LENGTH: usize = 10;
    const HEAPS: RangeInclusive<u32> =
        *Settings::MOST_HEAPS.start() as u32..=*Settings::MOST_HEAPS.end() as u32;
    /// The ladder's last level has no higher power.
    const HIGHEST_EXPONENT: u32 = 50;

    pub fn all() -> impl Iterator<Item = Self> {
        let traps = Trap::NIM
            .into_iter()
            .chain([Trap::PlainNim, Trap::NearMiss]);
        (traps.map(Self::Trap))
            .chain(Kind::ALL.map(Self::Kind))
            .chain(Self::HEAPS.map(Self::Heaps))
            .chain((0..=Self::HIGHEST_EXPONENT).map(Self::Power))
            .chain([
                Self::EqualHeaps,
                Self::Triples,
                Self::TopPower,
                Self::SeveralWins,
            ])
    }

    /// The nearest of [`Self::all`], as an imported history can hold any heap count or power.
    #[must_use]
    pub fn in_range(self) -> Self {
        match self {
            Self::Heaps(heaps) => {
                Self::Heaps(heaps.clamp(*Self::HEAPS.start(), *Self::HEAPS.end()))
            }
            Self::Power(exponent) => Self::Power(exponent.min(Self::HIGHEST_EXPONENT)),
            other => other,
        }
    }

    /// Its name in a link: `take-one`, `nim-sum`, `4-heaps`, `column-8`.
    pub fn id(self) -> String {
        match self.in_range() {
            Self::Trap(trap) => {
                let saved = serde_json::to_string(&trap).unwrap_or_default();
                saved.replace('"', "")
            }
            Self::Kind(kind) => kind.definition().id.into(),
            Self::Heaps(heaps) => format!("{heaps}-heaps"),
            Self::Power(exponent) => format!("column-{}", 1_u64 << exponent),
            Self::EqualHeaps => "equal-heaps".into(),
            Self::Triples => "triples".into(),
            Self::TopPower => "top-power".into(),
            Self::SeveralWins => "several-wins".into(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|aim| aim.id() == id)
    }

    pub fn name(self) -> String {
        match self.in_range() {
            Self::Trap(trap) => trap.name().into(),
            Self::Kind(kind) => kind.name().into(),
            Self::Heaps(heaps) => count(heaps.into(), "heap"),
            Self::Power(exponent) => format!("Up to the {}s", number(1 << exponent)),
            Self::EqualHeaps => "Equal heaps".into(),
            Self::Triples => "The seven triples".into(),
            Self::TopPower => "The top power".into(),
            Self::SeveralWins => "Several winning moves".into(),
        }
    }

    /// Whether its point lies in the options, so that it cannot be answered on the heaps.
    pub fn needs_options(self) -> bool {
        matches!(self, Self::Trap(_) | Self::SeveralWins)
    }
}
