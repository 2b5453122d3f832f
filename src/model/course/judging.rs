//! Whether a step of the course was right, and what to say about it.

use crate::model::explain::{Pairing, sum_of_powers};
use crate::rules::{Take, nim_sum, powers, top_power};
use crate::words::{and_list, count, heap_name};

/// Praise that says why, or help with this very slip.
pub type Marking = Result<String, String>;

fn judged(right: bool, text: String) -> Marking {
    if right { Ok(text) } else { Err(text) }
}

/// `the 4 and the 1`.
fn blocks(mask: u64) -> String {
    and_list(powers(mask).map(|power| format!("the {power}")))
}

/// What is left over, as a sentence.
fn leftovers(heaps: &[u64]) -> String {
    match nim_sum(heaps) {
        0 => "Every block pairs off, so the nim-sum is 0.".to_owned(),
        sum if sum.is_power_of_two() => {
            format!("Only the {sum} is left over, so the nim-sum is {sum}.")
        }
        sum => format!(
            "The leftovers make the nim-sum: {} = {sum}.",
            sum_of_powers(sum)
        ),
    }
}

fn column_fact(heaps: &[u64], power: u64) -> String {
    let holders = Pairing::fresh(heaps).holders(power);
    let names = and_list(holders.iter().map(|&heap| heap_name(heap)));
    match holders.len() {
        0 => format!("No heap holds a {power}."),
        1 => format!("Only {names} holds a {power}, so it is left over."),
        2 => format!("{names} each hold a {power}, and those pair off."),
        _ => format!("{names} each hold a {power}. Two pair off, and one is left over."),
    }
}

pub fn column(heaps: &[u64], power: u64, left_over: bool) -> Marking {
    let right = left_over == (nim_sum(heaps) & power != 0);
    judged(right, column_fact(heaps, power))
}

pub fn leftover_blocks(heaps: &[u64], chosen: u64) -> Marking {
    match chosen ^ nim_sum(heaps) {
        0 => Ok(leftovers(heaps)),
        wrong => Err(column_fact(heaps, top_power(wrong))),
    }
}

/// Why a block cannot join those already split from a heap.
pub fn misfit(size: u64, chosen: u64, power: u64) -> Option<String> {
    let loose = size.saturating_sub(chosen);
    if power > size {
        Some(format!(
            "A block of {power} is more than the whole heap. Try the next size down."
        ))
    } else if power > loose {
        let advice = if chosen & !size == 0 {
            "Try a smaller block."
        } else {
            "Switch your blocks off, and begin with the biggest that fits."
        };
        Some(format!(
            "That is too big for the {} left. {advice}",
            count(loose, "counter")
        ))
    } else {
        None
    }
}

pub fn heap(heaps: &[u64], heap: usize) -> Marking {
    let top = top_power(nim_sum(heaps));
    let name = heap_name(heap);
    if heaps.get(heap).is_some_and(|size| size & top != 0) {
        Ok(format!(
            "{name} holds the {top}, the biggest block left over."
        ))
    } else {
        Err(format!(
            "The biggest block still in colour is the {top}, and {name} has none. Which heap has?"
        ))
    }
}

pub fn won_or_lost(heaps: &[u64], won: bool) -> Marking {
    let is_won = nim_sum(heaps) != 0;
    let meaning = if is_won {
        "You can win."
    } else {
        "That is lost."
    };
    judged(won == is_won, format!("{} {meaning}", leftovers(heaps)))
}

pub fn third(heaps: &[u64], third: u64) -> Marking {
    let sum = nim_sum(heaps);
    if third != sum {
        let left = blocks(sum ^ third);
        return Err(format!(
            "A heap of {third} would leave {left} unpaired. Add up just the blocks in colour."
        ));
    }
    let mut triple = [heaps, &[third]].concat();
    triple.sort_unstable();
    let triple: Vec<String> = triple.iter().map(u64::to_string).collect();
    Ok(format!("Every block pairs off in {}.", triple.join("-")))
}

/// Up to two heaps are spoken of as level or not, which needs no blocks.
pub fn needs_blocks(heaps: &[u64]) -> bool {
    heaps.len() > 2
}

/// Marks the player's move. `None` is the claim that there is no winning move.
pub fn reply(heaps: &[u64], take: Option<Take>) -> Marking {
    let sum = nim_sum(heaps);
    let right = take.map_or(0, |take| take.size ^ take.left) == sum;
    let text = if needs_blocks(heaps) {
        in_blocks(heaps, take, right)
    } else {
        in_levels(heaps, take, right)
    };
    judged(right, text)
}

fn in_levels(heaps: &[u64], take: Option<Take>, right: bool) -> String {
    let level = nim_sum(heaps) == 0;
    let heaps_left = take.map_or(0, |take| {
        take.after(heaps).iter().filter(|&&size| size > 0).count()
    });
    match (take, right) {
        (None, true) => "The heaps are level, so your opponent can copy any move of yours.",
        (None, false) => "The heaps are not level yet, so there is a winning move. Level them.",
        (Some(_), true) => "The heaps are level, so you can copy any reply.",
        _ if level => "The heaps are level already, so your opponent would copy you. No move wins.",
        _ if heaps.contains(&0) || heaps.len() == 1 => "Your opponent would take the rest, and win. Take the whole heap.",
        _ if heaps_left == 1 => "Your opponent would take the whole of the other heap, and win. Leave the two level.",
        _ => "That leaves them uneven, so your opponent would level them. Cut the bigger down to match the smaller.",
    }
    .to_owned()
}

fn in_blocks(heaps: &[u64], take: Option<Take>, right: bool) -> String {
    let sum = nim_sum(heaps);
    let top = top_power(sum);
    let Some(take) = take else {
        let meaning = if right {
            "No move wins."
        } else {
            "So there is a winning move."
        };
        return format!("{} {meaning}", leftovers(heaps));
    };
    let name = heap_name(take.heap);
    if right {
        "Now every block pairs off: your opponent faces a nim-sum of 0.".to_owned()
    } else if sum == 0 {
        "Every block pairs off already, so any move breaks a pair. No move wins.".to_owned()
    } else if take.size & top == 0 {
        format!(
            "The biggest block left over is the {top}, and {name} has none. Move in a heap that has."
        )
    } else {
        let unpaired = blocks(nim_sum(&take.after(heaps)));
        format!(
            "Right heap, but that leaves {unpaired} unpaired. Flip just {} in {name}.",
            blocks(sum)
        )
    }
}
