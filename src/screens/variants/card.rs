//! An open card: its rules as the player has set them, and what has been unfolded.

use super::example::ExampleMove;
use crate::rules::{Parameter, Rules, RulesError, RulesSpec, Value, Variant};
use crate::screens::common::Outbox;
use crate::screens::common::kept::KeptParameters;

#[derive(Clone, Debug)]
pub enum CardAction {
    Form(&'static Variant),
    /// Other parameters.
    Rules(RulesSpec),
    Secret(bool),
    Replay,
    /// The example goes on to its next step.
    Continue,
    CopySource(String),
    /// Opens the list editor, or changes what it holds.
    Draft(Draft),
    CloseDraft,
}

/// A list of numbers being edited. It takes effect only once the rules accept it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub parameter: &'static Parameter,
    pub items: Vec<u64>,
}

impl Draft {
    pub fn applied_to(&self, spec: &RulesSpec) -> RulesSpec {
        (spec.clone()).with(self.parameter.name, Value::List(self.items.clone()))
    }
}

pub struct OpenCard {
    pub rules: Rules,
    pub example: ExampleMove,
    pub secret_shown: bool,
    pub draft: Option<Draft>,
    /// Why the last change was not made.
    pub refusal: Option<String>,
}

impl OpenCard {
    pub fn new(rules: Rules) -> Self {
        Self {
            example: ExampleMove::new(&rules),
            secret_shown: false,
            draft: None,
            refusal: None,
            rules,
        }
    }

    pub fn update(&mut self, action: CardAction, kept: &mut KeptParameters, out: &mut Outbox) {
        self.refusal
            .take_if(|_| !matches!(action, CardAction::Continue));
        match action {
            CardAction::Form(form) => self.change_rules(&kept.switch(&self.rules, form)),
            CardAction::Rules(spec) => self.change_rules(&spec),
            CardAction::Secret(shown) => self.secret_shown = shown,
            CardAction::Replay => self.example = ExampleMove::new(&self.rules),
            CardAction::Continue => self.example.step += 1,
            CardAction::CopySource(link) => out.copy(&link, format!("Copied {link}")),
            CardAction::Draft(draft) => self.draft = Some(draft),
            CardAction::CloseDraft => self.draft = None,
        }
    }

    fn change_rules(&mut self, spec: &RulesSpec) {
        match Rules::new(spec) {
            Ok(rules) => *self = Self::new(rules),
            Err(error) => self.refusal = Some(refusal(&error)),
        }
    }
}

pub fn refusal(error: &RulesError) -> String {
    match error {
        RulesError::NoMoves(_) => "That will not work: nobody would have a move.".to_owned(),
        _ => format!("That will not work: {error}."),
    }
}
