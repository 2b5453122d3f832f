//! The working of any other ruleset: the reply to a miss, the winning move, and the formula if
//! there is one.

use super::script::{Conclusion, Diagram, Script, Subject};
use crate::model::play::Table;
use crate::rules::{Position, Rules, Solver};
use crate::words::sizes;

/// Twice what the drill or the set-up screen can need. For more, bring a solver that has done the work.
const SEARCH_BUDGET: u64 = 40 * Solver::SLICE;
const MOST_OTHER_MOVES: usize = 3;

pub(super) fn script(subject: &Subject, solver: &mut Solver) -> Script {
    let rules = solver.rules().clone();
    let is_legal = rules.check(subject.position).is_ok();
    let worked = is_legal.then(|| worked(subject, &rules, solver)).flatten();
    worked.unwrap_or_else(|| match is_legal {
        true => Script::unworkable(Table::new(&rules, subject.position)),
        false => Script::unworkable(Diagram::heaps(&[])),
    })
}

fn worked(subject: &Subject, rules: &Rules, solver: &mut Solver) -> Option<Script> {
    let from = subject.position;
    let winning = solver.advance_winning(from, SEARCH_BUDGET)?;
    let table = Table::new(rules, from);

    let (mut shown, mut script) = (None, Script::default());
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
            refute(&mut script, &table.after(to), replies.first());
        }
    }

    let opening = if script.steps.is_empty() {
        "Start from here."
    } else {
        "Go back to the start."
    };
    script.settle(table.clone(), opening);
    script.conclusion = match shown.or(winning.first()) {
        Some(to) => win(&mut script, &table, to, &winning),
        None => {
            let lost = "Every move from here lets your opponent win.";
            script.show(table.clone(), lost);
            Conclusion::new(
                "No winning move",
                rules.explain(from).unwrap_or(lost.to_owned()),
            )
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
    let rules = table.rules();
    let label = rules.describe_move(table.position(), reply);
    let outcome = if rules.is_over(reply) {
        "That ends the game, and you lose."
    } else {
        "Now you have no winning move."
    };
    script.show(table.clone(), "That move lets your opponent win.");
    script.show(
        lifting(table, reply),
        format!("The reply: {}.", in_sentence(&label)),
    );
    script.show(table.after(reply), outcome);
    script.reply = format!("The reply to your move: {}. {outcome}", in_sentence(&label));
}

fn win(script: &mut Script, table: &Table, to: &Position, winning: &[Position]) -> Conclusion {
    let (rules, from) = (table.rules(), table.position());
    let answer = rules.describe_move(from, to);
    let outcome = if rules.is_over(to) {
        "That ends the game, and wins it."
    } else {
        "Your opponent now has no winning move."
    };
    script.show(lifting(table, to), format!("{answer}."));
    script.show(table.after(to), outcome);

    let why = match rules.explain(to).filter(|_| !rules.is_over(to)) {
        Some(formula) => format!(
            "That leaves your opponent {}. {formula}",
            sizes(rules.heaps(to))
        ),
        None => outcome.to_owned(),
    };
    // Breaking a heap into 5 and 1 is the same move as into 1 and 5.
    let outcome_of = |to: &Position| {
        let mut pieces = rules.pieces(from, to);
        pieces.iter_mut().for_each(|pieces| pieces.sort_unstable());
        pieces
    };
    let mut others: Vec<String> = (winning.iter())
        .filter(|other| outcome_of(other) != outcome_of(to))
        .map(|other| rules.describe_move(from, other))
        .take(MOST_OTHER_MOVES + 1)
        .map(|label| in_sentence(&label))
        .collect();
    if let Some(overflow) = others.get_mut(MOST_OTHER_MOVES) {
        "and more".clone_into(overflow);
    }
    Conclusion::new(answer, why).also_winning(&others, "; ")
}

fn lifting(table: &Table, to: &Position) -> Diagram {
    Diagram::Table(table.clone(), Some(to.clone()))
}

/// A move's label, with its first word in lower case.
fn in_sentence(label: &str) -> String {
    let (first, rest) = label.split_at_checked(1).unwrap_or(("", label));
    format!("{}{rest}", first.to_ascii_lowercase())
}
