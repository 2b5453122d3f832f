//! How a screen asks for a change outside itself. The app passes each request to its plugin.

use chrono::NaiveDate;

use super::{Effect, Facts, Sound};
use crate::model::drill::Answer;
use crate::profile::roster::RosterChange;
use crate::profile::{Change, export};
use crate::route::Navigation;
use crate::rules::RulesSpec;

#[derive(Clone, Debug)]
pub enum Request {
    /// An answer, with the date of the daily ten that it belongs to, if any.
    Answer(Answer, Option<NaiveDate>),
    Change(Change),
    Roster(RosterChange),
    Level(LevelChange),
    Navigate(Navigation),
    /// Shows a short notice until it is dismissed or the screen is left.
    Notify(String),
    Effect(Effect),
}

/// What a screen may ask of the adaptive level.
#[derive(Clone, Debug)]
pub enum LevelChange {
    /// The run is ready to show the judgement that is due on this ladder.
    Judge(RulesSpec),
    Jump(RulesSpec, u64),
    /// The questions have changed, so answers that are short of a judgement no longer count.
    ForgetAnswers,
}

/// Requests take effect in order, after the screen has finished with the action in hand.
#[derive(Debug, Default)]
pub struct Outbox(pub Vec<Request>);

impl Outbox {
    pub fn send(&mut self, request: Request) {
        self.0.push(request);
    }

    pub fn change(&mut self, change: Change) {
        self.send(Request::Change(change));
    }

    pub fn change_roster(&mut self, change: RosterChange) {
        self.send(Request::Roster(change));
    }

    pub fn go(&mut self, to: impl Into<Navigation>) {
        self.send(Request::Navigate(to.into()));
    }

    pub fn notify(&mut self, text: impl Into<String>) {
        self.send(Request::Notify(text.into()));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.send(Request::Effect(effect));
    }

    pub fn play(&mut self, sound: Sound) {
        self.effect(Effect::Sound(sound));
    }

    pub fn copy(&mut self, text: impl Into<String>, confirmation: impl Into<String>) {
        self.effect(Effect::Copy {
            text: text.into(),
            confirmation: confirmation.into(),
        });
    }

    pub fn save_table(&mut self, name: String, table: Result<String, csv::Error>) {
        match table {
            Ok(contents) => self.effect(Effect::SaveFile { name, contents }),
            Err(error) => self.notify(format!("The export failed: {error}")),
        }
    }

    /// Offers all progress as a file.
    pub fn export(&mut self, facts: &Facts) {
        self.effect(Effect::SaveFile {
            name: export::file_name("nimsum", facts.profile.name(), facts.today(), "json"),
            contents: export::write(facts.profile),
        });
    }
}
