//! The reason that a formula gives: applied to the position, and then leading to the move.

use super::{Writer, in_words};
use crate::model::drill::Kind;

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
        self.say(&why);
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

    /// Shows the table under each sentence in turn.
    fn say(&mut self, text: &str) {
        for sentence in text.split_inclusive(". ") {
            self.script.show(self.table.clone(), sentence.trim_end());
        }
    }
}
