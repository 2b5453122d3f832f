//! The changes that a screen may ask for in the profile. None of them moves a level.

use super::records::Records;
use super::{GameResult, Practice, Preferences, Profile, Time, Timed};
use crate::model::course::Bookmark;
use crate::model::drill::Settings;
use crate::model::play::{Game, Opponent};
use crate::rules::{Position, RulesSpec};

#[derive(Clone, Debug)]
pub enum Change {
    Settings(Settings),
    Preferences(Preferences),
    DailyGoal(Option<u32>),
    /// Joins these to the player's records.
    Records(Records),
    KeepTimed(Timed),
    /// The answers that were held back have been seen.
    FinishReview,
    /// A position in which a win was thrown away.
    AddMistake(RulesSpec, Position),
    /// No question can be made of this.
    DropPractice(Practice),
    /// The first-visit offer of the course was taken or refused.
    DismissCourse,
    /// The opening games were played or skipped.
    FinishOpening,
    PassExercise(Bookmark),
    Opponent(Opponent),
    Board(bool),
    /// Saves a game as it stands, or forgets it if it is over.
    KeepGame(Game),
    /// Adds a finished game to the results.
    CountGame(Game),
}

impl Profile {
    pub fn apply(&mut self, change: Change, now: Time) {
        match change {
            Change::Settings(settings) => {
                if settings.empties_window(&self.settings) {
                    self.timed.0.clear();
                }
                self.settings = settings;
            }
            Change::KeepTimed(timed) => _ = self.timed.0.insert(timed.question.rules.key(), timed),
            Change::Preferences(preferences) => self.preferences = preferences,
            Change::DailyGoal(goal) => self.daily_goal = goal,
            Change::Records(records) => self.records.join(&records),
            Change::FinishReview => self.finish_review(now),
            Change::AddMistake(rules, position) => self.add_mistake(&rules, &position),
            Change::DropPractice(item) => self.mistakes.remove(&item),
            Change::DismissCourse => self.course.dismiss_offer(),
            Change::FinishOpening => self.course.finish_opening(),
            Change::PassExercise(bookmark) => self.course.pass(bookmark),
            Change::Opponent(opponent) => self.play.opponent = opponent,
            Change::Board(on) => self.play.board = on,
            Change::KeepGame(game) => self.play.keep(&game),
            // An imported game may have been counted, with no record of how.
            Change::CountGame(game) if game.counted && self.game_result(game.id).is_none() => {}
            Change::CountGame(game) => {
                self.game_slips.learn_from(&game, now);
                self.record_game(&GameResult::of(&game));
            }
        }
    }
}
