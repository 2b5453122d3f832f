//! Hints and the live nim-sum.

use crate::model::play::Table;
use crate::rules::{MoveStyle, Position, Rules, nim_sum};
use crate::words::{and_list, heap_name, in_sentence, number};

/// Won or lost, which heap, the move.
pub const HINT_STEPS: u8 = 3;

/// Whether a hint can point to where the move is without giving it away.
pub fn has_place(rules: &Rules) -> bool {
    rules.shape().style != MoveStyle::Roll
}

pub fn step_after(rules: &Rules, step: u8) -> u8 {
    match step {
        0 => 1,
        1 if has_place(rules) => 2,
        _ => HINT_STEPS,
    }
}

/// What the hint says at a step from 1, given the position's winning moves.
pub fn hint(table: &Table, winning: &[Position], step: u8) -> String {
    let Some(to) = winning.first() else {
        return "No move wins here. Play on, and hope for a slip.".to_owned();
    };
    match step {
        1 if table.rules().is_graded() => "Some moves here may be better than others.".to_owned(),
        1 => "There is a winning move.".to_owned(),
        2 => where_to_look(table, to),
        _ => format!("The move: {}.", table.after(to).last_move()),
    }
}

fn where_to_look(table: &Table, to: &Position) -> String {
    let (rules, from, style) = (table.rules(), table.position(), table.rules().shape().style);
    let changed = (0..from.len())
        .rfind(|&index| to.get(index) != Some(&from[index]))
        .unwrap_or(0);
    match (style, rules.moved_part(from, to)) {
        _ if let Some(track) = rules.shape().track => {
            let coin = track.slide_to(from, to).map_or(0, |slide| slide.coin);
            return format!(
                "Look at the coin on {}.",
                track.name(track.coins(from)[coin])
            );
        }
        (MoveStyle::Block, _) if from[0] == to[0] => {
            return "Look down the queen’s column.".to_owned();
        }
        (MoveStyle::Block, _) if from[1] == to[1] => {
            return "Look along the queen’s row.".to_owned();
        }
        (MoveStyle::Block, _) => return "Look along the queen’s diagonal.".to_owned(),
        (MoveStyle::TakeOrMerge, _) if to.len() < from.len() => {
            return "Think about merging.".to_owned();
        }
        (MoveStyle::Slide, _) => return format!("Look at the coin on {}.", from[changed]),
        (MoveStyle::Flip | MoveStyle::Downstairs, _) => {
            return format!("Look at {}.", in_sentence(&style.full_name(changed)));
        }
        (MoveStyle::InOnePart | MoveStyle::Knock, Some((part, _))) if from.len() > 1 => {
            return format!("Look at {}.", in_sentence(&style.full_name(part)));
        }
        _ => {}
    }
    let pieces = rules.pieces(from, to);
    let heaps = table.heaps();
    let shrinks = |&heap: &usize| pieces[heap].first().is_none_or(|&left| left < heaps[heap]);
    let touched: Vec<usize> = (0..heaps.len().min(pieces.len())).filter(shrinks).collect();
    match (heaps, &touched[..]) {
        (_, []) => "Think about the pass.".to_owned(),
        ([size], _) => {
            let left = pieces[0].iter().max().copied().unwrap_or(0);
            let share = if left > size / 2 {
                "more than"
            } else {
                "at most"
            };
            let what = if pieces[0].len() > 1 {
                "Make the biggest piece"
            } else {
                "Leave"
            };
            format!("{what} {share} half of the {}.", style.noun())
        }
        (_, [heap]) => format!("Look at heap {}.", heap_name(*heap)),
        _ => format!(
            "Look at heaps {}.",
            and_list(touched.into_iter().map(heap_name))
        ),
    }
}

pub fn live_name(rules: &Rules) -> &'static str {
    if rules.bouton().is_some() {
        "Nim-sum"
    } else if rules.is_graded() {
        "Outlook"
    } else {
        "Who wins"
    }
}

/// The nim-sum now and after the lifted move. Other rules give their own formula's reading, or
/// the values of their `parts`, or else the search's, once `wins` is known.
pub fn live(table: &Table, lifted: Option<&Position>, wins: Option<bool>, parts: &[u64]) -> String {
    let (rules, position) = (table.rules(), table.position());
    // The nim-sum misleads in a misère endgame.
    if (rules.bouton()).is_some_and(|theory| !theory.is_endgame(table.heaps())) {
        let sum = |position: &Position| number(nim_sum(position));
        let after = lifted.map_or_else(String::new, |to| format!(" → {}", sum(to)));
        return format!("Nim-sum: {}{after}", sum(position));
    }
    if parts.len() > 1 {
        let (values, sum) = (
            and_list(parts.iter().copied().map(number)),
            number(nim_sum(parts)),
        );
        return format!("Worth {values}: a nim-sum of {sum}.");
    }
    let searched = match wins {
        Some(true) => "With best play, the player to move wins.",
        Some(false) => "With best play, the player to move loses.",
        None => "Working it out…",
    };
    rules
        .explain(position)
        .unwrap_or_else(|| searched.to_owned())
}
