//! What each page of the second course asks, and what it says of an answer.

use super::attempt::MEX_SQUARES;
use super::{Aid, Attempt, Task};
use crate::model::course::judging::Marking;
use crate::model::play::Table;
use crate::rules::{MoveStyle, Position, Solver, mex, nim_sum, tallest, top_power};
use crate::words::{and_list, in_sentence, or_list, part_name};

const LOST: u64 = 0;
const WON: u64 = 1;
const CANNOT_TELL: u64 = 2;

fn marked(is_right: bool, praise: String, help: String) -> Marking {
    if is_right { Ok(praise) } else { Err(help) }
}

/// `2 XOR 3 = 1`.
fn xor(values: &[u64]) -> String {
    let terms: Vec<String> = values.iter().map(u64::to_string).collect();
    format!("{} = {}", terms.join(" XOR "), nim_sum(values))
}

impl Attempt {
    /// The buttons that answer the page, each with its value.
    pub fn choices(&self) -> Vec<(String, u64)> {
        let numbers = |numbers: &mut dyn Iterator<Item = u64>| {
            numbers.map(|it| (it.to_string(), it)).collect()
        };
        let named = [("Won", WON), ("Lost", LOST), ("Cannot tell", CANNOT_TELL)];
        let named = named.map(|(name, value)| (name.to_owned(), value));
        match self.page.task {
            _ if !self.takes_input() => Vec::new(),
            Task::Label(_) | Task::WonOrLost => named[..2].into(),
            Task::Tell => named.into(),
            Task::Mex(_) | Task::Worth => numbers(&mut (0..MEX_SQUARES)),
            Task::Fill(_) | Task::Far(_) => numbers(&mut (0..5)),
            Task::Period => numbers(&mut [2, 4, 5, 7].into_iter()),
            Task::Part => (0..self.page.games.len())
                .map(|it| (part_name(it), it as u64))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// What is asked, on a page with a row of squares.
    pub fn question(&self) -> Option<String> {
        let at = self.at;
        let asked = match self.page.task {
            _ if self.is_solved() => return None,
            Task::Mex(_) => return Some("Which is the first without a coin?".to_owned()),
            Task::Label(_) => "Won or lost?".to_owned(),
            Task::Fill(_) if self.splits() => return Some(format!("What is a row of {at} worth?")),
            Task::Fill(_) => format!("What is {at} worth?"),
            _ => return None,
        };
        Some(match &self.options()[..] {
            [] => format!("From {at} there is no move. {asked}"),
            options => {
                let sizes = options.iter().map(|to| tallest(to));
                format!("From {at} you can leave {}. {asked}", or_list(sizes))
            }
        })
    }

    /// The rows that each move leaves, and what they are worth together, where one square cannot
    /// stand for them.
    pub fn valued_options(&self) -> Vec<(Position, u64)> {
        let is_asked = matches!(self.page.task, Task::Fill(_)) && !self.is_solved();
        let valued = |to: Position| (to.clone(), self.value_of(&to));
        match is_asked && self.splits() {
            true => self.options().into_iter().map(valued).collect(),
            false => Vec::new(),
        }
    }

    fn splits(&self) -> bool {
        self.table.rules().shape().style == MoveStyle::Knock
    }

    pub(super) fn judge_choice(&self, choice: u64) -> Marking {
        let values = Self::values(&self.table);
        let (sum, period) = (nim_sum(&values), self.period());
        match self.page.task {
            Task::Label(_) => self.judge_label(choice == WON),
            Task::Fill(_) => {
                let reached: Vec<u64> = self.options().iter().map(|to| self.value_of(to)).collect();
                judge_mex(&reached, choice).map(|_| format!("{} is worth {choice}.", self.at))
            }
            Task::Mex(numbers) => judge_mex(numbers, choice),
            Task::Period => marked(
                choice == period,
                format!("The same {period} values come round again and again."),
                match (0..=self.last_square()).find(|&it| self.value_of(&[it]) != self.value_of(&[it + choice])) {
                    Some(size) => format!("Then {size} and {} would be worth the same.", size + choice),
                    None => String::new(),
                },
            ),
            Task::Far(heap) => {
                let (whole, rest) = (heap - heap % period, heap % period);
                let step = format!("{heap} − {whole} = {rest}, so {heap} is worth the same as {rest}.");
                marked(choice == self.value_of(&[heap]), step.clone(), step)
            }
            Task::WonOrLost => marked(
                (choice == WON) == (sum != 0),
                "Whichever you finish, your opponent finishes the other.".to_owned(),
                "You can finish only one of them. Who then makes the very last move?".to_owned(),
            ),
            Task::Tell => marked(
                choice == CANNOT_TELL,
                "Won or lost is not enough. You need something that tells one won game from another.".to_owned(),
                "It may be. But the last two pages had these same labels, and different results.".to_owned(),
            ),
            Task::Worth => marked(
                choice == sum,
                format!("{}.", xor(&values)),
                match choice == values.iter().sum::<u64>() {
                    true => "That is the ordinary total. Equal powers cancel in pairs.".to_owned(),
                    false => format!("Split {} into powers of two, and cancel.", and_list(&values)),
                },
            ),
            _ => {
                let (value, top) = (values.get(choice as usize).copied().unwrap_or(0), top_power(sum));
                marked(
                    value & top != 0,
                    format!("{}, and that game holds the {top}.", xor(&values)),
                    format!("{}. That game is worth {value}, which holds no {top}.", xor(&values)),
                )
            }
        }
    }

    fn judge_label(&self, says_won: bool) -> Marking {
        let (size, options) = (self.at, self.options());
        let lost = options
            .iter()
            .find(|to| self.value_of(to) == 0)
            .and_then(|to| to.first());
        let reason = match lost {
            Some(lost) => format!("{size} is won: move to {lost}, and your opponent is lost."),
            None if options.is_empty() => {
                format!("{size} is lost: your opponent took the last counter.")
            }
            None => format!("{size} is lost: every move leaves your opponent a won heap."),
        };
        marked(says_won == lost.is_some(), reason.clone(), reason)
    }

    pub(super) fn judge_move(&self, next: &Table) -> Marking {
        let mut solver = Solver::new(next.rules().clone());
        let values = solver
            .advance_parts(next.position(), u64::MAX)
            .unwrap_or_default();
        let (sum, left) = (
            nim_sum(&values),
            next.rules().describe_position(next.position()),
        );
        let wanted = match self.page.task {
            Task::TryLost => sum,
            Task::Reach(value) => value,
            _ => 0,
        };
        let mut result = match (self.page.aid, &values[..]) {
            (Aid::Labels, _) if sum == 0 => {
                format!("That leaves {left}, which is lost for your opponent.")
            }
            (Aid::Labels, _) => format!("That leaves {left}, and your opponent can win."),
            (_, [] | [_]) => format!("That leaves {left}, which is worth {sum}."),
            _ => format!("That leaves {}.", xor(&values)),
        };
        if sum == wanted {
            return Ok(result);
        }
        let from = self.table.position();
        let right = (next.rules().moves(from)).find(|to| solver.solve(to).grundy == Some(wanted));
        if let Some(to) = right.filter(|_| self.slips > 0) {
            result += &format!(
                " Try this: {}.",
                in_sentence(self.table.after(&to).last_move())
            );
        }
        Err(result)
    }
}

fn judge_mex(values: &[u64], choice: u64) -> Marking {
    let least = mex(values.iter().copied());
    let help = match values.contains(&choice) {
        true => format!("{choice} is there already, so it is not missing."),
        false => format!("{choice} is missing, but so is something smaller."),
    };
    marked(
        choice == least,
        format!("{least} is the first number that is not there."),
        help,
    )
}
