//! The working of any other ruleset: the reply to a miss, and then a reason. That is the Nim heaps
//! behind the position if it has several, else its formula, else its options.

mod formula;
mod graded;
mod heaps;
mod tree;

use super::Players;
use super::script::{Conclusion, Diagram, Script};
use crate::model::drill::Kind;
use crate::model::play::{Pieces, Side, Table};
use crate::rules::{Position, Solver};
use crate::words::{capitalised, in_sentence};

const MOST_OTHER_MOVES: usize = 3;

/// What to work out, on the table as it stood.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub table: Table,
    pub kind: Kind,
    pub players: Players,
    /// The table after the player's move.
    pub played: Option<Table>,
    /// Which winning move to show, when there are several.
    pub winning: Option<Position>,
    /// Or else in which part.
    pub part: Option<usize>,
}

impl Task {
    /// For whoever is to move, with nothing played and no move preferred.
    pub fn new(table: Table, kind: Kind) -> Self {
        Self {
            table,
            kind,
            players: Players::ANYONE,
            played: None,
            winning: None,
            part: None,
        }
    }
}

/// A working in the making. Each method returns `None` if a search ran past the budget.
struct Writer<'a> {
    script: Script,
    solver: &'a mut Solver,
    budget: u64,
    table: &'a Table,
    kind: Kind,
    winning: Vec<Position>,
    /// The table after the winning move that is shown, if there is one to show.
    next: Option<Table>,
}

/// `None` if a search needs more than `budget`. The solver keeps what it has learnt for the next try.
pub(super) fn script(task: &Task, solver: &mut Solver, budget: u64) -> Option<Script> {
    let (table, kind) = (&task.table, task.kind);
    let mut writer = Writer {
        script: Script::about(task.players),
        winning: solver.advance_winning(table.position(), budget)?,
        solver,
        budget,
        table,
        kind,
        next: None,
    };
    if table.rules().is_graded() {
        return writer.by_prospects(task).map(|()| writer.script);
    }
    if kind != Kind::Worth {
        writer.choose_move(task)?;
    }
    let opening = match writer.script.steps.is_empty() {
        true => "Start from here.",
        false => "Go back to the start.",
    };
    writer.script.settle(table.clone(), opening);
    if !(writer.by_heaps()? || writer.by_formula()?) {
        writer.by_options()?;
    }
    Some(writer.script)
}

impl Writer<'_> {
    /// Settles which winning move to show, and shows how the move that was played loses, if it does.
    fn choose_move(&mut self, task: &Task) -> Option<()> {
        let (rules, from) = (self.table.rules(), self.table.position());
        let in_part = |to: &&Position| rules.moved_part(from, to).map(|it| it.0) == task.part;
        let wished = (task.winning.iter()).find(|to| self.winning.contains(to));
        let wished = wished.or(self.winning.iter().find(in_part)).cloned();
        let usual = self.lowering_move()?.or(self.winning.first().cloned());
        let shown = wished.or(usual);
        self.next = shown.map(|to| self.table.after(&to));
        match &task.played {
            Some(made) if self.solver.advance(made.position(), self.budget)?.wins => {
                let replies = self.solver.advance_winning(made.position(), self.budget)?;
                refute(&mut self.script, made, replies.first());
            }
            Some(made) => self.next = Some(made.clone()),
            None => {}
        }
        Some(())
    }

    /// Plays the winning move out, and returns what was said of its result.
    fn show_move(&mut self, next: &Table) -> String {
        let other = self.script.players.other;
        let outcome = match self.table.rules().is_over(next.position()) {
            true => "That ends the game, and wins it.".to_owned(),
            false => capitalised(&format!(
                "{other} now {} no winning move.",
                other.verb("have")
            )),
        };
        (self.script).show(lifting(self.table, next), format!("{}.", next.last_move()));
        self.script.show(next.clone(), &outcome);
        outcome
    }

    /// The winning move or the lack of one, for this reason.
    fn conclude(&mut self, why: String) {
        let (rules, from) = (self.table.rules(), self.table.position());
        let Some(next) = &self.next else {
            self.script.conclusion = Conclusion::new("No winning move", why);
            return;
        };
        let shown = unordered(rules.pieces(from, next.position()));
        let is_other = |to: &&Position| {
            let is_mirror = unordered(rules.pieces(from, to)) == shown;
            !is_mirror && rules.describe_move(from, to) != next.last_move()
        };
        let mut others: Vec<String> = (self.winning.iter().filter(is_other))
            .map(|to| in_sentence(&rules.describe_move(from, to)))
            .take(MOST_OTHER_MOVES + 1)
            .collect();
        if let Some(overflow) = others.get_mut(MOST_OTHER_MOVES) {
            "and more".clone_into(overflow);
        }
        self.script.conclusion = Conclusion::new(next.last_move(), why).also_winning(&others, "; ");
    }
}

fn refute(script: &mut Script, table: &Table, reply: Option<&Position>) {
    let Some(reply) = reply else {
        let outcome = "That move ends the game, and loses it.";
        script.show(table.clone(), outcome);
        script.reply = format!("“{}” ends the game, and loses it.", table.last_move());
        return;
    };
    let (Players { mover, other }, next) = (script.players, table.after(reply));
    let label = in_sentence(next.last_move());
    let outcome = if table.rules().is_over(reply) {
        format!("That ends the game, and {}.", mover.does("lose"))
    } else {
        format!("Now {} no winning move.", mover.does("have"))
    };
    script.show(table.clone(), format!("That move lets {other} win."));
    script.show(lifting(table, &next), format!("The reply: {label}."));
    script.taker = Side::Opponent;
    script.show(next, &outcome);
    script.taker = Side::Player;
    script.reply = format!(
        "A winning reply to “{}”: {label}. {outcome}",
        table.last_move()
    );
}

/// Breaking a heap into 5 and 1 is the same move as into 1 and 5.
fn unordered(mut pieces: Pieces) -> Pieces {
    pieces.iter_mut().for_each(|pieces| pieces.sort_unstable());
    pieces
}

fn lifting(table: &Table, next: &Table) -> Diagram {
    Diagram::Table(table.clone(), Some(Box::new(next.clone())))
}

/// A table's position, as it stands in a sentence.
fn in_words(table: &Table) -> String {
    table.rules().describe_position(table.position())
}
