//! Everything that outlives a visit.

use std::collections::BTreeMap;

use chrono::{NaiveDate, SubsecRound, TimeDelta};
use serde::{Deserialize, Serialize};

use super::daily::Dailies;
use super::game_slips::GameSlips;
use super::games::{Games, Results};
use super::mistakes::Mistakes;
use super::records::Records;
use super::timed::{Timed, TimedQuestions};
use super::{
    DailyTen, GameResult, GameTally, History, PastAnswer, Practice, Preferences, Time, coach,
};
use crate::model::course::CourseProgress;
use crate::model::drill::{Answer, Feedback, Purpose, Settings, Standing, top_level};
use crate::model::play::SavedPlay;
use crate::rules::{Position, RulesSpec};

/// One player. Screens only read it, and ask for a [`Change`](super::Change).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Empty until the player gives one. Only the [`Roster`](super::Roster) changes it.
    #[serde(default)]
    pub(super) name: String,
    pub settings: Settings,
    #[serde(rename = "comfort")]
    pub preferences: Preferences,
    /// The player's standing on each ladder, by the key of its ruleset and parameters.
    pub standings: BTreeMap<String, Standing>,
    /// Answers whose feedback waits for the judgement: see [`Self::hold`].
    pub unreviewed: Vec<Answer>,
    pub course: CourseProgress,
    pub play: SavedPlay,
    #[serde(default)]
    pub records: Records,
    /// The answers a day that the player has chosen to aim for.
    #[serde(default)]
    pub daily_goal: Option<u32>,
    #[serde(default)]
    pub(super) game_slips: GameSlips,
    /// When each unreviewed answer was given.
    pub(super) held_at: Vec<Time>,
    pub(super) history: History,
    pub(super) mistakes: Mistakes,
    pub(super) dailies: Dailies,
    pub(super) games: Games,
    #[serde(default)]
    pub(super) results: Results,
    #[serde(skip)]
    pub(super) timed: TimedQuestions,
}

impl Profile {
    /// The name that the player gave, if any.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The standing on a ladder, kept at or below its top, which a setting can lower.
    pub fn standing(&self, rules: &RulesSpec) -> Standing {
        let saved = self.standings.get(&rules.key()).cloned();
        saved.map_or_else(Standing::default, |mut standing| {
            standing.keep_below(top_level(rules, &self.settings));
            standing
        })
    }

    /// Whether nothing at all has been played, answered or turned down.
    pub fn is_newcomer(&self) -> bool {
        let has_played =
            !self.games.0.is_empty() || self.history.count() > 0 || !self.unreviewed.is_empty();
        !has_played
            && !self.course.has_opened()
            && self.course.is_on_offer()
            && self.standings.is_empty()
    }

    /// Whether the course or the ladder has brought in powers of two.
    pub fn has_met_binary(&self) -> bool {
        /// The first level with a heap of 4 or more among three, where pairing off by eye gives out.
        const FIRST_BINARY_LEVEL: u64 = 3;
        let standing = self.standing(&RulesSpec::nim());
        self.course.has_taught_binary()
            || standing.level().max(standing.best()) >= FIRST_BINARY_LEVEL
    }

