//! "Which move wins?"

use rand_pcg::Pcg64;

use super::KindDefinition;
use crate::model::drill::nim::moves;
use crate::model::drill::nim::positions::Recipe;
use crate::model::drill::nim::slips::columns_in_words;
use crate::model::drill::nim::traps::trap_of_move;
use crate::model::drill::{Question, Reply, Trap};
use crate::rules::{Bouton, Take, nim_sum, top_power};
use crate::words::{heap_name, number, sizes};

pub const KIND: KindDefinition = KindDefinition {
    id: "move",
    name: "Winning move",
    prompt: "Which move wins?",
    theory: Bouton::Normal,
    asks_for_move: true,
    key_gives_sum: true,
    lost_one_in: 4,
    recipe: Recipe::usual,
    replies,
    allows: |heaps, reply| match reply {
        Reply::Move(to) => Take::between(heaps, to).is_some(),
        other => *other == Reply::NoWinningMove,
    },
    trap,
    explain,
};

fn replies(question: &Question, count: usize, rng: &mut Pcg64) -> Vec<Reply> {
    let theory = question.kind.definition().theory;
    Reply::moves_or_none(moves::listed(theory, &question.position, count - 1, rng))
}

fn trap(question: &Question, reply: &Reply) -> Option<Trap> {
    let (theory, heaps) = (question.kind.definition().theory, &question.position);
    match reply {
        Reply::Move(to) => trap_of_move(theory, heaps, to),
        _ => theory.mover_wins(heaps).then_some(Trap::FalseLoss),
    }
}

pub fn explain(question: &Question, reply: &Reply, trap: Trap) -> String {
    if let Reply::Move(to) = reply {
        return wrong_move(&question.position, to, trap);
    }
    let sum = number(nim_sum(&question.position));
    format!("The nim-sum is {sum}, not 0, so there is a winning move.")
}

fn wrong_move(heaps: &[u64], to: &[u64], trap: Trap) -> String {
    let (sum, after) = (nim_sum(heaps), nim_sum(to));
    let leaves = leaves(to);
    // One of several equal heaps is neither the biggest nor the smallest.
    let name = |lure: Trap| match (lure, Take::between(heaps, to)) {
        (Trap::ClearBiggest | Trap::ClearSmallest, Some(take))
            if heaps.iter().filter(|&&size| size == take.size).count() > 1 =>
        {
            format!("Clearing {}", heap_name(take.heap))
        }
        _ => lure.name().to_owned(),
    };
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
            columns_in_words(after)
        ),
        lure if sum == 0 => format!(
            "{} {leaves}. It was 0 already, so no move wins.",
            name(lure)
        ),
        lure => format!("{} {leaves}, so your opponent wins.", name(lure)),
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
