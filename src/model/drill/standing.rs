//! Where a player stands on one ladder, and the judgement that moves them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::settings::{any_number, within};
use super::{Rung, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Up,
    Stay,
    Down,
    /// Good enough to move up, but there is no higher level.
    AtTop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub outcome: Outcome,
    pub from: u64,
    pub to: u64,
    pub right: u64,
    pub judged: u64,
    /// No judgement has taken the player this high before.
    pub new_best: bool,
}

/// A level and the latest answers at it. Loading brings every value into range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Standing {
    #[serde(deserialize_with = "any_number")]
    level: u64,
    #[serde(deserialize_with = "any_number")]
    best: u64,
    window: Vec<bool>,
    #[serde(deserialize_with = "any_number")]
    since_judgement: u64,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            level: 1,
            best: 1,
            window: Vec::new(),
            since_judgement: 0,
        }
    }
}

impl Standing {
    pub fn level(&self) -> u64 {
        self.level
    }

    /// The highest level that a judgement has moved the player up to. A jump does not count.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// Whether each of the latest answers at this level was right, oldest first.
    pub fn window(&self) -> &[bool] {
        &self.window
    }

    pub fn since_judgement(&self) -> u64 {
        self.since_judgement
    }

    /// How many more answers bring a judgement.
    pub fn until_judgement(&self, settings: &Settings) -> u64 {
        let to_fill = (settings.answers_judged).saturating_sub(self.window.len() as u64);
        let to_wait = settings.judge_every.saturating_sub(self.since_judgement);
        to_fill.max(to_wait)
    }

    /// Whether the answers are in, and wait to be judged.
    pub fn is_due(&self, settings: &Settings) -> bool {
        self.until_judgement(settings) == 0
    }

    pub fn record(&mut self, right: bool, settings: &Settings) {
        self.window.push(right);
        self.keep_latest(settings.answers_judged);
        self.since_judgement += 1;
    }

    /// Judges the latest answers, if that is due. `top` is the ladder's last level.
    pub fn judge(&mut self, settings: &Settings, top: Option<u64>) -> Option<Judgement> {
        (self.is_due(settings))
            .then(|| self.judge_window(settings, top.unwrap_or(Rung::LAST_LEVEL)))
    }

    pub fn jump(&mut self, level: u64, top: Option<u64>) {
        self.level = level.min(top.unwrap_or(Rung::LAST_LEVEL)).max(1);
        self.empty_window();
    }

    /// Comes down to the top of a ladder that has become shorter.
    pub fn keep_below(&mut self, top: Option<u64>) {
        if top.is_some_and(|top| self.level > top) {
            self.jump(self.level, top);
        }
    }

    /// Keeps the higher level with its answers, and the higher best, whichever way round.
    pub fn join(&mut self, other: &Self) {
        let best = self.best.max(other.best);
        let rank = |it: &Self| {
            (
                it.level,
                it.window.len(),
                it.since_judgement,
                it.window.clone(),
            )
        };
        if rank(other) > rank(self) {
            self.clone_from(other);
        }
        self.best = best;
    }

    pub fn empty_window(&mut self) {
        self.window.clear();
        self.since_judgement = 0;
    }

    fn keep_latest(&mut self, count: u64) {
        let surplus = self.window.len().saturating_sub(count as usize);
        self.window.drain(..surplus);
    }

    fn judge_window(&mut self, settings: &Settings, top: u64) -> Judgement {
        self.keep_latest(settings.answers_judged);
        let judged = self.window.len() as u64;
        let right = self.window.iter().filter(|&&right| right).count() as u64;
        let reaches = |percent: u64| right * 100 >= percent * judged;
        let from = self.level;
        let (outcome, to) = match reaches(settings.move_up_at) {
            true if from < top => (Outcome::Up, from + 1),
            true => (Outcome::AtTop, from),
            false if from > 1 && !reaches(settings.move_down_below) => (Outcome::Down, from - 1),
            false => (Outcome::Stay, from),
        };
        let new_best = outcome == Outcome::Up && to > self.best;
        if new_best {
            self.best = to;
        }
        self.since_judgement = 0;
        if to != from {
            self.level = to;
            self.empty_window();
        }
        Judgement {
            outcome,
            from,
            to,
            right,
            judged,
            new_best,
        }
    }

    fn in_range(mut self) -> Self {
        self.level = within(self.level, 1..=Rung::LAST_LEVEL);
        self.best = within(self.best, 1..=Rung::LAST_LEVEL);
        self.since_judgement = self.since_judgement.min(*Settings::JUDGE_EVERY.end());
        self.keep_latest(*Settings::ANSWERS_JUDGED.end());
        self
    }
}

impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Standing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer).map(Self::in_range)
    }
}