    pub fn standing_mut(&mut self, rules: &RulesSpec) -> &mut Standing {
        self.standings.entry(rules.key()).or_default()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes in an answer: to the daily ten of a date, to be held back, or to be recorded now.
    pub fn receive(&mut self, answer: &Answer, daily: Option<NaiveDate>, now: Time) {
        if answer.purpose == Purpose::Ladder {
            self.timed.0.remove(&answer.question.rules.key());
        }
        match daily {
            Some(date) => self.record_daily(date, answer, now),
            None if self.holds_back(answer.purpose) => self.hold(answer.clone(), now),
            None => self.record(answer, now),
        }
    }

    /// The question on this ladder that was asked against the clock, and is still unanswered.
    pub fn timed(&self, rules: &RulesSpec) -> Option<&Timed> {
        self.timed.0.get(&rules.key())
    }

    /// Whether the results of such answers wait for the judgement.
    pub fn holds_back(&self, purpose: Purpose) -> bool {
        purpose == Purpose::Ladder && self.settings.feedback == Feedback::AtJudgement
    }

    /// Records an answer whose result the player is shown. It never moves a level.
    pub fn record(&mut self, answer: &Answer, now: Time) {
        self.history.record(PastAnswer::new(answer, now));
        if answer.purpose == Purpose::Practice {
            self.mistakes.practised(&answer.question, answer.right, now);
        } else if !answer.right && answer.purpose.counts() {
            self.mistakes.add(Practice::Missed(answer.question.clone()));
            let weakest = coach::trap_to_practise(&self.history);
            if let Some(trap) = weakest.filter(|&trap| answer.trap == Some(trap)) {
                self.mistakes.add(Practice::Fresh(trap));
            }
        }
    }

    /// Keeps an answer for the review. Until then it is in no statistic and no practice.
    pub fn hold(&mut self, answer: Answer, now: Time) {
        self.unreviewed.push(answer);
        self.held_at.push(now.trunc_subsecs(0));
    }

    /// Records the held answers, each at the time when it was given.
    pub fn finish_review(&mut self, now: Time) {
        let mut times = std::mem::take(&mut self.held_at).into_iter();
        for answer in std::mem::take(&mut self.unreviewed) {
            self.record(&answer, times.next().unwrap_or(now));
        }
    }

    pub fn daily(&self, date: NaiveDate) -> DailyTen {
        self.dailies.0.get(&date).cloned().unwrap_or_default()
    }

    /// Records an answer to the ten of `date`, unless that question has had its one try.
    pub fn record_daily(&mut self, date: NaiveDate, answer: &Answer, now: Time) {
        if self.daily(date).is_next(&answer.question) {
            self.dailies.record(date, answer);
            self.record(answer, now);
        }
    }

    /// Counts a game once, however often and in however many windows it ends.
    pub fn record_game(&mut self, result: &GameResult) {
        match self.game_result(result.id).cloned() {
            Some(earlier) if !result.overturns(&earlier) => return,
            Some(earlier) => self.games.remove(&earlier),
            None => {}
        }
        self.games.add(result);
        self.results.keep(result);
    }

    /// How the game with this ID was counted, if it has ended.
    pub fn game_result(&self, id: u32) -> Option<&GameResult> {
        self.results.0.iter().find(|result| result.id == id)
    }

    /// The games played, by ruleset ID and then by opponent.
    pub fn games(&self) -> &BTreeMap<String, BTreeMap<String, GameTally>> {
        &self.games.0
    }

    pub fn games_played(&self) -> u64 {
        let tallies = self.games.0.values().flat_map(BTreeMap::values);
        tallies
            .map(|tally| u64::from(tally.unaided.played) + u64::from(tally.helped.played))
            .sum()
    }

    /// Whether there is more here than a first look at the game leaves.
    pub fn has_something_to_lose(&self) -> bool {
        self.history().count() >= 10 || self.games_played() >= 3 || self.course.has_finished_any()
    }

    /// Queues a position in which the player threw away a win.
    pub fn add_mistake(&mut self, rules: &RulesSpec, position: &Position) {
        self.mistakes.add(Practice::Position {
            rules: rules.clone(),
            position: position.clone(),
        });
    }

    /// How many practice questions are due, if each is answered right.
    pub fn practice_due(&self, now: Time) -> usize {
        self.mistakes.count_due(now)
    }

    /// What is due for practice, in the order in which to ask it.
    pub fn due_practice(&self, now: Time) -> impl Iterator<Item = &Practice> {
        self.mistakes.due_items(now)
    }

    /// How long until some practice is due; `None` when there is nothing to practise.
    pub fn practice_wait(&self, now: Time) -> Option<TimeDelta> {
        self.mistakes.wait(now)
    }
}
