//! "What is the nim-sum?"

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::KindDefinition;
use crate::model::drill::nim::positions::Recipe;
use crate::model::drill::nim::slips::{columns_in_words, slips};
use crate::model::drill::{Question, Reply, Trap};
use crate::rules::{Bouton, columns_in_use, nim_sum, total};
use crate::words::{heap_name, number};

pub const KIND: KindDefinition = KindDefinition {
    id: "nim-sum",
    name: "Nim-sum",
    prompt: "What is the nim-sum?",
    theory: Bouton::Normal,
    asks_for_move: false,
    key_gives_sum: false,
    lost_one_in: 4,
    recipe: Recipe::usual,
    replies,
    allows: |_, reply| matches!(reply, Reply::NimSum(_)),
    trap,
    explain,
};

/// The nim-sum among up to `count - 1` believable others, smallest first.
fn replies(question: &Question, count: usize, rng: &mut Pcg64) -> Vec<Reply> {
    let heaps = &question.position;
    let (sum, columns) = (nim_sum(heaps), columns_in_use(heaps));
    let mut sums = vec![sum];
    let add = |sums: &mut Vec<u64>, value: u64| {
        if sums.len() < count && !sums.contains(&value) {
            sums.push(value);
        }
    };
    // A quarter of the answers are 0, so it must also be listed when it is wrong.
    add(&mut sums, 0);
    // Slips from 0 would be bare powers of two, so they surround a decoy instead.
    let centre = if sum == 0 {
        rng.random::<u64>() & columns & !1
    } else {
        sum
    };
    add(&mut sums, centre);
    if rng.random_ratio(1, 2) {
        let overlooked = heaps.choose(rng).unwrap_or(&0);
        add(&mut sums, centre ^ overlooked);
    }
    for slip in slips(columns & !1, count - sums.len(), rng) {
        add(&mut sums, centre ^ slip);
    }
    // Small heaps run out of slips; the last resort is the ordinary total.
    let mut rest: Vec<u64> = (1..=2 * count as u64)
        .filter(|&value| value <= columns)
        .collect();
    rest.shuffle(rng);
    rest.push(total(heaps).unwrap_or(u64::MAX));
    for value in rest {
        add(&mut sums, value);
    }
    sums.sort_unstable();
    sums.into_iter().map(Reply::NimSum).collect()
}

fn trap(question: &Question, reply: &Reply) -> Option<Trap> {
    match (nim_sum(&question.position), reply) {
        (sum, &Reply::NimSum(given)) if given == sum => None,
        (0, _) => Some(Trap::FalseWin),
        (_, Reply::NimSum(0)) => Some(Trap::FalseLoss),
        _ => Some(Trap::ColumnSlip),
    }
}

fn explain(question: &Question, reply: &Reply, _trap: Trap) -> String {
    let (heaps, &Reply::NimSum(given)) = (&question.position, reply) else {
        return String::new();
    };
    let slip = given ^ nim_sum(heaps);
    let overlooked = |&size: &u64| size == slip && !slip.is_power_of_two();
    let cause = match heaps.iter().position(overlooked) {
        _ if total(heaps) == Some(given) => {
            "That is the ordinary total, but equal powers cancel in pairs.".to_owned()
        }
        _ if given == 0 => "Not every power pairs off.".to_owned(),
        Some(heap) => format!("That is the nim-sum without heap {}.", heap_name(heap)),
        None => {
            let [sum, given] = [nim_sum(heaps), given].map(number);
            format!("The nim-sum is {sum}, not {given}.")
        }
    };
    format!("{cause} Count {} again.", columns_in_words(slip))
}
