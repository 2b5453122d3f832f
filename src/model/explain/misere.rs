//! The working of misère Nim, which parts from plain Nim only in the endgame.

use super::Pairing;
use super::nim::{answer_back, choose, conclude, is_bare, miss, open, solve};
use super::script::{Conclusion, Diagram, Script, Subject};
use crate::rules::Bouton::Misere;
use crate::rules::Take;
use crate::words::{count, heap_name};

pub(super) fn script(subject: &Subject) -> Script {
    let heaps: &[u64] = subject.position;
    let winning = winning_moves(heaps);
    let shown = choose(subject, &winning);
    let mut script = Script {
        table: (!Misere.is_endgame(heaps)).then(|| Pairing::complete(heaps).table()),
        ..Script::default()
    };
    if let Some(miss) = miss(subject, &winning) {
        refute(&mut script, &miss.after(heaps));
    }
    if Misere.is_endgame(heaps) {
        endgame(&mut script, heaps, shown, &winning);
    } else {
        solve(&mut script, heaps, shown, &winning);
        let why = &mut script.conclusion.why;
        why.insert_str(0, "With two heaps above 1, play as in plain Nim. ");
    }
    script
}

fn singles(heaps: &[u64]) -> u64 {
    heaps.iter().filter(|&&size| size == 1).count() as u64
}

fn big_heap(heaps: &[u64]) -> Option<usize> {
    heaps.iter().position(|&size| size > 1)
}

fn winning_moves(heaps: &[u64]) -> Vec<Take> {
    let winning = Misere.winning_moves(heaps).into_iter();
    winning.filter_map(|to| Take::between(heaps, &to)).collect()
}

fn refute(script: &mut Script, left: &[u64]) {
    let Some(&reply) = winning_moves(left).first() else {
        let outcome = "That move takes the last counter, and loses.";
        script.show(Diagram::heaps(left), outcome);
        script.reply = outcome.to_owned();
        return;
    };
    script.show(Diagram::heaps(left), "That move lets your opponent win.");
    let outcome = if Misere.is_endgame(left) {
        "You face an odd number of 1s, so the last is yours."
    } else {
        "Now you face a nim-sum of 0, and you lose."
    };
    answer_back(script, left, reply, outcome);
}

fn endgame(script: &mut Script, heaps: &[u64], shown: Option<Take>, winning: &[Take]) {
    open(script, heaps);
    let situation = match big_heap(heaps) {
        Some(heap) => format!("Only {} is above 1, so count the 1s.", heap_name(heap)),
        None => "No heap is above 1, so count the 1s.".to_owned(),
    };
    script.show(Pairing::fresh(heaps), &situation);
    let ones = |heaps| format!("{} of 1", count(singles(heaps), "heap"));
    script.conclusion = match shown {
        Some(take) => {
            let after = take.after(heaps);
            let aim = format!("Leave an odd number of 1s: take {}.", take.phrase());
            script.show(Diagram::lifting(heaps, take), aim);
            let outcome = "Your opponent has to take the last counter.";
            script.show(Diagram::heaps(&after), outcome);
            let why = format!(
                "{situation} This leaves {}, an odd number. {outcome}",
                ones(&after)
            );
            conclude(take, why, winning)
        }
        None if is_bare(heaps) => Conclusion::new("The game is over", "There is nothing to take."),
        None => {
            let outcome = "They go in turns, and the last one falls to you.";
            script.show(Pairing::complete(heaps), outcome);
            let why = format!("You face {}, an odd number. {outcome}", ones(heaps));
            Conclusion::new("No winning move", why)
        }
    };
}
