//! A question, and what a player made of it.

use serde::{Deserialize, Serialize};

use super::examiner::examiner;
use super::{Kind, Settings, Trap};
use crate::rules::{Position, Rules, RulesSpec};
use crate::words::{heap_name, number, part_name};

/// The most copies of a game that a question sets side by side.
pub(super) const MOST_COPIES: usize = 3;

/// What a player can answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// The position that the move leads to.
    Move(Position),
    NoWinningMove,
    NimSum(u64),
    /// Whether the player to move wins.
    Wins(bool),
    /// A Grundy value.
    Worth(u64),
    /// The part to move in, counted from 0.
    Part(usize),
}

impl Reply {
    pub fn as_move(&self) -> Option<&Position> {
        match self {
            Self::Move(to) => Some(to),
            _ => None,
        }
    }

    /// These moves, then "No winning move".
    pub(super) fn moves_or_none(moves: Vec<Position>) -> Vec<Self> {
        let moves = moves.into_iter().map(Self::Move);
        moves.chain([Self::NoWinningMove]).collect()
    }
}

/// One option of a question. The right one has no trap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub reply: Reply,
    pub trap: Option<Trap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The ladder that the question is on. It may be played by [other rules](Self::played_rules).
    pub rules: RulesSpec,
    pub kind: Kind,
    pub level: u64,
    pub position: Position,
    pub options: Vec<Offer>,
    /// The index of the right option.
    pub answer: usize,
}

impl Question {
    /// A question with no options yet.
    pub(super) fn new(rules: &RulesSpec, kind: Kind, level: u64, position: Position) -> Self {
        Self {
            rules: rules.clone(),
            kind,
            level,
            position,
            options: Vec::new(),
            answer: 0,
        }
    }

    /// The rules by which this position is won or lost. A misère question can be on plain Nim's
    /// ladder, and one about parts sets copies of any other single game side by side.
    pub fn played_rules(&self) -> RulesSpec {
        let sum = || copies(&Rules::new(&self.rules).ok()?, self.kind);
        match self.kind {
            Kind::Misere => RulesSpec::misere_nim(),
            Kind::Part => sum().map_or_else(|| self.rules.clone(), |sum| sum.spec().clone()),
            _ => self.rules.clone(),
        }
    }

    /// The same, built. `None` if there are no such rules.
    pub fn rules_played(&self) -> Option<Rules> {
        Rules::new(&self.played_rules()).ok()
    }

    pub fn prompt(&self) -> &'static str {
        match !self.rules.is_home() && self.rules_played().is_some_and(|it| it.is_graded()) {
            true => "Which move is best?",
            false => self.kind.prompt(),
        }
    }

    pub fn right_reply(&self) -> Option<&Reply> {
        self.options.get(self.answer).map(|offer| &offer.reply)
    }

    /// `Take 5 from B`.
    pub fn label(&self, reply: &Reply) -> String {
        match reply {
            Reply::Move(to) => examiner(&self.rules)
                .map(|examiner| examiner.label(&self.position, to))
                .unwrap_or_default(),
            Reply::NoWinningMove => "No winning move".to_owned(),
            Reply::NimSum(value) | Reply::Worth(value) => number(*value),
            Reply::Part(heap) if self.rules.is_home() => format!("Heap {}", heap_name(*heap)),
            Reply::Part(part) => format!("Game {}", part_name(*part)),
            Reply::Wins(true) => "The player to move".to_owned(),
            Reply::Wins(false) => "The other player".to_owned(),
        }
    }

    /// What is wrong with a reply, listed or not: `None` for any right one.
    pub fn trap_of(&self, reply: &Reply) -> Option<Trap> {
        if let Some(listed) = self.options.iter().find(|offer| offer.reply == *reply) {
            return listed.trap;
        }
        match examiner(&self.rules).filter(|examiner| examiner.allows(self, reply)) {
            Some(mut examiner) => examiner.trap(self, reply),
            None => Some(Trap::NearMiss),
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
            && examiner(&self.rules).is_some_and(|mut examiner| {
                (self.options.iter()).all(|offer| examiner.is_sound(self, offer))
            })
    }
}

/// For a question about parts, copies of a game side by side. Nim and sums have parts already.
pub(super) fn copies(rules: &Rules, kind: Kind) -> Option<Rules> {
    let is_single = rules.bouton().is_none() && !rules.is_sum();
    let games = (kind == Kind::Part && is_single).then(|| vec![rules.clone(); MOST_COPIES]);
    Rules::sum_of(&games?).ok()
}

/// What a question was asked for. Only the ladder moves the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Ladder,
    Practice,
    Daily,
    /// Fresh questions on something that the player chose.
    Aimed,
    Placement,
    Sprint,
    Streak,
    ClassSet,
}

impl Purpose {
    /// Whether such answers enter the statistics, and their misses come back for practice. Practice
    /// repeats what has been seen, and a placement asks what is too hard on purpose.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Practice | Self::Placement)
    }

    /// Whether the next question follows with no verdict, and the misses are reviewed at the end.
    pub fn skips_verdicts(self) -> bool {
        matches!(self, Self::Sprint | Self::Streak)
    }

    /// Whether there is always a move to make, and a way to pass for someone who cannot find it.
    pub fn allows_passing(self) -> bool {
        self == Self::Placement
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub question: Question,
    pub purpose: Purpose,
    /// The move was made on the heaps, so the options were never shown.
    pub freehand: bool,
    /// What was answered: `None` after a pass, or when time ran out with nothing picked.
    pub reply: Option<Reply>,
    pub right: bool,
    pub trap: Option<Trap>,
    pub millis: u32,
}

impl Answer {
    /// Why the reply was wrong, in a sentence or two. `None` if it was right, or never given.
    pub fn explanation(&self) -> Option<String> {
        let (question, reply, trap) = (&self.question, self.reply.as_ref()?, self.trap?);
        Some(examiner(&question.rules)?.explain(question, reply, trap))
    }
}
