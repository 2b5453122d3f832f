//! A move in words, and a miss in the terms of its trap.

use super::theory::LastCounter;
use crate::model::drill::{Reply, Trap};
use crate::rules::{Take, big_heaps, nim_sum, powers, top_power};
use crate::words::{and_list, count, heap_name, number, sizes};

pub fn label(from: &[u64], to: &[u64]) -> String {
    let label = |take: Take| {
        format!(
            "Take {} from {}",
            number(take.counters()),
            heap_name(take.heap)
        )
    };
    Take::between(from, to).map(label).unwrap_or_default()
}

pub fn explain(last_counter: LastCounter, heaps: &[u64], reply: &Reply, trap: Trap) -> String {
    let endgame = |heaps| last_counter == LastCounter::Loses && big_heaps(heaps) < 2;
    match reply {
        Reply::Move(to) if endgame(heaps) => endgame_move(heaps, to),
        Reply::Move(to) => wrong_move(heaps, to, trap),
        Reply::NoWinningMove if endgame(heaps) => {
            "There is a winning move: you can leave an odd number of single counters, and your opponent will take the last.".to_owned()
        }
        Reply::NoWinningMove => format!("{}, so there is a winning move.", not_zero(heaps)),
        Reply::Wins(false) => format!("{}, so the player to move wins.", not_zero(heaps)),
        Reply::Wins(true) => {
            "Every power pairs off. At a nim-sum of 0, the player to move loses.".to_owned()
        }
        Reply::NimSum(given) => wrong_sum(heaps, *given),
    }
}

fn not_zero(heaps: &[u64]) -> String {
    format!("The nim-sum is {}, not 0", number(nim_sum(heaps)))
}

fn wrong_move(heaps: &[u64], to: &[u64], trap: Trap) -> String {
    let (sum, after) = (nim_sum(heaps), nim_sum(to));
    let leaves = leaves(to);
    match trap {
        Trap::FalseWin => format!("The nim-sum is already 0, so no move wins. This one {leaves}."),
        Trap::WrongHeap => {
            let heap = Take::between(heaps, to).map_or(0, |take| take.heap);
            let top = number(top_power(sum));
            format!(
                "The biggest power left over is {top}, and {} does not hold one. No move on that heap can cancel it.",
                heap_name(heap)
            )
        }
        Trap::ColumnSlip => format!(
            "That would win if the nim-sum were {}, but it is {}. Count {} again.",
            number(sum ^ after),
            number(sum),
            columns(after)
        ),
        lure if sum == 0 => format!(
            "{} {leaves}. It was 0 already, so no move wins.",
            lure.name()
        ),
        lure => format!("{} {leaves}, so your opponent wins.", lure.name()),
    }
}

/// `leaves 6, 10, 4: a nim-sum of 8`, without the heaps when they would swamp the sentence.
fn leaves(to: &[u64]) -> String {
    const LONGEST_LIST: usize = 32;
    let left: Vec<u64> = to.iter().copied().filter(|&size| size > 0).collect();
    let (list, sum) = (sizes(&left), number(nim_sum(to)));
    if left.len() < 2 || list.len() > LONGEST_LIST {
        format!("leaves a nim-sum of {sum}")
    } else {
        format!("leaves {list}: a nim-sum of {sum}")
    }
}

/// `the 8 and 2 columns`.
fn columns(mask: u64) -> String {
    const MOST_NAMED: usize = 4;
    let mut names: Vec<String> = powers(mask).map(number).collect();
    match names.len() {
        1 => format!("the {} column", names.concat()),
        0..=MOST_NAMED => format!("the {} columns", and_list(names)),
        all => {
            names.truncate(MOST_NAMED - 1);
            format!(
                "the {} and {} lower columns",
                names.join(", "),
                all - names.len()
            )
        }
    }
}

fn endgame_move(heaps: &[u64], to: &[u64]) -> String {
    let singles = to.iter().filter(|&&size| size == 1).count() as u64;
    let result = match (big_heaps(to), singles) {
        (0, 0) => "takes the last counter, which loses".to_owned(),
        (0, _) => format!(
            "leaves {}, an even number, so the last one falls to you",
            count(singles, "single counter")
        ),
        _ => "leaves one heap above 1, which your opponent cuts down to leave you an odd number of single counters".to_owned(),
    };
    match (nim_sum(to), LastCounter::Loses.mover_wins(heaps)) {
        (0, true) => format!("That wins plain Nim, but in misère it {result}."),
        (0, false) => format!("That wins plain Nim, but in misère it {result}. No move wins here."),
        _ => format!("That {result}."),
    }
}

fn wrong_sum(heaps: &[u64], given: u64) -> String {
    let slip = given ^ nim_sum(heaps);
    let total = heaps
        .iter()
        .try_fold(0, |total: u64, &size| total.checked_add(size));
    let overlooked = heaps
        .iter()
        .position(|&size| size == slip && !slip.is_power_of_two());
    let cause = match overlooked {
        _ if total == Some(given) => {
            "That is the ordinary total, but equal powers cancel in pairs.".to_owned()
        }
        _ if given == 0 => "Not every power pairs off.".to_owned(),
        Some(heap) => format!("That is the nim-sum without heap {}.", heap_name(heap)),
        None => format!(
            "The nim-sum is {}, not {}.",
            number(nim_sum(heaps)),
            number(given)
        ),
    };
    format!("{cause} Count {} again.", columns(slip))
}
