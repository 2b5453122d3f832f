//! The reason in a game of scores or of chance: what each move brings, set side by side.

use super::{Task, Writer, lifting};
use crate::model::drill::Kind;
use crate::model::explain::script::{Branch, Branches};
use crate::rules::{Cost, Ending, Position, Prospect};
use crate::words::{capitalised, percent, signed};

const MOST_LISTED: usize = 6;
/// Of those, how many are also shown on the table.
const MOST_PLAYED: usize = 3;

impl Writer<'_> {
    pub(super) fn by_prospects(&mut self, task: &Task) -> Option<()> {
        let (table, rules, from) = (self.table, self.table.rules(), self.table.position());
        let played = task
            .played
            .as_ref()
            .map(|it| rules.choice(from, it.position()));
        let mut options = Vec::new();
        for to in rules.moves(from) {
            options.push((
                self.solver.advance_prospect(from, Some(&to), self.budget)?,
                to,
            ));
        }
        // Of moves that are equally good, the one that was played or listed is shown.
        let familiarity =
            |to: &Position| [&played, &task.winning].map(|it| it.as_ref() == Some(to));
        let rank = |(prospect, to): &(Prospect, Position)| (*prospect, familiarity(to));
        options.sort_by(|a, b| {
            rank(b)
                .partial_cmp(&rank(a))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        self.script.settle(table.clone(), "Start from here.");
        let Some((best, to)) = options.first().cloned() else {
            self.conclude("The game is over.".to_owned());
            return Some(());
        };
        if let Some(place) = options.iter().position(|it| Some(&it.1) == played.as_ref()) {
            let cost = options[place].0.short_of(best);
            if cost != Cost::Nothing {
                self.script.reply = format!("That move brings {}.", options[place].0);
                options[1..=place].rotate_right(1);
            }
        }

        let mut list = Vec::new();
        for (prospect, to) in options.iter().take(MOST_LISTED) {
            let next = table.after(to);
            list.push(Branch {
                label: format!("{}: {}", next.last_move(), in_brief(*prospect)),
                detail: self.reckoning(to, list.len() < MOST_PLAYED)?,
                kind: Kind::Move,
                table: Some(next).filter(|_| !rules.is_over(to) && rules.odds(to).is_none()),
            });
        }
        let (next, result) = (
            table.after(&to),
            format!("It brings {best}, and no move does better."),
        );
        self.script.show(
            lifting(table, &next),
            format!("{}. {result}", next.last_move()),
        );
        self.next = Some(next);
        self.conclude(format!("{}\n{result}", list[0].detail));
        let heading = match options.len() - list.len() {
            0 => "What each move brings:",
            _ => "What some of the moves bring:",
        };
        self.script.branches = Branches {
            heading: heading.to_owned(),
            list,
        };
        Some(())
    }

    /// How a move's worth comes from the positions that it leads to.
    fn reckoning(&mut self, to: &Position, is_shown: bool) -> Option<String> {
        let (table, rules, players) = (self.table, self.table.rules(), self.script.players);
        let (next, mut steps) = (table.after(to), Vec::new());
        let brings = in_brief(self.solver.advance_prospect(
            table.position(),
            Some(to),
            self.budget,
        )?);
        let sum = if let Ending::Scored(scoring) = rules.shape().ending {
            let gain = signed(scoring.gain(table.position(), to));
            let sum = match self.solver.advance_prospect(to, None, self.budget)? {
                Prospect::Lead { points, .. } if !rules.is_over(to) => {
                    format!(
                        "It scores {gain}. From there {} by {}. In all: {brings}.",
                        players
                            .other
                            .does(if points < 0 { "trail" } else { "lead" }),
                        points.unsigned_abs()
                    )
                }
                _ => format!("It scores {gain}, and ends the game."),
            };
            steps.push((
                lifting(table, &next),
                format!("{}. {sum}", next.last_move()),
            ));
            sum
        } else {
            let (rolls, mut terms) = (rules.rolls(to), Vec::new());
            let all = rolls.iter().map(|(_, weight)| weight).sum::<u64>() as f64;
            for (landed, weight) in rolls {
                let Prospect::Chance(theirs) =
                    self.solver.advance_prospect(&landed, None, self.budget)?
                else {
                    continue;
                };
                let (likelihood, own) = (percent(weight as f64 / all), percent(1.0 - theirs));
                let landed = table.after(&landed);
                let caption = format!(
                    "{}, {likelihood} of the time. Then {} {own} of games.",
                    landed.last_move(),
                    players.mover.does("win")
                );
                steps.push((lifting(table, &landed), capitalised(&caption)));
                terms.push(format!("{likelihood} × {own}"));
            }
            let sum = format!("{} = {brings}.", terms.join(" + "));
            steps.push((table.clone().into(), sum.clone()));
            sum
        };
        for (diagram, caption) in steps.into_iter().filter(|_| is_shown) {
            self.script.show(diagram, caption);
        }
        Some(sum)
    }
}

/// `+3`, `loses, +2`, `54%`.
fn in_brief(prospect: Prospect) -> String {
    match prospect {
        Prospect::Chance(chance) => percent(chance),
        Prospect::Lead { wins, points } => {
            let result = wins.map_or("", |wins| if wins { "wins, " } else { "loses, " });
            format!(
                "{result}{}{}",
                if points > 0 { "+" } else { "" },
                signed(points)
            )
        }
    }
}
