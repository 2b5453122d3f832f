//! The dialog in which a list of numbers is edited.

use std::collections::BTreeSet;

use super::{Draft, ParameterAction, refusal};
use crate::rules::{ParameterKind, Rules, TakeAndBreak, Value};
use crate::view::{Action, Block, Control, Dialog, Stepper, Tone};
use crate::words::sizes;

const OCTAL_KEY: &str =
    "A digit adds up what its take may leave: 1 for nothing, 2 for one row, 4 for two rows.";

/// A stepper for each number of a list, over the rule that they would make.
pub(super) fn editor(draft: &Draft, rules: &Rules) -> Dialog<ParameterAction> {
    // Weights come and go a die at a time.
    let faces = rules.shape().dice.first().map(Vec::len);
    let step = faces.unwrap_or(1);
    let (each, length, is_set) = match &draft.parameter.kind {
        ParameterKind::Set(each) => (each.clone(), 1..=each.clone().count(), true),
        ParameterKind::List { each, length } => (each.clone(), length.clone(), false),
        ParameterKind::Octal => (0..=7, 1..=TakeAndBreak::MOST_DIGITS, false),
        ParameterKind::Dice => (
            0..=ParameterKind::HEAVIEST_FACE,
            step..=step * ParameterKind::MOST_DICE,
            false,
        ),
        _ => (0..=0, 0..=0, false),
    };
    let is_octal = matches!(draft.parameter.kind, ParameterKind::Octal);
    let item = |(index, &value): (usize, &u64)| {
        let draft = draft.clone();
        let set = move |value| edited(&draft, |items| items[index] = value);
        let (id, label) = (
            format!("list-{index}"),
            match faces {
                Some(faces) => {
                    format!("Die {}, weight of {}", index / faces + 1, index % faces + 1)
                }
                None if is_octal => format!("Digit for taking {}", index + 1),
                None => format!("Number {}", index + 1),
            },
        );
        Block::from(Stepper::new(&id, label, value, each.clone(), set))
    };
    let mut dialog = Dialog::new(
        "list",
        draft.parameter.label,
        Action::Own(ParameterAction::CloseDraft),
    );
    dialog.body = Vec::from_iter(is_octal.then(|| Block::quiet(OCTAL_KEY)));
    dialog.body.extend(draft.items.iter().enumerate().map(item));

    let count = draft.items.len();
    let unused = each.clone().find(|value| !draft.items.contains(value));
    let next = unused
        .filter(|_| is_set)
        .unwrap_or(faces.map_or(*each.start(), |_| 1));
    let add = edited(draft, |items| items.resize(count + step, next));
    let remove = edited(draft, |items| items.truncate(count.saturating_sub(step)));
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
