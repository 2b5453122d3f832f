//! Lays out the questions, and the key after them.

use super::heaps::Drawing;
use super::{Sheet, escaped, key, letter};
use crate::model::drill::Question;
use crate::rules::{Rules, tallest};
use crate::words::number;

const STYLE: &str = include_str!("sheet.css");
/// The side of a square in the room to work, in millimetres.
const SQUARE: usize = 4;
/// Heaps from this size have binary columns, and labels, that need the whole width of the page.
const WIDE_FROM: u64 = 1024;

pub fn document(sheet: &Sheet) -> String {
    let (source, questions) = (&sheet.source, &sheet.questions);
    let played = questions.first().and_then(Question::rules_played);
    let rules = played.as_ref().unwrap_or(source.rules());
    let heaps = questions.iter().map(|asked| rules.sizes(&asked.position));
    let most = heaps.clone().map(|heaps| heaps.len()).max().unwrap_or(1);
    let largest = heaps.map(|heaps| tallest(&heaps)).max().unwrap_or(1);
    let is_wide = largest >= WIDE_FROM && (most > 2 || rules.bouton().is_some());
    let drawing = Drawing::new(rules, most, largest, is_wide);

    // A sum is called by the ladder's name, since it may be copies of that game.
    let name = if rules.is_sum() {
        source.rules().name()
    } else {
        rules.name()
    };
    let (name, level) = (escaped(name), number(source.level()));
    let about = format!("Level {level}: {} · Seed {}", source.size(), source.seed());
    let header = |title: &str| {
        let code = source
            .code()
            .map(|code| format!("<aside>Class code<b>{code}</b>In Nimsum, under Learn</aside>"));
        let code = code.unwrap_or_default();
        format!("<header><div><h1>{name}{title}</h1>{about}</div>{code}</header>\n")
    };
    let (sheet_header, key_header) = (header(""), header(": answer key"));
    let rule = escaped(format!(
        "{} {}{}",
        (questions.first()).map_or_else(|| rules.rule(), |first| rules.rule_at(&first.position)),
        rules.ending(),
        drawing.legend()
    ));
    let secret = (rules.secret())
        .map(|secret| format!("<p class=rule><b>The secret.</b> {}</p>\n", escaped(secret)));
    let secret = secret.unwrap_or_default();

    // Nim is worked in a table: a row for each heap, and one for their sum.
    let rows = rules.bouton().map_or(0, |_| most + 1).max(6);
    let cards: String = (1..)
        .zip(questions)
        .map(|(place, question)| card(place, question, rules, &drawing, rows))
        .collect();
    let workings: String = (1..)
        .zip(&sheet.workings)
        .map(|(place, working)| format!("<article><i>{place}</i>{working}</article>"))
        .collect();
    let (count, marking, squares) = (questions.len(), key::marking_strip(questions), squares());
    let width = if is_wide { "wide" } else { "halves" };
    format!(
        "<!doctype html>\n<html lang=en-GB><head><meta charset=utf-8>\
        <meta name=viewport content=\"width=760\">\
        <title>{name}, level {level}</title>\n<style>{STYLE}</style></head>\n\
        <body>{squares}\n<section class={width}>{sheet_header}\
        <p class=blanks>Name<u></u>Date<u></u>Score<u></u>/ {count}</p>\n\
        <p class=rule><b>The rules.</b> Two players take turns. {rule} Circle one answer.</p>\n\
        {cards}</section>\n\
        <section class=\"key {width}\">{key_header}{marking}{secret}{workings}</section></body></html>\n"
    )
}

fn card(place: u32, question: &Question, rules: &Rules, drawing: &Drawing, rows: usize) -> String {
    let prompt = escaped(question.prompt());
    let note = rules.note(&question.position);
    let note = note.map_or_else(String::new, |note| format!("<p>{}.</p>", escaped(note)));
    let heaps = drawing.svg(&question.position);
    let options: String = (question.options.iter().enumerate())
        .map(|(index, offer)| {
            let label = escaped(question.label(&offer.reply));
            format!("<li><b>{}</b>{label}</li>", letter(index))
        })
        .collect();
    let height = rows * SQUARE;
    format!(
        "<article><i>{place}</i><h2>{prompt}</h2>{note}{heaps}\n<div class=answer><ul>{options}</ul>\
        <svg height={height}.2mm aria-hidden=true><use href=\"#squares\"/></svg></div></article>"
    )
}

/// Squared paper, of which each question shows a corner. A background would not be printed.
fn squares() -> String {
    let lines = (0..50).map(|line| {
        let at = line * SQUARE;
        format!("M{at} 0V60M0 {at}H200")
    });
    let lines: String = lines.collect();
    format!(
        "<svg class=parts><path id=squares d=\"{lines}\" transform=\"scale(3.78)translate(.1 .1)\"/></svg>"
    )
}
