//! A worksheet as plain text.

use std::io::{self, Write};

use crate::model::drill::{Kind, Question};
use crate::model::worksheet::Questions;
use crate::rules::{Bouton, Rules, nim_sum};
use crate::words::{heap_name, number};

pub fn write(questions: Questions, kind: Kind, out: &mut dyn Write) -> io::Result<()> {
    let rules = questions.rules().clone();
    let (level, seed) = (number(questions.level()), questions.seed());
    let (name, size) = (rules.name(), questions.size());
    writeln!(out, "{name}, level {level}: {size} (seed {seed})")?;
    writeln!(out, "{}", rule(&rules, kind))?;
    for (place, question) in (1..).zip(questions.clone()) {
        let heap = |(heap, &size): (usize, &u64)| format!("{} {}", heap_name(heap), number(size));
        let heaps = rules.heaps(&question.position).iter();
        let heaps: Vec<String> = heaps.enumerate().map(heap).collect();
        writeln!(out, "\n{place}. Heaps: {}", heaps.join("   "))?;
        if let Some(note) = rules.note(&question.position) {
            writeln!(out, "   {note}.")?;
        }
        writeln!(out, "   {}", question.kind.prompt())?;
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
