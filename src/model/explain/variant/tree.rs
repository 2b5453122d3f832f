//! The reason where there is no formula: the options with their values and the mex, or else each
//! reply with its answer. The player can step down into any that is listed.

use std::collections::BTreeSet;

use super::{Writer, in_words, lifting};
use crate::model::drill::Kind;
use crate::model::explain::Person;
use crate::model::explain::script::{Branch, Branches, Conclusion};
use crate::model::play::Table;
use crate::rules::{Position, Reach, mex};
use crate::words::{and_list, capitalised, count, in_sentence, number};

const MOST_LISTED: usize = 6;
/// Of those, how many are also played out on the table.
const MOST_PLAYED: usize = 4;
const MOST_ANSWERED: usize = 2;
/// Runs of values past this many are left out.
const MOST_RUNS: usize = 5;

impl Writer<'_> {
    pub(super) fn by_options(&mut self) -> Option<()> {
        let (rules, from) = (self.table.rules(), self.table.position());
        let is_searched = rules.reach(rules.sizes(from).len()) == Reach::Search;
        let is_cheap = rules.is_quick_to_value(from) || (is_searched && rules.is_quick(from));
        match rules.has_grundy(from) && (is_cheap || self.kind == Kind::Worth) {
            true => self.by_values(),
            false => self.by_answers(),
        }
    }

    fn by_values(&mut self) -> Option<()> {
        let (table, mut options) = (self.table, Vec::new());
        // This fills the memo in one search, which each option then only looks up.
        self.solver.advance_grundy(table.position(), self.budget)?;
        for to in table.rules().moves(table.position()) {
            options.push((
                self.solver
                    .advance_grundy(&to, self.budget)?
                    .grundy
                    .unwrap_or(0),
                to,
            ));
        }
        let values: BTreeSet<u64> = options.iter().map(|&(value, _)| value).collect();
        let (all, worth) = (options.len(), mex(values.iter().copied()));
        // The move that is shown stands for those worth 0.
        let is_shown = |to: &Position| self.next.as_ref().is_some_and(|it| it.position() == to);
        options.sort_by_key(|(value, to)| (*value, !is_shown(to)));
        if all > MOST_LISTED {
            options.dedup_by_key(|(value, _)| *value);
            options.truncate(MOST_LISTED);
        }

        let mut list = Vec::new();
        for (value, to) in &options {
            let (next, value) = (table.after(to), number(*value));
            let (label, left) = (next.last_move().to_owned(), in_words(&next));
            if list.len() < MOST_PLAYED {
                let caption = format!("{label}: that leaves {left}, worth {value}.");
                self.script.show(lifting(table, &next), caption);
            }
            list.push(Branch {
                label: format!("{label}: worth {value}"),
                detail: match next.rules().note(to) {
                    Some(note) => format!("Leaves {left}. {note}"),
                    None => format!("Leaves {left}"),
                },
                kind: Kind::Worth,
                table: Some(next),
            });
        }
        let reached = match all {
            0 => "There is no move.".to_owned(),
            1 => format!("Its one option is worth {}.", runs(&values)),
            _ => format!(
                "Its {} options are worth {}.",
                number(all as u64),
                runs(&values)
            ),
        };
        let least = format!(
            "The least number missing is {0}, so this is worth {0}.",
            number(worth)
        );
        self.script.show(table.clone(), &reached);
        self.script.show(table.clone(), &least);
        let heading = match all - list.len() {
            0 => "Choose an option to see its own options.".to_owned(),
            _ => "Here is one option for each of the lowest values. Choose one to see its own."
                .to_owned(),
        };
        self.script.branches = Branches { heading, list };

        let why = format!("{reached} {least}");
        match self.next.clone() {
            _ if self.kind == Kind::Worth => {
                self.script.conclusion =
                    Conclusion::new(format!("It is worth {}", number(worth)), why);
            }
            Some(next) => {
                self.show_move(&next);
                self.conclude(format!(
                    "{why}\nSo leave {}, which is worth 0.",
                    in_words(&next)
                ));
            }
            None => self.conclude(format!(
                "{why} No option is worth 0, so each one can be won."
            )),
        }
        Some(())
    }

    fn by_answers(&mut self) -> Option<()> {
        let players = self.script.players;
        let (lost, loser, mut why) = match self.next.clone() {
            Some(next) => {
                let outcome = self.show_move(&next);
                if next.rules().is_over(next.position()) {
                    self.conclude(outcome);
                    return Some(());
                }
                let why = format!("That leaves {} with {}. ", players.other, in_words(&next));
                (next, players.other, why)
            }
            None => (self.table.clone(), players.mover, String::new()),
        };
        let moves: Vec<Position> = lost.rules().moves(lost.position()).collect();
        let mut list = Vec::new();
        for to in moves
            .iter()
            .step_by(moves.len().div_ceil(MOST_LISTED).max(1))
        {
            let answered = self.answer(&lost, to)?;
            if list.len() < MOST_ANSWERED {
                self.show_answer(&lost, loser, &answered);
            }
            list.push(Branch {
                label: answered.tried.last_move().to_owned(),
                detail: answered.in_words(),
                kind: Kind::Move,
                table: answered
                    .answer
                    .filter(|it| !it.rules().is_over(it.position())),
            });
        }
        let (has, all) = (
            capitalised(&loser.does("have")),
            count(moves.len() as u64, "move"),
        );
        let beaten = match moves.len() {
            0 => "The game is over.".to_owned(),
            1 => format!("{has} just one move, and it loses."),
            _ => format!("{has} {all}, and each one loses."),
        };
        self.script.show(lost, &beaten);
        why += &beaten;
        let heading = match moves.len() - list.len() {
            0 => "Here is the answer to each. Choose one to play on.".to_owned(),
            _ => format!(
                "Here are the answers to {} of them. Choose one to play on.",
                list.len()
            ),
        };
        self.script.branches = Branches { heading, list };
        self.conclude(why);
        Some(())
    }

    /// A move from a lost position, and the answer to it.
    pub(super) fn answer(&mut self, lost: &Table, to: &Position) -> Option<Answered> {
        let (tried, answers) = (
            lost.after(to),
            self.solver.advance_winning(to, self.budget)?,
        );
        let answer = answers.first().map(|answer| tried.after(answer));
        Some(Answered { tried, answer })
    }

    pub(super) fn show_answer(&mut self, lost: &Table, loser: Person, answered: &Answered) {
        let Answered { tried, answer } = answered;
        let (plays, label) = (loser.does("play"), in_sentence(tried.last_move()));
        (self.script).show(lifting(lost, tried), format!("Suppose {plays}: {label}."));
        let diagram = answer
            .as_ref()
            .map_or(tried.clone().into(), |it| lifting(tried, it));
        self.script
            .show(diagram, format!("{}.", answered.in_words()));
    }
}

pub(super) struct Answered {
    tried: Table,
    /// `None` if the move ends the game.
    answer: Option<Table>,
}

impl Answered {
    fn in_words(&self) -> String {
        let Some(answer) = &self.answer else {
            return "That ends the game, and loses".to_owned();
        };
        let result = match answer.rules().is_over(answer.position()) {
            true => "and win".to_owned(),
            false => format!("leaving {}", in_words(answer)),
        };
        format!("Answer: {}, {result}", in_sentence(answer.last_move()))
    }
}

/// `0, 1 and 3`, `0 to 16, 18 and more`.
fn runs(values: &BTreeSet<u64>) -> String {
    let values: Vec<u64> = values.iter().copied().collect();
    let in_words = |run: &[u64]| match run {
        [first, _, _, .., last] => vec![format!("{} to {}", number(*first), number(*last))],
        _ => run.iter().copied().map(number).collect(),
    };
    let mut runs = values.chunk_by(|a, b| a + 1 == *b);
    let mut words: Vec<String> = runs.by_ref().take(MOST_RUNS).flat_map(in_words).collect();
    words.extend(runs.next().map(|_| "more".to_owned()));
    and_list(words)
}
