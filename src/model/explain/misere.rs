//! The working of misère Nim, which parts from plain Nim only in the endgame.

use super::nim::{answer_back, choose, conclude, facing_zero, is_bare, miss, open, solve};
use super::script::{Conclusion, Diagram, Script, Subject};
use super::{Pairing, Players};
use crate::rules::Bouton::Misere;
use crate::rules::Take;
use crate::words::{capitalised, count, heap_name};

pub(super) fn script(subject: &Subject, players: Players) -> Script {
    let heaps: &[u64] = subject.position;
    let winning = winning_moves(heaps);
    let shown = choose(subject, &winning);
    let mut script = Script {
        table: (!Misere.is_endgame(heaps)).then(|| Pairing::complete(heaps).table()),
        ..Script::about(players)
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
    let Players { mover, other } = script.players;
    script.show(Diagram::heaps(left), format!("That move lets {other} win."));
    let outcome = if Misere.is_endgame(left) {
        let faces = capitalised(&mover.does("face"));
        format!("{faces} an odd number of 1s, and must take the last.")
    } else {
        facing_zero(mover)
    };
    answer_back(script, left, reply, &outcome);
}

fn endgame(script: &mut Script, heaps: &[u64], shown: Option<Take>, winning: &[Take]) {
    open(script, heaps);
    let situation = match big_heap(heaps) {
        Some(heap) => format!("Only {} is above 1, so count the 1s.", heap_name(heap)),
        None => "No heap is above 1, so count the 1s.".to_owned(),
    };
    script.show(Pairing::fresh(heaps), &situation);
    let ones = |heaps| format!("{} of 1", count(singles(heaps), "heap"));
    let Players { mover, other } = script.players;
    script.conclusion = match shown {
        Some(take) => {
            let after = take.after(heaps);
            let aim = format!("Leave an odd number of 1s: take {}.", take.phrase());
            script.show(Diagram::lifting(heaps, take), aim);
            let has = capitalised(&other.does("have"));
            let outcome = format!("{has} to take the last counter.");
            script.show(Diagram::heaps(&after), &outcome);
            let why = format!(
                "{situation} This leaves {}, an odd number. {outcome}",
                ones(&after)
            );
            conclude(take, why, winning)
        }
        None if is_bare(heaps) => Conclusion::new("The game is over", "There is nothing to take."),
        None => {
            let outcome = format!("They go in turns, and the last one falls to {mover}.");
            script.show(Pairing::complete(heaps), &outcome);
            let faces = capitalised(&mover.does("face"));
            let why = format!("{faces} {}, an odd number. {outcome}", ones(heaps));
            Conclusion::new("No winning move", why)
        }
    };
}
