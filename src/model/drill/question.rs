//! A question, and what a player made of it.

use serde::{Deserialize, Serialize};

use super::nim::{self, LastCounter};
use super::{Settings, Trap, variant};
use crate::rules::{Position, RulesSpec};
use crate::words::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Move,
    NimSum,
    WhoWins,
    Misere,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Move, Self::NimSum, Self::WhoWins, Self::Misere];

    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "Winning move",
            Self::NimSum => "Nim-sum",
            Self::WhoWins => "Who wins",
            Self::Misere => "Misère",
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Self::Move => "Which move wins?",
            Self::NimSum => "What is the nim-sum?",
            Self::WhoWins => "Who wins with best play?",
            Self::Misere => "Misère: which move wins?",
        }
    }

    /// Whether the answer is a move, and so can be made on the heaps.
    pub fn asks_for_move(self) -> bool {
        matches!(self, Self::Move | Self::Misere)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// The position that the move leads to.
    Move(Position),
    NoWinningMove,
    NimSum(u64),
    /// Whether the player to move wins.
    Wins(bool),
}

/// One option of a question. The right one has no trap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub reply: Reply,
    pub trap: Option<Trap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The ladder that the question is on. A misère question can be on plain Nim's.
    pub rules: RulesSpec,
    pub kind: Kind,
    pub level: u64,
    pub position: Position,
    pub options: Vec<Offer>,
    /// The index of the right option.
    pub answer: usize,
}

impl Question {
    pub(super) fn new(
        rules: RulesSpec,
        kind: Kind,
        level: u64,
        position: Position,
        options: Vec<Offer>,
    ) -> Self {
        let answer = options
            .iter()
            .take_while(|offer| offer.trap.is_some())
            .count();
        Self {
            rules,
            kind,
            level,
            position,
            options,
            answer,
        }
    }

    /// The rules by which this position is won or lost.
    pub fn played_rules(&self) -> RulesSpec {
        match self.kind {
            Kind::Misere => RulesSpec::misere_nim(),
            _ => self.rules.clone(),
        }
    }

    pub fn right_reply(&self) -> Option<&Reply> {
        self.options.get(self.answer).map(|offer| &offer.reply)
    }

    /// `Take 5 from B`.
    pub fn label(&self, reply: &Reply) -> String {
        match reply {
            Reply::Move(to) if self.last_counter().is_some() => nim::label(&self.position, to),
            Reply::Move(to) => variant::label(self, to),
            Reply::NoWinningMove => "No winning move".to_owned(),
            Reply::NimSum(sum) => number(*sum),
            Reply::Wins(true) => "The player to move".to_owned(),
            Reply::Wins(false) => "The other player".to_owned(),
        }
    }

    /// What is wrong with a reply, listed or not: `None` for any right one.
    pub fn trap_of(&self, reply: &Reply) -> Option<Trap> {
        let listed = self.options.iter().find(|offer| offer.reply == *reply);
        match (listed, self.last_counter()) {
            (Some(offer), _) => offer.trap,
            (None, Some(last_counter)) => last_counter.trap_of(&self.position, reply),
            (None, None) => variant::trap_of(self, reply),
        }
    }

    /// Marks a reply, or the lack of one when time ran out.
    pub fn judge(
        self,
        reply: Option<Reply>,
        purpose: Purpose,
        freehand: bool,
        millis: u32,
    ) -> Answer {
        let trap = reply.as_ref().and_then(|reply| self.trap_of(reply));
        Answer {
            right: reply.is_some() && trap.is_none(),
            freehand: freehand && self.kind.asks_for_move(),
            question: self,
            purpose,
            reply,
            trap,
            millis,
        }
    }

    /// Whether a question from a save can be asked: legal, distinct options, of which one is right.
    pub fn is_sound(&self) -> bool {
        let in_order = |(index, offer): (usize, &Offer)| {
            let repeated = (self.options[..index].iter()).any(|other| other.reply == offer.reply);
            !repeated && offer.trap.is_none() == (index == self.answer)
        };
        self.answer < self.options.len()
            && self.options.len() as u64 <= *Settings::OPTIONS.end()
            && self.options.iter().enumerate().all(in_order)
            && match self.last_counter() {
                Some(_) => nim::is_sound(self),
                None => variant::is_sound(self),
            }
    }

    /// `None` for a variant.
    fn last_counter(&self) -> Option<LastCounter> {
        self.rules.has_nim_sum().then(|| LastCounter::of(self.kind))
    }
}

/// What a question was asked for. Only the ladder moves the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Ladder,
    Practice,
    Daily,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub question: Question,
    pub purpose: Purpose,
    /// The move was made on the heaps, so the options were never shown.
    pub freehand: bool,
    /// `None` when time ran out with nothing picked.
    pub reply: Option<Reply>,
    pub right: bool,
    pub trap: Option<Trap>,
    pub millis: u32,
}

impl Answer {
    /// Why the reply was wrong, in a sentence or two. `None` if it was right, or never given.
    pub fn explanation(&self) -> Option<String> {
        let (question, reply, trap) = (&self.question, self.reply.as_ref()?, self.trap?);
        Some(match question.last_counter() {
            Some(last_counter) => nim::explain(last_counter, &question.position, reply, trap),
            None => variant::explain(question, reply, trap),
        })
    }
}
