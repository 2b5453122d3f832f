//! The ways in which a wrong answer tempts.

use serde::{Deserialize, Serialize};

/// Why a wrong option tempts. A move that fits several takes the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trap {
    ClearBiggest,
    LevelTopTwo,
    TakeOne,
    ClearSmallest,
    FalseWin,
    WrongHeap,
    ColumnSlip,
    FalseLoss,
    /// The move that would win plain Nim, played in a variant.
    PlainNim,
    /// In variants, any other move that throws a win away. Also any reply that is not legal.
    NearMiss,
    /// Wrong Grundy values, by their cause.
    AddedUp,
    LargestPlusOne,
    CountedOptions,
    WrongWorth,
    /// A part of a won position that has no winning move.
    WrongPart,
}

impl Trap {
    /// The traps of Nim and misère Nim.
    pub const NIM: [Self; 8] = [
        Self::ClearBiggest,
        Self::LevelTopTwo,
        Self::TakeOne,
        Self::ClearSmallest,
        Self::FalseWin,
        Self::WrongHeap,
        Self::ColumnSlip,
        Self::FalseLoss,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::ClearBiggest => "Clearing the biggest heap",
            Self::LevelTopTwo => "Levelling the top two",
            Self::TakeOne => "Taking just one",
            Self::ClearSmallest => "Clearing the smallest heap",
            Self::FalseWin => "Moving when no move wins",
            Self::WrongHeap => "Picking the wrong heap",
            Self::ColumnSlip => "Miscounting a column",
            Self::FalseLoss => "Giving up a won position",
            Self::PlainNim => "Playing it like plain Nim",
            Self::NearMiss => "Just missing the win",
            Self::AddedUp => "Adding in place of XOR",
            Self::LargestPlusOne => "The largest option plus one",
            Self::CountedOptions => "Counting the options",
            Self::WrongWorth => "Overlooking an option",
            Self::WrongPart => "Picking the wrong part",
        }
    }
}
