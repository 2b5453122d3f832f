//! Labelled settings, each made of plain controls so that every device can work them.

use std::ops::RangeInclusive;

use super::{Action, Block, Control, Icon, Notation, NumberRequest, Setter, Veto};
use crate::words::number;

/// A label, and a row of choices.
#[derive(Clone, Debug)]
pub struct Choices<A> {
    pub label: String,
    pub hint: String,
    pub controls: Vec<Control<A>>,
}

impl<A> Choices<A> {
    /// Choices of which any number may be on. `press` says what pressing one does.
    pub fn several<T>(
        id: &str,
        label: impl Into<String>,
        choices: impl IntoIterator<Item = (impl Into<String>, T)>,
        is_on: impl Fn(&T) -> bool,
        press: impl Fn(T) -> A,
    ) -> Self {
        let control = |(index, (name, value)): (usize, (_, T))| {
            let on = is_on(&value);
            Control::new(format!("{id}-{index}"), name, press(value)).selected(on)
        };
        let controls = choices.into_iter().enumerate().map(control).collect();
        Self {
            label: label.into(),
            hint: String::new(),
            controls,
        }
    }

    pub fn one<T: PartialEq>(
        id: &str,
        label: impl Into<String>,
        choices: impl IntoIterator<Item = (impl Into<String>, T)>,
        current: T,
        choose: impl Fn(T) -> A,
    ) -> Self {
        Self::several(id, label, choices, |value| *value == current, choose)
    }

    pub fn switch(id: &str, label: impl Into<String>, on: bool, set: impl Fn(bool) -> A) -> Self {
        Self::one(id, label, [("Off", false), ("On", true)], on, set)
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = hint.into();
        self
    }
}

/// A label and a number, between buttons for less and more. Pressing the number opens the number pad.
#[derive(Clone, Debug)]
pub struct Stepper<A> {
    pub label: String,
    pub hint: String,
    pub less: Control<A>,
    pub value: Control<A>,
    pub more: Control<A>,
}

impl<A> Stepper<A> {
    pub fn new(
        id: &str,
        label: impl Into<String>,
        value: u64,
        range: RangeInclusive<u64>,
        set: impl Fn(u64) -> A + Send + Sync + 'static,
    ) -> Self {
        Self::by(1, id, label, value, range, set)
    }

    pub fn by(
        step: u64,
        id: &str,
        label: impl Into<String>,
        value: u64,
        range: RangeInclusive<u64>,
        set: impl Fn(u64) -> A + Send + Sync + 'static,
    ) -> Self {
        let (label, set) = (label.into(), Setter::new(set));
        let button = |word: &str, icon, target: u64| {
            Control::doing(
                format!("{id}-{word}"),
                format!("{label}: {word}"),
                set.to(target),
            )
            // Nothing else tells a screen reader what the press did.
            .spoken(format!("{label}, now {}: {word}", number(value)))
            .icon(icon)
            .enabled(target != value)
            .repeating()
        };
        // A link may bring a value from outside the range. It stays until the player changes it.
        let range = value.min(*range.start())..=value.max(*range.end());
        let lower = value.saturating_sub(step).max(*range.start());
        let higher = value.saturating_add(step).min(*range.end());
        let less = button("less", Icon::Minus, lower);
        let more = button("more", Icon::Plus, higher);
        let ask = Action::AskNumber(NumberRequest {
            label: label.clone(),
            value,
            range,
            notation: Notation::Amount,
            veto: None,
            set,
        });
        let value =
            Control::doing(id, number(value), ask).spoken(format!("{label}: {}", number(value)));
        Self {
            label,
            hint: String::new(),
            less,
            value,
            more,
        }
    }

    /// Makes the number pad refuse any number for which `veto` gives a cause.
    pub fn vetoing(mut self, veto: impl Fn(u64) -> Option<String> + Send + Sync + 'static) -> Self {
        if let Action::AskNumber(request) = &mut self.value.action {
            request.veto = Some(Veto::new(move |&number| veto(number)));
        }
        self
    }

    /// Written straight after the number: `%`.
    pub fn unit(mut self, unit: &str) -> Self {
        let spoken = format!("{}{unit}", self.value.name());
        self.value.label.push_str(unit);
        self.value = self.value.spoken(spoken);
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = hint.into();
        self
    }
}

impl<A> From<Choices<A>> for Block<A> {
    fn from(choices: Choices<A>) -> Self {
        Self::Choices(choices)
    }
}

impl<A> From<Stepper<A>> for Block<A> {
    fn from(stepper: Stepper<A>) -> Self {
        Self::Stepper(Box::new(stepper))
    }
}
