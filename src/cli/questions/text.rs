//! A worksheet as plain text.

use std::io::{self, Write};

use crate::model::drill::{Kind, Question};
use crate::model::worksheet::Questions;
use crate::rules::{Bouton, MoveStyle, Part, Position, Rules, nim_sum};
use crate::words::{capitalised, heap_name, number, part_name};

pub fn write(questions: Questions, kind: Kind, out: &mut dyn Write) -> io::Result<()> {
    let rules = questions.rules().clone();
    let (level, seed) = (number(questions.level()), questions.seed());
    let (name, size) = (rules.name(), questions.size());
    writeln!(out, "{name}, level {level}: {size} (seed {seed})")?;
    writeln!(out, "{}", rule(&rules, kind))?;
    for (place, question) in (1..).zip(questions.clone()) {
        let rules = question.rules_played().unwrap_or_else(|| rules.clone());
        writeln!(out, "\n{place}. {}", position(&rules, &question.position))?;
        if let Some(note) = rules.note(&question.position) {
            writeln!(out, "   {note}.")?;
        }
        writeln!(out, "   {}", question.prompt())?;
        for option in options(&question) {
            writeln!(out, "   {option}")?;
        }
    }
    // Making the questions again keeps a long worksheet from filling the memory.
    writeln!(out, "\nAnswer key\n")?;
    for (place, question) in (1..).zip(questions) {
        let answer = options(&question).nth(question.answer);
        write!(out, "{place}. {}", answer.unwrap_or_default())?;
        if rules.bouton().is_some() && kind.definition().key_gives_sum {
            write!(out, " (nim-sum {})", number(nim_sum(&question.position)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// `Heaps: A 3   B 4`, or a line for each game of a sum.
fn position(rules: &Rules, at: &Position) -> String {
    let style = rules.shape().style;
    if rules.is_sum() {
        let part = |(index, part): (usize, &Part)| {
            let (name, shown) = (part_name(index), position(&part.rules, &part.position));
            format!("{name}. {}   {shown}", part.rules.rule_at(&part.position))
        };
        return (rules
            .parts(at)
            .iter()
            .enumerate()
            .map(part)
            .collect::<Vec<_>>())
        .join("\n   ");
    }
    let named = match style {
        MoveStyle::Slide | MoveStyle::Flip | MoveStyle::Block => {
            return capitalised(&rules.describe_position(at));
        }
        MoveStyle::Downstairs => |step| format!("({})", step + 1),
        _ => heap_name,
    };
    let heap = |(heap, &size): (usize, &u64)| format!("{} {}", named(heap), number(size));
    let heaps: Vec<String> = rules.heaps(at).iter().enumerate().map(heap).collect();
    format!("{}s: {}", capitalised(style.noun()), heaps.join("   "))
}

fn rule(rules: &Rules, kind: Kind) -> String {
    let last_counter = match rules.bouton().map(|_| kind.definition().theory) {
        Some(Bouton::Normal) => "wins",
        Some(Bouton::Misere) => "LOSES",
        None => return format!("{} {}", rules.rule(), rules.ending()),
    };
    format!(
        "A move takes one or more counters from one heap. Taking the last counter {last_counter}."
    )
}

/// `b) Take 2 from A`.
fn options(question: &Question) -> impl Iterator<Item = String> {
    let lettered = ('a'..).zip(&question.options);
    lettered.map(|(letter, offer)| format!("{letter}) {}", question.label(&offer.reply)))
}
