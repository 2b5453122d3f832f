//! A ruleset's parameters, as controls that need no keyboard.

mod graph;
mod list;

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::route::Place;
use crate::rules::{Parameter, ParameterKind, Rules, RulesError, RulesSpec, Value};
use crate::view::{Action, Block, Choices, Control, Dialog, Stepper, Tone};
use crate::words::{and_list, sizes};

const OCTAL_DIGITS: &str = "The first digit is for taking 1, the next for 2, and so on. It adds 1 \
    if the take may clear a row, 2 if it may leave one row, and 4 if it may leave two.";

#[derive(Clone, Debug)]
pub enum ParameterAction {
    Rules(RulesSpec),
    /// Opens the list editor, or changes what it holds.
    Draft(Draft),
    CloseDraft,
    /// Shows or hides the switches of a graph.
    Unfold(bool),
}

/// A list of numbers being edited. It takes effect only once the rules accept it.
#[derive(Clone, Debug)]
pub struct Draft {
    parameter: &'static Parameter,
    items: Vec<u64>,
}

#[derive(Default)]
pub struct ParameterEditor {
    draft: Option<Draft>,
    is_unfolded: bool,
    /// Why the last change was not made.
    pub refusal: Option<String>,
}

impl ParameterEditor {
    /// Returns the new rules, when the action makes some.
    pub fn update(&mut self, action: ParameterAction) -> Option<Rules> {
        self.refusal = None;
        match action {
            ParameterAction::Rules(spec) => match Rules::new(&spec) {
                Ok(rules) => {
                    self.draft = None;
                    return Some(rules);
                }
                Err(error) => self.refusal = Some(refusal(&error)),
            },
            ParameterAction::Draft(draft) => self.draft = Some(draft),
            ParameterAction::CloseDraft => self.draft = None,
            ParameterAction::Unfold(open) => self.is_unfolded = open,
        }
        None
    }

    /// Says why a change that goes with the parameters was not made.
    pub fn refuse(&mut self, cause: &dyn Display) {
        self.refusal = Some(will_not_work(cause));
    }

    pub fn blocks(&self, rules: &Rules) -> Vec<Block<ParameterAction>> {
        let fields =
            rules
                .parameters()
                .flat_map(|(parameter, value)| match (&parameter.kind, value) {
                    (ParameterKind::Graph(kind), Value::List(list)) => {
                        graph::blocks(rules, parameter, kind, list, self.is_unfolded)
                    }
                    _ => Vec::from_iter(field(rules, parameter, value)),
                });
        let refusal = self
            .refusal
            .iter()
            .map(|cause| Block::Text(cause.into(), Tone::Wrong));
        fields.chain(refusal).collect()
    }

    pub fn dialog(&self, rules: &Rules) -> Option<Dialog<ParameterAction>> {
        self.draft.as_ref().map(|draft| list::editor(draft, rules))
    }
}

fn refusal(error: &RulesError) -> String {
    match error {
        RulesError::NoMoves(_) => will_not_work(&"nobody would have a move"),
        _ => will_not_work(error),
    }
}

fn will_not_work(cause: &dyn Display) -> String {
    format!("That will not work: {cause}.")
}

/// The rules with one parameter changed. Any dice gain or lose faces to suit it.
fn changed(rules: &Rules, parameter: &Parameter, value: Value) -> RulesSpec {
    let spec = rules.spec().clone().with(parameter.name, &value);
    let odds = rules
        .parameters()
        .find(|(it, _)| it.kind == ParameterKind::Dice);
    let (Some((odds, _)), Value::Number(faces)) = (odds, value) else {
        return spec;
    };
    let refitted = |die: &Vec<u64>| {
        die.clone()
            .into_iter()
            .chain(std::iter::repeat(1))
            .take(faces as usize)
    };
    spec.with(
        odds.name,
        Value::List(rules.shape().dice.iter().flat_map(refitted).collect()),
    )
}

fn field(
    rules: &Rules,
    parameter: &'static Parameter,
    value: &Value,
) -> Option<Block<ParameterAction>> {
    let (id, label) = (format!("parameter-{}", parameter.name), parameter.label);
    let old = rules.clone();
    let set = move |value: Value| ParameterAction::Rules(changed(&old, parameter, value));
    Some(match (&parameter.kind, value) {
        (ParameterKind::Number(range), &Value::Number(value)) => {
            let set = move |number| set(Value::Number(number));
            signed_stepper(&id, label, value, range, set).into()
        }
        (ParameterKind::Choice(choices), &Value::Choice(current)) => {
            let named = choices.iter().map(|&(choice, name)| (name, choice));
            Choices::one(&id, label, named, current, |choice| {
                set(Value::Choice(choice))
            })
            .into()
        }
        (_, Value::List(items)) => {
            let (listed, items) = (sizes(items), items.clone());
            let edit = ParameterAction::Draft(Draft { parameter, items });
            let edit = Control::new(id, &listed, edit).spoken(format!("{label}: {listed}. Change"));
            Block::Choices(Choices {
                label: label.to_owned(),
                hint: match parameter.kind {
                    ParameterKind::Octal => OCTAL_DIGITS.to_owned(),
                    _ => String::new(),
                },
                controls: vec![edit],
            })
        }
        (_, Value::Games(games)) => {
            let link = Control::link(id, "Choose the games", Place::sums(rules.clone()));
            Block::Cards(vec![link.detail(and_list(games.iter().map(Rules::name)))])
        }
        _ => return None,
    })
}

/// The buttons step through zero. The number pad has no minus key, so it keeps the sign, and says so.
fn signed_stepper(
    id: &str,
    label: &str,
    value: i64,
    range: &RangeInclusive<i64>,
    set: impl Fn(i64) -> ParameterAction + Send + Sync + 'static,
) -> Stepper<ParameterAction> {
    let (least, most) = (*range.start(), *range.end());
    let (sign, sizes) = match value {
        ..0 => (-1, 0..=least.unsigned_abs()),
        _ => (1, least.max(0).unsigned_abs()..=most.unsigned_abs()),
    };
    let [less, more] = [value - 1, value + 1].map(|to| (Action::Own(set(to)), range.contains(&to)));
    let typed = move |size: u64| set(sign * size as i64);
    let mut stepper = Stepper::new(id, label, value.unsigned_abs(), sizes, typed);
    (stepper.less.action, stepper.less.enabled) = less;
    (stepper.more.action, stepper.more.enabled) = more;
    if value < 0 {
        if let Action::AskNumber(request) = &mut stepper.value.action {
            request.label += " below zero";
        }
        stepper.value.label.insert(0, '−');
        stepper.value = stepper.value.spoken(format!("{label}: {value}"));
    }
    stepper
}
