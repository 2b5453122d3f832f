//! The answer key: the right letters at a glance, then a working for each question.

use super::{escaped, letter};
use crate::model::drill::{Question, Reply};
use crate::model::explain::{BinaryTable, Conclusion, Working};
use crate::rules::{Solver, nim_sum};
use crate::words::number;

/// With more columns than this, each is headed as a power of two, which is narrower.
const MOST_HEADED_IN_FULL: u32 = 10;

pub fn marking_strip(questions: &[Question]) -> String {
    let cell = |(place, question): (u32, &Question)| {
        format!("<li>{place}<b>{}</b></li>", letter(question.answer))
    };
    let cells: String = (1..).zip(questions).map(cell).collect();
    format!("<ol class=strip>{cells}</ol>\n")
}

pub fn working(question: &Question, solver: &mut Solver) -> String {
    let (from, right) = (&question.position, question.right_reply());
    let winning = right.and_then(Reply::as_move);
    let working = Working::of_question(question, None).solved().finished();
    let Conclusion { why, also, .. } = working.conclusion();
    let answer = escaped(right.map(|reply| question.label(reply)).unwrap_or_default());
    let shown = match &working.step().table {
        Some(table) => binary(table),
        None => {
            let heaps = [
                Some(from),
                winning.filter(|to| solver.rules().odds(to).is_none()),
            ]
            .into_iter()
            .flatten();
            let heaps: Vec<String> = heaps
                .map(|at| solver.rules().describe_position(at))
                .collect();
            format!("<p class=move>{}</p>", heaps.join(" → "))
        }
    };
    let replies = match solver.rules().bouton() {
        Some(_) => String::new(),
        None => replies(question, solver),
    };
    let (letter, why, also) = (letter(question.answer), escaped(why), escaped(also));
    format!("<h2>{letter}) {answer}</h2><div class=why>{shown}<p>{why} {also}</p></div>{replies}\n")
}

/// How each wrong move is beaten.
fn replies(question: &Question, solver: &mut Solver) -> String {
    let wrong = question.options.iter().enumerate();
    let wrong = wrong.filter(|(_, offer)| offer.trap.is_some());
    let items = wrong.filter_map(|(index, offer)| {
        let to = offer.reply.as_move()?;
        if solver.rules().is_graded() {
            let cost = solver.advance_cost(&question.position, to, u64::MAX)?;
            return Some(format!("<li>{}) costs {cost}.</li>", letter(index)));
        }
        let (reply, rules) = (solver.winning_moves(to).into_iter().next(), solver.rules());
        // Heaps change their names when one splits or leaves.
        let renamed = (to.len() != question.position.len() && reply.is_some() && !rules.is_sum())
            .then(|| format!("leaves {}, and ", rules.describe_position(to)));
        let beaten = match reply {
            Some(reply) => format!("loses to “{}”", rules.describe_move(to, &reply)),
            None => "ends the game, and loses".to_owned(),
        };
        let text = escaped(renamed.unwrap_or_default() + &beaten);
        Some(format!("<li>{}) {text}.</li>", letter(index)))
    });
    format!("<ul>{}</ul>", items.collect::<String>())
}

/// The heaps in binary above their nim-sum, with the heap of the winning move in bold.
fn binary(table: &BinaryTable) -> String {
    let (bits, sum) = ((0..table.columns).rev(), nim_sum(&table.heaps));
    let heading = |bit: u32| match table.columns {
        ..=MOST_HEADED_IN_FULL => format!("<th>{}", 1_u64 << bit),
        _ => format!("<th>2<sup>{bit}</sup>"),
    };
    let row = |class: &str, name: &str, size: u64| {
        let cell = |bit: u32| {
            let shade = if sum >> bit & 1 == 1 {
                " class=odd"
            } else {
                ""
            };
            format!("<td{shade}>{}", size >> bit & 1)
        };
        let cells: String = bits.clone().map(cell).collect();
        format!("<tr{class}><th>{name}<th>{}{cells}", number(size))
    };
    let mut rows: String = bits.clone().map(heading).collect();
    for (heap, &size) in table.heaps.iter().enumerate() {
        let is_moved = table.marked_heap == Some(heap);
        let class = if is_moved { " class=moved" } else { "" };
        rows += &row(class, &table.naming.name(heap), size);
    }
    let total = row(" class=sum", "Nim-sum", sum);
    format!("<table><tr class=powers><td><td>{rows}{total}</table>")
}
