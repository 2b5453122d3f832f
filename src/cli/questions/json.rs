//! Questions as JSON, one a line.

use std::io::{self, Write};

use serde::Serialize;

use crate::model::drill::{Kind, Offer, Question, Reply, Trap};
use crate::model::worksheet::Questions;
use crate::rules::{Part, Position, Rules, Take};

pub fn write(questions: Questions, out: &mut dyn Write) -> io::Result<()> {
    let (ladder, mut played) = (questions.rules().clone(), None);
    for question in questions {
        // Only a question about parts has a position in other rules than its ladder's.
        let rules = played.get_or_insert_with(|| match question.kind {
            Kind::Part => question.rules_played().unwrap_or_else(|| ladder.clone()),
            _ => ladder.clone(),
        });
        serde_json::to_writer(&mut *out, &Line::of(&question, rules))?;
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    level: u64,
    heaps: Position,
    /// The heaps and any state after them, as `solve` reads it. In Nim there is only `heaps`.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a Position>,
    /// In a sum, each game as `nimsum sum` reads it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<String>,
    options: Vec<LineOption<'a>>,
    answer: usize,
}

#[derive(Serialize)]
struct LineOption<'a> {
    #[serde(flatten)]
    choice: Choice<'a>,
    trap: Option<Trap>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Choice<'a> {
    Move(Option<Move<'a>>),
    Value(serde_json::Value),
    Part(usize),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Move<'a> {
    Take { heap: usize, take: u64 },
    Other { to: &'a Position, label: String },
}

impl<'a> Line<'a> {
    fn of(question: &'a Question, rules: &Rules) -> Self {
        let is_nim = rules.bouton().is_some();
        let made = |to: &'a Position| match Take::between(&question.position, to) {
            Some(take) if is_nim => Move::Take {
                heap: take.heap,
                take: take.counters(),
            },
            _ => Move::Other {
                to,
                label: rules.describe_move(&question.position, to),
            },
        };
        let option = |offer: &'a Offer| LineOption {
            choice: match &offer.reply {
                Reply::Move(to) => Choice::Move(Some(made(to))),
                Reply::NoWinningMove => Choice::Move(None),
                Reply::NimSum(value) | Reply::Worth(value) => Choice::Value((*value).into()),
                Reply::Part(part) => Choice::Part(*part),
                Reply::Wins(wins) => Choice::Value((*wins).into()),
            },
            trap: offer.trap,
        };
        Self {
            level: question.level,
            heaps: rules.sizes(&question.position),
            parts: (rules
                .parts(&question.position)
                .iter()
                .filter(|_| rules.is_sum()))
            .map(|Part { rules, position }| {
                let numbers = position.iter().map(|number| format!(" {number}"));
                rules.spec().key().replace(';', " ") + &numbers.collect::<String>()
            })
            .collect(),
            position: (!is_nim).then_some(&question.position),
            options: question.options.iter().map(option).collect(),
            answer: question.answer,
        }
    }
}
