//! The cards, family by family.

use std::collections::BTreeMap;

use super::VariantsAction;
use crate::profile::Profile;
use crate::rules::{Card, Family, RulesSpec, variants};
use crate::view::{Block, Control, Layout, Screen};
use crate::words::number;

pub fn screen(chosen: &BTreeMap<&'static str, RulesSpec>, profile: &Profile) -> Screen {
    let invitation = format!(
        "Change one rule, and Nim has a new secret. Here are {} games to play, drill and map.",
        variants().count()
    );
    let control = |card: &Card| {
        let first = RulesSpec::new(card.forms.first()?.id);
        let id = format!("variant-{}", first.id);
        let spec = chosen.get(card.name).cloned().unwrap_or(first);
        let detail = match profile.standing(&spec).level() {
            1 => card.teaser.to_owned(),
            level => format!("{} • Level {}", card.teaser, number(level)),
        };
        Some(Control::new(id, card.name, VariantsAction::Open(spec)).detail(detail))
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
