//! The settings of a ruleset, described well enough to build a form from.

use std::fmt;
use std::ops::RangeInclusive;

use super::describe::joined;
use super::heap_list::without_zero_decimals;
use super::spelling::is_one_of;
use super::{Ending, GraphKind, PART_COUNTS, Rules, RulesError, TakeAndBreak};
use crate::words::or_list;

#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name in `--set NAME=VALUE`.
    pub name: &'static str,
    /// Its name as a player sees it.
    pub label: &'static str,
    pub kind: ParameterKind,
    pub default: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ParameterKind {
    Number(RangeInclusive<i64>),
    /// Numbers whose order matters, and how many of them there may be.
    List {
        each: RangeInclusive<u64>,
        length: RangeInclusive<usize>,
    },
    /// One or more numbers, kept ascending and distinct.
    Set(RangeInclusive<u64>),
    /// Each value, with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// The digits of an octal code, typed as a list or as `0.137`.
    Octal,
    /// Rulesets that have Grundy values: `nim/subtraction:takes=2,5`.
    Games,
    /// The two ends of each arc or edge.
    Graph(GraphKind),
    /// The weights of each die in turn. The ruleset's first parameter says how many faces one has.
    Dice,
}

impl ParameterKind {
    pub const MOST_DICE: usize = 4;
    pub const HEAVIEST_FACE: u64 = 100;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    List(Vec<u64>),
    Choice(&'static str),
    Games(Vec<Rules>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Choice(choice) => f.write_str(choice),
            Self::List(items) => f.write_str(&joined(items, ",")),
            Self::Games(games) => {
                let keys = games.iter().map(|game| game.spec().key().replace(';', ":"));
                f.write_str(&joined(keys, "/"))
            }
        }
    }
}

impl Parameter {
    pub(super) const fn number(
        name: &'static str,
        label: &'static str,
        range: RangeInclusive<i64>,
        default: &'static str,
    ) -> Self {
        Self {
            name,
            label,
            kind: ParameterKind::Number(range),
            default,
        }
    }

    /// The values allowed, in words: `a whole number from 1 to 9`.
    pub fn expected(&self) -> String {
        match &self.kind {
            ParameterKind::Number(range) => format!("a whole number from {}", span(range)),
            ParameterKind::List { each, length } => {
                format!(
                    "a list of {} numbers, each from {}",
                    span(length),
                    span(each)
                )
            }
            ParameterKind::Set(each) => format!("a list of numbers, each from {}", span(each)),
            ParameterKind::Choice(choices) => or_list(choices.iter().map(|choice| choice.0)),
            ParameterKind::Octal => format!(
                "an octal code such as 0.137 or 1,3,7, with 1 to {} digits, each from 0 to 7",
                TakeAndBreak::MOST_DIGITS
            ),
            ParameterKind::Graph(kind) => format!(
                "the two ends of each of 1 to {} {}s, as vertices from 0 to {}",
                kind.most_links,
                kind.link_noun(),
                kind.most_vertices - 1
            ),
            ParameterKind::Dice => format!(
                "m weights from 0 to {} for each of 1 to {} dice",
                ParameterKind::HEAVIEST_FACE,
                ParameterKind::MOST_DICE
            ),
            ParameterKind::Games => format!(
                "{} rulesets with / between them, each with any :NAME=VALUE",
                span(&PART_COUNTS)
            ),
        }
    }

    pub(super) fn parse(&self, text: &str) -> Result<Value, RulesError> {
        let value = match self.kind {
            ParameterKind::Games => return games(text).map(Value::Games),
            ParameterKind::Octal => octal_digits(text.trim()).map(Value::List),
            _ => self.read(text.trim()),
        };
        if let (ParameterKind::Graph(kind), Some(Value::List(list))) = (&self.kind, &value)
            && let Some(fault) = kind.fault(list)
        {
            return Err(RulesError::Unsound(self.name, fault));
        }
        value.ok_or_else(|| RulesError::BadValue {
            name: self.name,
            value: text.to_owned(),
            expected: self.expected(),
        })
    }

