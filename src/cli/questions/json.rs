//! Questions as JSON, one a line.

use std::io::{self, Write};

use serde::Serialize;

use crate::model::drill::{Offer, Question, Reply, Trap};
use crate::model::worksheet::Questions;
use crate::rules::{Position, Rules, Take};

pub fn write(questions: Questions, out: &mut dyn Write) -> io::Result<()> {
    let rules = questions.rules().clone();
    for question in questions {
        serde_json::to_writer(&mut *out, &Line::of(&question, &rules))?;
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    level: u64,
    heaps: &'a [u64],
    /// The heaps and any state after them, as `solve` reads it. In Nim there is only `heaps`.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a Position>,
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
                Reply::NimSum(sum) => Choice::Value((*sum).into()),
                Reply::Wins(wins) => Choice::Value((*wins).into()),
            },
            trap: offer.trap,
        };
        Self {
            level: question.level,
            heaps: rules.heaps(&question.position),
            position: (!is_nim).then_some(&question.position),
            options: question.options.iter().map(option).collect(),
            answer: question.answer,
        }
    }
}
