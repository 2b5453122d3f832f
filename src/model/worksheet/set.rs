//! A set of questions that is the same on every device.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Questions;
use crate::model::drill::{Kind, Settings, top_level};
use crate::rules::Rules;
use crate::words::{count, number, or_list};

/// Everything that decides a set's questions. No setting of the player's does.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionSet {
    rules: Rules,
    level: u64,
    count: u64,
    kind: Kind,
    seed: u64,
}

/// Why there is no such set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    #[error("{rules} has levels 1 to {top}")]
    Level { rules: &'static str, top: u64 },
    #[error("a sheet has 1 to {} questions", QuestionSet::COUNTS.end())]
    Count,
    #[error("the kind for {rules} must be {}", or_list(kinds.iter().map(|kind| kind.definition().id)))]
    Kind {
        rules: &'static str,
        kinds: &'static [Kind],
    },
}

impl QuestionSet {
    pub const COUNTS: RangeInclusive<u64> = 1..=50;
    /// The seeds to choose from, since a larger one makes a longer code.
    pub const SHORT_SEEDS: RangeInclusive<u64> = 1..=99;

    pub fn new(
        rules: Rules,
        level: u64,
        count: u64,
        kind: Kind,
        seed: u64,
    ) -> Result<Self, SetError> {
        let kind = Self::kind_for(&rules, kind)?;
        Self::check_level(&rules, level, &Settings::default())?;
        Self::check_count(count)?;
        Ok(Self {
            rules,
            level,
            count,
            kind,
            seed,
        })
    }

    /// The set that is closest to these wishes.
    pub fn nearest(rules: Rules, level: u64, count: u64, kind: Kind, seed: u64) -> Self {
        Self {
            level: level.clamp(1, *Self::levels(&rules, &Settings::default()).end()),
            count: count.clamp(*Self::COUNTS.start(), *Self::COUNTS.end()),
            kind: Self::kind_for(&rules, kind).unwrap_or(Kind::of(&rules)[0]),
            rules,
            seed,
        }
    }

    /// What a teacher is offered first.
    pub fn usual(rules: Rules) -> Self {
        Self::nearest(rules, 5, 20, Kind::Move, 1)
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self::nearest(rules, self.level, self.count, Kind::Move, self.seed)
    }

    pub fn with_level(&self, level: u64) -> Self {
        Self::nearest(self.rules.clone(), level, self.count, self.kind, self.seed)
    }

    pub fn with_count(&self, count: u64) -> Self {
        Self::nearest(self.rules.clone(), self.level, count, self.kind, self.seed)
    }

    pub fn with_kind(&self, kind: Kind) -> Self {
        Self::nearest(self.rules.clone(), self.level, self.count, kind, self.seed)
    }

    /// Other questions of the same sort.
    pub fn reshuffled(&self) -> Self {
        let seed = self.seed % Self::SHORT_SEEDS.end() + 1;
        Self {
            seed,
            ..self.clone()
        }
    }

    /// The kind to ask when `wanted` is asked for. All rules have a way to ask for the winning move.
    pub fn kind_for(rules: &Rules, wanted: Kind) -> Result<Kind, SetError> {
        match Kind::of(rules) {
            kinds if kinds.contains(&wanted) => Ok(wanted),
            [usual, ..] if wanted == Kind::Move => Ok(*usual),
            kinds => Err(SetError::Kind {
                rules: rules.name(),
                kinds,
            }),
        }
    }

    pub fn levels(rules: &Rules, settings: &Settings) -> RangeInclusive<u64> {
        1..=top_level(rules.spec(), settings).unwrap_or(*Settings::LEVELS.end())
    }

    pub fn check_level(rules: &Rules, level: u64, settings: &Settings) -> Result<(), SetError> {
        let levels = Self::levels(rules, settings);
        let (rules, top) = (rules.name(), *levels.end());
        (levels.contains(&level).then_some(())).ok_or(SetError::Level { rules, top })
    }

    pub fn check_count(count: u64) -> Result<(), SetError> {
        (Self::COUNTS.contains(&count).then_some(())).ok_or(SetError::Count)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn level(&self) -> u64 {
        self.level
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The questions, as `nimsum questions` prints them. Codes and links in print rely on them.
    pub fn questions(&self) -> Questions {
        let settings = Settings {
            kinds: [self.kind].into(),
            ..Settings::default()
        };
        Questions::new(&self.rules, self.level, settings, self.count, self.seed)
    }

    /// `Nim, level 5: 20 questions`.
    pub fn title(&self) -> String {
        let (name, level) = (self.rules.name(), number(self.level));
        format!("{name}, level {level}: {}", count(self.count, "question"))
    }

    /// `4 heaps of up to 7`.
    pub fn size(&self) -> String {
        self.questions().size()
    }

    /// All but the rules, as one segment of a link: `5-20-42-move` is level, count, seed and kind.
    /// It cannot go in the query, where a ruleset has a parameter called `seed`.
    pub fn slug(&self) -> String {
        let kind = self.kind.definition().id;
        format!("{}-{}-{}-{kind}", self.level, self.count, self.seed)
    }

    /// The inverse of [`Self::slug`].
    pub fn from_slug(rules: Rules, slug: &str) -> Option<Self> {
        let mut parts = slug.splitn(4, '-');
        let mut next_number = || parts.next()?.parse().ok();
        let (level, count, seed) = (next_number()?, next_number()?, next_number()?);
        let id = parts.next()?;
        let kind = (Kind::ALL.into_iter()).find(|kind| kind.definition().id == id)?;
        Self::new(rules, level, count, kind, seed).ok()
    }

    /// `Ada: Nimsum 123 456 789: 3/4 ✓✓✗✓ in 1:05`, which gives no answer away. A set that has no
    /// code is named by its rules and its slug.
    pub fn result_line(&self, player: Option<&str>, results: &[bool], time: Duration) -> String {
        let player = player.map_or_else(String::new, |name| format!("{name}: "));
        let set = match self.code() {
            Some(code) => code.to_string(),
            None => format!("{} {}", self.rules.spec().key(), self.slug()),
        };
        let right = results.iter().filter(|&&right| right).count();
        let mark = |&right: &bool| if right { '✓' } else { '✗' };
        let marks: String = results.iter().map(mark).collect();
        let (count, minutes, seconds) = (self.count, time.as_secs() / 60, time.as_secs() % 60);
        format!("{player}Nimsum {set}: {right}/{count} {marks} in {minutes}:{seconds:02}")
    }
}