    fn read(&self, text: &str) -> Option<Value> {
        let text = &without_zero_decimals(&text.replace(['−', '–'], "-")).ok()?;
        let within = |each: &RangeInclusive<u64>, item: &str| {
            item.parse().ok().filter(|item| each.contains(item))
        };
        let list = |each: &RangeInclusive<u64>| -> Option<Vec<u64>> {
            items(text)?
                .into_iter()
                .map(|item| within(each, item))
                .collect()
        };
        match &self.kind {
            ParameterKind::Number(range) => text
                .parse()
                .ok()
                .filter(|number| range.contains(number))
                .map(Value::Number),
            ParameterKind::List { each, length } => list(each)
                .filter(|it| length.contains(&it.len()))
                .map(Value::List),
            ParameterKind::Graph(_) if text.is_empty() => Some(Value::List(Vec::new())),
            ParameterKind::Graph(_) => list(&(0..=u64::MAX)).map(Value::List),
            ParameterKind::Dice => list(&(0..=ParameterKind::HEAVIEST_FACE)).map(Value::List),
            ParameterKind::Set(each) => {
                let mut set = Vec::new();
                for item in items(&text.replace("..", "-").replace(" - ", "-"))? {
                    let (first, last) = item.split_once('-').unwrap_or((item, item));
                    let run = within(each, first)?..=within(each, last)?;
                    set.extend(Some(run).filter(|run| !run.is_empty())?);
                }
                set.sort_unstable();
                set.dedup();
                Some(Value::List(set))
            }
            ParameterKind::Choice(choices) => {
                let choice = choices.iter().find(|choice| is_one_of(text, &[choice.0]))?;
                Some(Value::Choice(choice.0))
            }
            ParameterKind::Octal | ParameterKind::Games => None,
        }
    }
}

/// A code's digits, less the zeros at its end, which change nothing.
fn octal_digits(text: &str) -> Option<Vec<u64>> {
    let after_point = text.trim_start_matches('0').strip_prefix(['.', '·']);
    let digits = match (after_point, &items(text)?[..]) {
        (Some(digits), _) | (None, &[digits]) => digits.to_owned(),
        (None, listed) => Some(listed.concat()).filter(|digits| digits.len() == listed.len())?,
    };
    let digits = digits.chars().map(|digit| digit.to_digit(8).map(u64::from));
    let mut digits: Vec<u64> = digits.collect::<Option<_>>()?;
    while digits.len() > 1 && digits.pop_if(|digit| *digit == 0).is_some() {}
    (1..=TakeAndBreak::MOST_DIGITS)
        .contains(&digits.len())
        .then_some(digits)
}

fn games(text: &str) -> Result<Vec<Rules>, RulesError> {
    let count = text.split('/').count();
    if !PART_COUNTS.contains(&count) {
        return Err(RulesError::PartCount(count));
    }
    let game = |text: &str| {
        let mut words = text.split(':');
        let name = words.next().unwrap_or_default();
        let settings: Vec<_> = words
            .map(|it| it.split_once('=').unwrap_or((it, "")))
            .collect();
        let game = Rules::typed(name, &settings)?;
        game.check_as_part().map(|()| game)
    };
    text.split('/').map(game).collect()
}

/// What stands between commas, semicolons or spaces, perhaps in brackets. `None` if one is missing.
fn items(text: &str) -> Option<Vec<&str>> {
    let cells = text
        .trim_matches(|c| "[](){}".contains(c))
        .split([',', ';']);
    let is_whole = cells.clone().all(|cell| !cell.trim().is_empty());
    is_whole.then(|| cells.flat_map(str::split_whitespace).collect())
}

/// `1 to 9`, or `2`.
pub(super) fn span<T: fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} to {}", range.start(), range.end())
    }
}

/// What a ruleset is built from.
pub struct Values {
    /// The checked parameters, in the order in which it declares them.
    pub(super) list: Vec<Value>,
    /// Misère for a form made by `Variant::misere`, and otherwise normal.
    pub(super) ending: Ending,
}

impl Values {
    pub fn signed(&self, index: usize) -> i64 {
        match self.list.get(index) {
            Some(Value::Number(number)) => *number,
            _ => 0,
        }
    }

    pub fn number(&self, index: usize) -> u64 {
        self.signed(index).unsigned_abs()
    }

    pub fn list(&self, index: usize) -> &[u64] {
        match self.list.get(index) {
            Some(Value::List(items)) => items,
            _ => &[],
        }
    }

    pub fn games(&self, index: usize) -> &[Rules] {
        match self.list.get(index) {
            Some(Value::Games(games)) => games,
            _ => &[],
        }
    }

    pub fn choice(&self, index: usize) -> &'static str {
        match self.list.get(index) {
            Some(Value::Choice(choice)) => choice,
            _ => "",
        }
    }
}
