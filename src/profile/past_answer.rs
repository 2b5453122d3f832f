//! What the history keeps of each answer.

use chrono::SubsecRound;
use serde::{Deserialize, Serialize, Serializer};

use super::Time;
use crate::model::drill::{Answer, Kind, Purpose, Trap};
use crate::rules::{Position, RulesSpec};

/// The record of one answer. It is saved as a row of these fields, in this order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct PastAnswer {
    pub at: Time,
    pub rules: String,
    pub kind: Kind,
    pub purpose: Purpose,
    pub level: u64,
    pub position: Position,
    /// The reply in words, or `None` when time ran out.
    pub reply: Option<String>,
    pub right: bool,
    pub trap: Option<Trap>,
    /// A digit for each wrong option: its trap's place in [`Trap::NIM`]. Empty unless the player
    /// chose among the options of a plain-Nim move question.
    pub(super) offered: String,
    pub millis: u32,
}

impl PastAnswer {
    pub(super) fn new(answer: &Answer, at: Time) -> Self {
        let question = &answer.question;
        let chose_an_option = answer.reply.is_some() && !answer.freehand;
        let counts = chose_an_option && question.kind == Kind::Move;
        let offers = question.options.iter();
        let offered = offers
            .filter(|_| counts && question.rules == RulesSpec::nim())
            .filter_map(|offer| Trap::NIM.iter().position(|&trap| Some(trap) == offer.trap))
            .filter_map(|place| char::from_digit(place as u32, 10));
        Self {
            at: at.trunc_subsecs(0),
            rules: question.rules.key(),
            kind: question.kind,
            purpose: answer.purpose,
            level: question.level,
            position: question.position.clone(),
            reply: answer.reply.as_ref().map(|reply| question.label(reply)),
            right: answer.right,
            trap: answer.trap,
            offered: offered.collect(),
            millis: answer.millis,
        }
    }

    pub fn is_nim(&self) -> bool {
        self.rules == "nim"
    }

    /// The trap of each wrong option, repeats included.
    pub fn offered(&self) -> impl Iterator<Item = Trap> {
        let places = self.offered.chars().filter_map(|digit| digit.to_digit(10));
        places.filter_map(|place| Trap::NIM.get(place as usize).copied())
    }
}

impl Serialize for PastAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = (
            self.at,
            &self.rules,
            self.kind,
            self.purpose,
            self.level,
            &self.position,
            &self.reply,
            self.right,
            self.trap,
            &self.offered,
            self.millis,
        );
        row.serialize(serializer)
    }
}
