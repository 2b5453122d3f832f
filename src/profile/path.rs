//! How far a player has come along the path through the cards.

use super::Profile;
use crate::model::play::Opponent;
use crate::rules::{Card, RulesSpec, cards};

impl Profile {
    /// The strongest opponent that the player has beaten without help, at any form on a card.
    pub fn best_win(&self, card: &Card) -> Option<Opponent> {
        let tallies = || {
            card.forms
                .iter()
                .filter_map(|form| self.games().get(form.id))
        };
        let has_beaten = |opponent: &Opponent| {
            let mut scores = tallies().filter_map(|tallies| tallies.get(opponent.name()));
            scores.any(|tally| tally.unaided.won > Some(0))
        };
        Opponent::ALL.into_iter().rfind(has_beaten)
    }

    /// The highest level that the player stands on, on any ladder of a card.
    pub fn best_level(&self, card: &Card) -> u64 {
        let ladders = self.standings.keys().map(|key| RulesSpec::from_key(key));
        let own = ladders.filter(|spec| card.forms.iter().any(|form| form.id == spec.id));
        own.map(|spec| self.standing(&spec).level())
            .max()
            .unwrap_or(1)
    }

    /// The next card on the path that is still to be beaten: after this one, or else from the start.
    pub fn next_card(&self, after: Option<&Card>) -> Option<&'static Card> {
        let is_other = |card: &&Card| after.is_none_or(|after| after.name != card.name);
        let onward = cards().skip_while(is_other).filter(|_| after.is_some());
        let mut others = onward.chain(cards()).filter(is_other);
        others.find(|card| self.best_win(card).is_none())
    }
}
