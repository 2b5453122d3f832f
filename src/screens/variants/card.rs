//! An open card: its rules as the player has set them, and what has been unfolded.

use super::example::ExampleMove;
use super::plot;
use crate::rules::{Rules, Variant};
use crate::screens::common::Outbox;
use crate::screens::common::kept::KeptParameters;
use crate::screens::common::parameters::{ParameterAction, ParameterEditor};
use crate::view::Block;

#[derive(Clone, Debug)]
pub enum CardAction {
    Form(&'static Variant),
    Parameter(ParameterAction),
    Secret(bool),
    Replay,
    /// The example goes on to its next step.
    Continue,
    CopySource(String),
}

pub struct OpenCard {
    pub rules: Rules,
    pub example: ExampleMove,
    pub secret_shown: bool,
    /// The plot that goes with the secret, once that has been shown.
    pub plot: Vec<Block<CardAction>>,
    pub parameters: ParameterEditor,
}

impl OpenCard {
    pub fn new(rules: Rules) -> Self {
        Self {
            example: ExampleMove::new(&rules),
            secret_shown: false,
            plot: Vec::new(),
            parameters: ParameterEditor::default(),
            rules,
        }
    }

    pub fn update(&mut self, action: CardAction, kept: &mut KeptParameters, out: &mut Outbox) {
        (self.parameters.refusal).take_if(|_| !matches!(action, CardAction::Continue));
        match action {
            CardAction::Form(form) => {
                self.change(ParameterAction::Rules(kept.switch(&self.rules, form)))
            }
            CardAction::Parameter(action) => self.change(action),
            CardAction::Secret(shown) => {
                self.secret_shown = shown;
                self.plot = plot::blocks(&self.rules);
            }
            CardAction::Replay => self.example = ExampleMove::new(&self.rules),
            CardAction::Continue => self.example.step += 1,
            CardAction::CopySource(link) => out.copy(&link, format!("Copied {link}")),
        }
    }

    fn change(&mut self, action: ParameterAction) {
        if let Some(rules) = self.parameters.update(action) {
            *self = Self {
                parameters: std::mem::take(&mut self.parameters),
                ..Self::new(rules)
            };
        }
    }
}
