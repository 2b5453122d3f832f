//! The drill's settings.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    Instant,
    AtJudgement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimePressure {
    Off,
    Relaxed,
    Normal,
    Fast,
}

impl TimePressure {
    /// The time allowed for a question with this many heaps.
    pub fn limit(self, heaps: usize) -> Option<Duration> {
        let normal = Duration::from_secs(20 + 5 * heaps as u64);
        match self {
            Self::Off => None,
            Self::Relaxed => Some(normal * 2),
            Self::Normal => Some(normal),
            Self::Fast => Some(normal / 2),
        }
    }
}

/// What the drill asks and how it judges. Loading brings every value into range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Settings {
    #[serde(deserialize_with = "any_number")]
    pub most_heaps: u64,
    /// How many options a question lists, counting "No winning move".
    #[serde(deserialize_with = "any_number")]
    pub options: u64,
    pub kinds: BTreeSet<Kind>,
    /// Moves are made on the heaps, with no options shown.
    pub freehand: bool,
    pub feedback: Feedback,
    /// A right answer moves on by itself.
    pub move_on: bool,
    pub time_pressure: TimePressure,
    #[serde(deserialize_with = "any_number")]
    pub answers_judged: u64,
    #[serde(deserialize_with = "any_number")]
    pub judge_every: u64,
    /// The percentage right that moves a player up.
    #[serde(deserialize_with = "any_number")]
    pub move_up_at: u64,
    /// The percentage right below which a player moves down.
    #[serde(deserialize_with = "any_number")]
    pub move_down_below: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            most_heaps: 6,
            options: 4,
            kinds: [Kind::Move].into(),
            freehand: false,
            feedback: Feedback::Instant,
            move_on: true,
            time_pressure: TimePressure::Off,
            answers_judged: 10,
            judge_every: 10,
            move_up_at: 90,
            move_down_below: 80,
        }
    }
}

impl Settings {
    /// The levels that can be jumped to. The ladder itself goes on.
    pub const LEVELS: RangeInclusive<u64> = 1..=1_000_000_000;
    pub const MOST_HEAPS: RangeInclusive<u64> = 2..=8;
    pub const OPTIONS: RangeInclusive<u64> = 3..=9;
    pub const ANSWERS_JUDGED: RangeInclusive<u64> = 4..=50;
    pub const JUDGE_EVERY: RangeInclusive<u64> = 1..=50;
    pub const MOVE_UP_AT: RangeInclusive<u64> = 50..=100;

    /// The two thresholds may meet, but not cross.
    pub fn move_up_range(&self) -> RangeInclusive<u64> {
        within(self.move_down_below, Self::MOVE_UP_AT)..=*Self::MOVE_UP_AT.end()
    }

    pub fn move_down_range(&self) -> RangeInclusive<u64> {
        0..=self.move_up_at
    }

    #[must_use]
    pub fn in_range(mut self) -> Self {
        self.most_heaps = within(self.most_heaps, Self::MOST_HEAPS);
        self.options = within(self.options, Self::OPTIONS);
        self.answers_judged = within(self.answers_judged, Self::ANSWERS_JUDGED);
        self.judge_every = within(self.judge_every, Self::JUDGE_EVERY);
        self.move_up_at = within(self.move_up_at, Self::MOVE_UP_AT);
        self.move_down_below = within(self.move_down_below, self.move_down_range());
        if self.kinds.is_empty() {
            self.kinds.insert(Kind::Move);
        }
        self
    }

    /// The defaults, as for questions that are the same for everyone, at the player's own pace.
    #[must_use]
    pub fn plain(&self) -> Self {
        Self {
            move_on: self.move_on,
            ..Self::default()
        }
    }

    /// Questions as the player likes them, with no clock and no judgement.
    #[must_use]
    pub fn for_practice(&self) -> Self {
        Self {
            most_heaps: self.most_heaps,
            options: self.options,
            freehand: self.freehand,
            ..self.plain()
        }
    }

    /// Switches a kind on or off. The last one stays on.
    pub fn toggle_kind(&mut self, kind: Kind) {
        if self.kinds.insert(kind) || self.kinds.len() == 1 {
            return;
        }
        self.kinds.remove(&kind);
    }

    /// Whether questions are easier or harder than they were `before`, so that the answers given
    /// then no longer say anything about the level.
    pub fn empties_window(&self, before: &Self) -> bool {
        self.most_heaps != before.most_heaps
            || self.options != before.options
            || self.kinds != before.kinds
            || self.freehand != before.freehand
            || self.time_pressure != before.time_pressure
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).map(Self::in_range)
    }
}

pub(super) fn within(value: u64, range: RangeInclusive<u64>) -> u64 {
    value.clamp(*range.start(), *range.end())
}

/// Reads a negative, fractional or huge number as the nearest that fits, rather than refusing a save.
pub(super) fn any_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    f64::deserialize(deserializer).map(|number| number as u64)
}
