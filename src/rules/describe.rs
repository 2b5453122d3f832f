//! Moves and results in words.

use std::fmt::Display;

use super::{Take, nim_sum};
use crate::words::{and_list, heap_name, number};

pub const NO_MOVE_LOSES: &str = "Whoever cannot move loses.";

/// A move, from the pieces that it leaves of each heap: `Drop A, split C into 2 and 5`.
pub fn pieces(before: &[u64], pieces: &[Vec<u64>]) -> String {
    let Some(split) = pieces.iter().position(|pieces| pieces.len() > 1) else {
        let after: Vec<u64> = pieces.iter().map(|left| left.iter().sum()).collect();
        return change(before, &after);
    };
    let (heap, into) = (heap_name(split), and_list(&pieces[split]));
    match pieces.iter().position(Vec::is_empty) {
        Some(dropped) => format!("Drop {}, split {heap} into {into}", heap_name(dropped)),
        None => format!("Split {heap} into {into}"),
    }
}

/// A move that keeps every heap in its place: `Take 3 from both`, `Take 4 from A, add 1 to B`.
pub fn change(before: &[u64], after: &[u64]) -> String {
    let takes: Vec<Take> = Take::each(before, after.iter().copied()).collect();
    let taken = match takes[..] {
        [] => return "Pass".to_owned(),
        [take] if before.len() == 1 => take.amount(),
        [take, _, ..] if takes.iter().all(|it| it.counters() == take.counters()) => {
            let names = and_list(takes.iter().map(|take| heap_name(take.heap)));
            match before.len() {
                2 => format!("{} from both", number(take.counters())),
                _ => format!("{} each from {names}", number(take.counters())),
            }
        }
        _ => and_list(takes.iter().map(|take| take.phrase())),
    };
    // A heap that grows is one that the reverse move would take from.
    let added: String = Take::each(after, before.iter().copied())
        .map(|it| format!(", add {} to {}", number(it.counters()), heap_name(it.heap)))
        .collect();
    format!("Take {taken}{added}")
}

/// A reason and the result that follows: `Both heaps are odd, so the player to move loses.`
pub fn concluded(reason: &str, lost: bool) -> String {
    let result = if lost { "loses" } else { "wins" };
    format!("{reason}, so the player to move {result}.")
}

/// `The heaps are worth 1, 3 and 2. The nim-sum of those is 0`.
pub fn worths(values: &[u64]) -> String {
    let (listed, sum) = (
        and_list(values.iter().map(|&it| number(it))),
        number(nim_sum(values)),
    );
    format!("The heaps are worth {listed}. The nim-sum of those is {sum}")
}

/// `This is Nim on 2 and 5, whose nim-sum is 7`.
pub fn disguise(heaps: &[u64]) -> String {
    let (listed, sum) = (
        and_list(heaps.iter().map(|&it| number(it))),
        number(nim_sum(heaps)),
    );
    format!("This is Nim on {listed}, whose nim-sum is {sum}")
}

/// Somebody's text, made safe and short enough to quote in a one-line message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut rest = text.chars();
    let shown = rest.by_ref().take(LONGEST).flat_map(char::escape_debug);
    let shown: String = shown.collect();
    let cut = if rest.next().is_some() { "…" } else { "" };
    format!("'{shown}{cut}'")
}

pub fn parity(number: u64) -> &'static str {
    if number % 2 == 1 { "odd" } else { "even" }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
