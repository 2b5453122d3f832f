//! The reason that a formula gives: applied to the position, and then leading to the move.

use super::{Writer, in_words};
use crate::model::drill::Kind;
use crate::model::explain::Pairing;
use crate::rules::{columns_in_use, powers};
use crate::words::{count, number};

/// Which move of a lost position is tried, to show it answered. The very first clears a heap.
const EXAMPLE_MOVE: usize = 3;

impl Writer<'_> {
    /// Returns whether there was a formula to go by.
    pub(super) fn by_formula(&mut self) -> Option<bool> {
        let (rules, from) = (self.table.rules(), self.table.position());
        // All that such a formula says of one heap is what it is worth. Its options say why.
        let only_looks_up = rules.breaks_heaps();
        let reason = rules
            .explain(from)
            .filter(|_| self.kind != Kind::Worth && !only_looks_up);
        let Some(mut why) = reason else {
            return Some(false);
        };
        match rules.theory().and_then(|it| it.cancels_together()) {
            Some(group) => self.cancel_powers(group),
            None => self.say(&why),
        }
        if let Some(next) = self.next.clone() {
            let lead = rules.theory().and_then(|it| it.lead(from, next.position()));
            let check = || {
                Some(format!(
                    "Try {}. {}",
                    in_words(&next),
                    rules.explain(next.position())?
                ))
            };
            let lead = lead
                .or_else(check)
                .filter(|_| !rules.is_over(next.position()));
            self.say(lead.as_deref().unwrap_or_default());
            let outcome = self.show_move(&next);
            why = format!("{why}\n{}", lead.unwrap_or(outcome));
        } else if let Some(to) = rules.moves(from).take(EXAMPLE_MOVE).last() {
            let (table, mover) = (self.table, self.script.players.mover);
            let answered = self.answer(table, &to)?;
            self.show_answer(table, mover, &answered);
            self.script
                .show(table.clone(), "Whatever the move, it has an answer.");
        }
        self.conclude(why);
        Some(true)
    }

    /// Splits the heaps as Nim's working does, and cancels each power in groups of this size.
    fn cancel_powers(&mut self, group: usize) {
        let heaps = self.table.heaps();
        let mut pairing = Pairing {
            group,
            ..Pairing::fresh(heaps)
        };
        let split = format!("Split each heap into powers of two. They cancel {group} at a time.");
        self.script.show(pairing.clone(), split);
        for power in powers(columns_in_use(heaps)) {
            (pairing.active, pairing.done) = (Some(power), pairing.done | power);
            let holders = count(pairing.holders(power).len() as u64, "heap");
            let outcome = match pairing.left_over(power).len() {
                0 => "They all cancel.".to_owned(),
                left => format!("That leaves {left} over."),
            };
            let caption = format!("The {}s: in {holders}. {outcome}", number(power));
            self.script.show(pairing.clone(), caption);
        }
        let verdict = match self.next {
            Some(_) => "Something is left over, so there is a winning move.",
            None => "Nothing is left over, so there is no winning move.",
        };
        pairing.active = None;
        self.script.show(pairing, verdict);
    }

    /// Keeps what is on the table, under each sentence in turn.
    fn say(&mut self, text: &str) {
        let shown = self.script.steps.last().map(|step| step.diagram.clone());
        let diagram = shown.unwrap_or_else(|| self.table.clone().into());
        for sentence in text.split_inclusive(". ") {
            self.script.show(diagram.clone(), sentence.trim_end());
        }
    }
}
