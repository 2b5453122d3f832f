//! The working of any other ruleset: the reply to a miss, the winning move, and the formula if
//! there is one.

use super::Players;
use super::script::{Conclusion, Diagram, Script, Subject};
use crate::model::play::{Pieces, Table};
use crate::rules::{Position, Solver};
use crate::words::{capitalised, sizes};

/// Twice what the drill or the set-up screen can need. For more, bring a solver that has done the work.
const SEARCH_BUDGET: u64 = 40 * Solver::SLICE;
const MOST_OTHER_MOVES: usize = 3;

/// `turn` is the table before and after the move that was played, where it comes from a game.
pub(super) fn script(
    subject: &Subject,
    turn: Option<[&Table; 2]>,
    players: Players,
    solver: &mut Solver,
) -> Script {
    if solver.rules().check(subject.position).is_err() {
        return Script::unworkable(Diagram::heaps(&[]));
    }
    let fresh = Table::new(solver.rules(), subject.position);
    let (table, made) = turn.map_or((&fresh, None), |[from, made]| (from, Some(made)));
    worked(subject, table, made, players, solver)
        .unwrap_or_else(|| Script::unworkable(table.clone()))
}

fn worked(
    subject: &Subject,
    table: &Table,
    made: Option<&Table>,
    players: Players,
    solver: &mut Solver,
) -> Option<Script> {
    let (rules, from) = (table.rules(), table.position());
    let winning = solver.advance_winning(from, SEARCH_BUDGET)?;
    let after = |to: &Position| {
        let made = made.filter(|made| made.position() == to);
        made.cloned().unwrap_or_else(|| table.after(to))
    };

    let (mut shown, mut script) = (None, Script::about(players));
    let legal = |to: &&Position| rules.is_move(from, to);
    for to in [subject.played, subject.winning]
        .into_iter()
        .flatten()
        .filter(legal)
    {
        if !solver.advance(to, SEARCH_BUDGET)?.wins {
            shown = shown.or(Some(to));
        } else if Some(to) == subject.played {
            let replies = solver.advance_winning(to, SEARCH_BUDGET)?;
            refute(&mut script, &after(to), replies.first());
        }
    }

    let opening = if script.steps.is_empty() {
        "Start from here."
    } else {
        "Go back to the start."
    };
    script.settle(table.clone(), opening);
    script.conclusion = match shown.or(winning.first()) {
        Some(to) => win(&mut script, table, &after(to), &winning),
        None => {
            let lost = format!("Every move from here lets {} win.", players.other);
            script.show(table.clone(), &lost);
            Conclusion::new("No winning move", rules.explain(from).unwrap_or(lost))
        }
    };
    Some(script)
}

fn refute(script: &mut Script, table: &Table, reply: Option<&Position>) {
    let Some(reply) = reply else {
        let outcome = "That move ends the game, and loses it.";
        script.show(table.clone(), outcome);
        script.reply = outcome.to_owned();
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
    script.show(next, &outcome);
    script.reply = format!("The reply to that move: {label}. {outcome}");
}

fn win(script: &mut Script, table: &Table, next: &Table, winning: &[Position]) -> Conclusion {
    let (rules, from, to) = (table.rules(), table.position(), next.position());
    let (answer, other) = (next.last_move(), script.players.other);
    let outcome = if rules.is_over(to) {
        "That ends the game, and wins it.".to_owned()
    } else {
        capitalised(&format!(
            "{other} now {} no winning move.",
            other.verb("have")
        ))
    };
    script.show(lifting(table, next), format!("{answer}."));
    script.show(next.clone(), &outcome);

    let theory = rules.theory().filter(|_| !rules.is_over(to));
    let why = match theory.and_then(|theory| theory.explain_move(from, to)) {
        Some(formula) => format!(
            "That leaves {other} with {}. {formula}",
            sizes(next.heaps())
        ),
        None => outcome,
    };
    let shown = unordered(next.last_pieces().clone());
    let mut others: Vec<String> = (winning.iter())
        .filter(|&to| to != next.position() && unordered(rules.pieces(from, to)) != shown)
        .map(|to| in_sentence(&rules.describe_move(from, to)))
        .take(MOST_OTHER_MOVES + 1)
        .collect();
    if let Some(overflow) = others.get_mut(MOST_OTHER_MOVES) {
        "and more".clone_into(overflow);
    }
    Conclusion::new(answer, why).also_winning(&others, "; ")
}

/// Breaking a heap into 5 and 1 is the same move as into 1 and 5.
fn unordered(mut pieces: Pieces) -> Pieces {
    pieces.iter_mut().for_each(|pieces| pieces.sort_unstable());
    pieces
}

fn lifting(table: &Table, next: &Table) -> Diagram {
    Diagram::Table(table.clone(), Some(Box::new(next.clone())))
}

/// A move's label, with its first word in lower case.
fn in_sentence(label: &str) -> String {
    let (first, rest) = label.split_at_checked(1).unwrap_or(("", label));
    format!("{}{rest}", first.to_ascii_lowercase())
}
