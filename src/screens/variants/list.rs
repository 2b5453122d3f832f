//! The cards, family by family.

use std::collections::BTreeMap;

use crate::profile::Profile;
use crate::route::Place;
use crate::rules::{Card, Family, Rules, RulesSpec, variants};
use crate::view::{Block, Control, Layout, Screen};
use crate::words::number;

pub fn screen<A>(chosen: &BTreeMap<&'static str, Rules>, profile: &Profile) -> Screen<A> {
    let invitation = format!(
        "Change one rule, and Nim has a new secret. Here are {} games to play, drill and map.",
        variants().count()
    );
    let control = |card: &Card| {
        let first = RulesSpec::new(card.forms.first()?.id);
        let id = format!("variant-{}", first.id);
        let rules = chosen
            .get(card.name)
            .cloned()
            .or_else(|| Rules::new(&first).ok())?;
        let detail = match profile.standing(rules.spec()).level() {
            1 => card.teaser.to_owned(),
            level => format!("{} • Level {}", card.teaser, number(level)),
        };
        Some(Control::link(id, card.name, Place::Card(rules)).detail(detail))
    };
    let section = |family: Family| {
        let cards = family.cards().filter_map(control).collect();
        [Block::section(family.name()), Block::Cards(cards)]
    };
    let mut screen = Screen::new("variants", "Variants");
    screen.layout = Layout::Reading;
    screen.heading = vec![Block::title("Variants"), Block::quiet(&invitation)];
    screen.body = Family::ALL.into_iter().flat_map(section).collect();
    screen.status = invitation;
    screen
}
