//! What the history keeps of each answer.

use std::iter::once;

use chrono::SubsecRound;
use serde::{Deserialize, Serialize, Serializer};

use super::Time;
use super::decision::wrong_replies;
use crate::model::drill::{Answer, Kind, Purpose, Trap};
use crate::rules::{Position, RulesSpec};

/// Opens [`PastAnswer::offered`] when the move was made on the heaps.
const ON_THE_HEAPS: char = 'h';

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
    /// A digit for each wrong option: its trap's place in [`Trap::NIM`]. For a move made on the
    /// heaps, `h` and a digit for each trap that was open, or nothing in version 1. Empty too unless
    /// this is a reply to a plain-Nim move question.
    pub(super) offered: String,
    pub millis: u32,
}

impl PastAnswer {
    pub(super) fn new(answer: &Answer, at: Time) -> Self {
        let question = &answer.question;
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
            offered: offered(answer),
            millis: answer.millis,
        }
    }

    pub fn is_nim(&self) -> bool {
        self.rules == "nim"
    }

    pub(super) fn was_from_a_list(&self) -> bool {
        !self.offered.is_empty() && !self.offered.starts_with(ON_THE_HEAPS)
    }

    /// The trap of each wrong option, repeats included, or each trap that the heaps left open.
    pub fn offered(&self) -> impl Iterator<Item = Trap> {
        let places = self.offered.chars().filter_map(|digit| digit.to_digit(10));
        places.filter_map(|place| Trap::NIM.get(place as usize).copied())
    }
}

fn offered(answer: &Answer) -> String {
    let question = &answer.question;
    if answer.reply.is_none() || question.kind != Kind::Move || question.rules != RulesSpec::nim() {
        return String::new();
    }
    let digit = |trap: Trap| {
        let place = Trap::NIM.iter().position(|&other| other == trap)?;
        char::from_digit(place as u32, 10)
    };
    if answer.freehand {
        let open = wrong_replies(&question.position).into_keys();
        return once(ON_THE_HEAPS).chain(open.filter_map(digit)).collect();
    }
    let listed = question.options.iter().filter_map(|offer| offer.trap);
    listed.filter_map(digit).collect()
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
