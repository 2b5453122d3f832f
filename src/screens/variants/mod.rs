//! The Variants tab: the catalogue of rulesets, and their maps.

mod card;
mod card_screen;
mod example;
mod explorer;
mod explorer_screen;
mod list;
mod plot;

use super::common::kept::KeptParameters;
use super::common::{Facts, Outbox};
use crate::model::map::Plan;
use crate::route::Place;
use crate::rules::Rules;
use crate::view::{Screen, Wrap};
use card::{CardAction, OpenCard};
use explorer::{Explorer, MapAction};
use list::{List, ListAction};

#[derive(Clone, Debug)]
pub enum VariantsAction {
    List(ListAction),
    Card(CardAction),
    Map(MapAction),
}

#[derive(Default)]
pub struct Variants {
    card: Option<OpenCard>,
    /// The open map, which stands in front of its card.
    map: Option<Explorer>,
    list: List,
    kept: KeptParameters,
}

impl Variants {
    pub fn place(&self) -> Place {
        match (&self.map, &self.card) {
            (Some(map), _) => Place::Map(map.plan().clone()),
            (None, Some(card)) => Place::Card(card.rules.clone()),
            (None, None) => Place::Variants,
        }
    }

    pub fn open_list(&mut self) {
        self.map = None;
        if let Some(OpenCard { rules, .. }) = self.card.take() {
            self.list.leave(rules);
        }
    }

    pub fn open_card(&mut self, rules: Rules) {
        self.map = None;
        if self.card.as_ref().is_none_or(|card| card.rules != rules) {
            self.open_list();
            self.card = Some(OpenCard::new(rules));
        }
    }

    pub fn open_map(&mut self, plan: Plan) {
        self.map = Some(Explorer::new(plan));
    }

    pub fn update(&mut self, action: VariantsAction, facts: &Facts, out: &mut Outbox) {
        match (action, &mut self.card, &mut self.map) {
            (VariantsAction::List(action), None, None) => self.list.update(action),
            (VariantsAction::Card(action), Some(card), None) => {
                card.update(action, &mut self.kept, out);
            }
            (VariantsAction::Map(action), _, Some(map)) => map.update(action, facts, out),
            _ => {}
        }
    }

    pub fn screen(&self, facts: &Facts) -> Screen<VariantsAction> {
        match (&self.map, &self.card) {
            (Some(map), _) => map
                .screen(facts.environment.device)
                .wrap(VariantsAction::Map),
            (None, Some(card)) => card.screen(facts).wrap(VariantsAction::Card),
            (None, None) => self.list.screen(facts.profile).wrap(VariantsAction::List),
        }
    }
}
