//! The way to a card, with what the player has done on it.

use crate::profile::Profile;
use crate::route::Place;
use crate::rules::{Card, Rules, RulesSpec};
use crate::view::Control;
use crate::words::number;

/// A link to the card, open at these rules or else at its first.
pub fn card_link<A>(card: &Card, rules: Option<&Rules>, profile: &Profile) -> Option<Control<A>> {
    let first = RulesSpec::new(card.forms.first()?.id);
    let rules = rules.cloned().or_else(|| Rules::new(&first).ok())?;
    let link = Control::link(
        format!("variant-{}", first.id),
        card.name,
        Place::Card(rules),
    );
    Some(link.detail(card.teaser).badge(achieved(card, profile)))
}

/// `✓ Beat Keen • Level 4`, or nothing.
pub fn achieved(card: &Card, profile: &Profile) -> String {
    let level = Some(profile.best_level(card)).filter(|&level| level > 1);
    let marks = [
        (profile.best_win(card)).map(|opponent| format!("✓ Beat {}", opponent.name())),
        level.map(|level| format!("Level {}", number(level))),
    ];
    marks.into_iter().flatten().collect::<Vec<_>>().join(" • ")
}

/// `Try next: Nimble`, unless every other card has been beaten.
pub fn try_next<A>(after: Option<&Card>, profile: &Profile) -> Option<Control<A>> {
    let mut link = card_link(profile.next_card(after)?, None, profile)?;
    (link.id, link.label) = ("try-next".to_owned(), format!("Try next: {}", link.label));
    Some(link)
}
