//! A ruleset's parameters, as controls that need no keyboard.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::route::Place;
use crate::rules::{Parameter, ParameterKind, Rules, RulesError, RulesSpec, TakeAndBreak, Value};
use crate::view::{Action, Block, Choices, Control, Dialog, Stepper, Tone};
use crate::words::{and_list, sizes};

#[derive(Clone, Debug)]
pub enum ParameterAction {
    Rules(RulesSpec),
    /// Opens the list editor, or changes what it holds.
    Draft(Draft),
    CloseDraft,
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
        }
        None
    }

    pub fn blocks(&self, rules: &Rules) -> Vec<Block<ParameterAction>> {
        let fields =
            (rules.parameters()).filter_map(|(parameter, value)| field(rules, parameter, value));
        let refusal = self
            .refusal
            .iter()
            .map(|cause| Block::Text(cause.into(), Tone::Wrong));
        fields.chain(refusal).collect()
    }

    pub fn dialog(&self, rules: &Rules) -> Option<Dialog<ParameterAction>> {
        self.draft.as_ref().map(|draft| editor(draft, rules))
    }
}

fn refusal(error: &RulesError) -> String {
    match error {
        RulesError::NoMoves(_) => "That will not work: nobody would have a move.".to_owned(),
        _ => format!("That will not work: {error}."),
    }
}

fn field(
    rules: &Rules,
    parameter: &'static Parameter,
    value: &Value,
) -> Option<Block<ParameterAction>> {
    let (id, label) = (format!("parameter-{}", parameter.name), parameter.label);
    let spec = rules.spec().clone();
    let set = move |value: Value| ParameterAction::Rules(spec.clone().with(parameter.name, value));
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
                hint: String::new(),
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

/// A stepper for each number of a list, over the rule that they would make.
fn editor(draft: &Draft, rules: &Rules) -> Dialog<ParameterAction> {
    let (each, length, is_set) = match &draft.parameter.kind {
        ParameterKind::Set(each) => (each.clone(), 1..=each.clone().count(), true),
        ParameterKind::List { each, length } => (each.clone(), length.clone(), false),
        ParameterKind::Octal => (0..=7, 1..=TakeAndBreak::MOST_DIGITS, false),
        ParameterKind::Number(_) | ParameterKind::Choice(_) | ParameterKind::Games => {
            (0..=0, 0..=0, false)
        }
    };
    let item = |(index, &value): (usize, &u64)| {
        let draft = draft.clone();
        let set = move |value| edited(&draft, |items| items[index] = value);
        let (id, label) = (format!("list-{index}"), format!("Number {}", index + 1));
        Block::from(Stepper::new(&id, label, value, each.clone(), set))
    };
    let mut dialog = Dialog::new(
        "list",
        draft.parameter.label,
        Action::Own(ParameterAction::CloseDraft),
    );
    dialog.body = draft.items.iter().enumerate().map(item).collect();

    let count = draft.items.len();
    let unused = each.clone().find(|value| !draft.items.contains(value));
    let next = unused.filter(|_| is_set).unwrap_or(*each.start());
    let add = edited(draft, |items| items.push(next));
    let remove = edited(draft, |items| _ = items.pop());
    if length.start() < length.end() {
        dialog.body.push(Block::Buttons(vec![
            Control::new("list-add", "Add one", add).enabled(count < *length.end()),
            Control::new("list-remove", "Remove last", remove).enabled(count > *length.start()),
        ]));
    }

    let spec = (rules.spec().clone()).with(draft.parameter.name, Value::List(draft.items.clone()));
    let outcome = match repeated(&draft.items).filter(|_| is_set) {
        Some(item) => Err(format!("{item} is in the list more than once.")),
        None => Rules::new(&spec).map_err(|error| refusal(&error)),
    };
    let (verdict, tone) = match &outcome {
        Ok(rules) => (rules.rule(), Tone::Quiet),
        Err(cause) => (cause.clone(), Tone::Wrong),
    };
    dialog.body.push(Block::Text((&verdict).into(), tone));
    dialog.status = format!("{}. {verdict}", sizes(&draft.items));
    let apply = Control::new("list-apply", "Use these", ParameterAction::Rules(spec));
    dialog.footer = vec![apply.primary().enabled(outcome.is_ok())];
    let drafted = Value::List(draft.items.clone());
    dialog.holds_edit = !(rules.parameters()).any(|set| set == (draft.parameter, &drafted));
    dialog
}

fn repeated(items: &[u64]) -> Option<u64> {
    let mut seen = BTreeSet::new();
    items.iter().copied().find(|&item| !seen.insert(item))
}

fn edited(draft: &Draft, change: impl FnOnce(&mut Vec<u64>)) -> ParameterAction {
    let mut draft = draft.clone();
    change(&mut draft.items);
    ParameterAction::Draft(draft)
}
