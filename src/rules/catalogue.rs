//! How rulesets are named and grouped for players to browse.

use super::{Definition, Ending, Parameter, RulesError, Values};

/// A heading in the list of games. [`Family::ALL`] is the catalogue.
#[derive(Clone, Copy, Debug)]
pub struct Family(
    pub(super) &'static str,
    pub(super) &'static str,
    pub(super) &'static [Card],
);

impl Family {
    pub fn name(self) -> &'static str {
        self.0
    }

    /// A few words on what its games have in common.
    pub fn theme(self) -> &'static str {
        self.1
    }

    pub fn cards(self) -> impl Iterator<Item = &'static Card> {
        self.2.iter()
    }
}

type Build = fn(&Values) -> Definition;
/// Refuses values that are each allowed, but do not go together.
type Check = fn(&Values) -> Result<(), RulesError>;

/// One ruleset, before its parameters are chosen.
#[derive(Debug)]
pub struct Variant {
    pub id: &'static str,
    pub name: &'static str,
    /// A word or two that tells it from the other forms on its card.
    pub form: &'static str,
    /// The ID of a paper about it.
    pub arxiv: Option<&'static str>,
    /// Who first analysed a game that is older than arXiv.
    pub credit: Option<&'static str>,
    /// A detail of the rule is this game's reading, and may differ from the literature.
    pub interpreted: bool,
    pub parameters: &'static [Parameter],
    pub(super) ending: Ending,
    pub(super) build: Build,
    pub(super) check: Check,
}

impl Variant {
    pub const fn new(id: &'static str, name: &'static str, build: Build) -> Self {
        Self {
            id,
            name,
            form: "Normal",
            arxiv: None,
            credit: None,
            interpreted: false,
            parameters: &[],
            ending: Ending::Normal,
            build,
            check: |_| Ok(()),
        }
    }

    /// The same game in misère play, with the same source and parameters.
    pub(super) const fn misere(mut self, id: &'static str, name: &'static str) -> Self {
        (self.id, self.name, self.ending) = (id, name, Ending::Misere);
        self.form("Misère")
    }

    pub(super) const fn form(self, form: &'static str) -> Self {
        Self { form, ..self }
    }

    pub(super) const fn arxiv(mut self, id: &'static str) -> Self {
        self.arxiv = Some(id);
        self
    }

    pub(super) const fn credit(mut self, credit: &'static str) -> Self {
        self.credit = Some(credit);
        self
    }

    pub(super) const fn interpreted(mut self) -> Self {
        self.interpreted = true;
        self
    }

    pub(super) const fn checked(self, check: Check) -> Self {
        Self { check, ..self }
    }

    pub(super) const fn parameters(self, parameters: &'static [Parameter]) -> Self {
        Self { parameters, ..self }
    }
}

/// A game and its close kin. The first form is the one to show first.
#[derive(Debug)]
pub struct Card {
    pub name: &'static str,
    /// A few words for the list.
    pub teaser: &'static str,
    pub forms: &'static [Variant],
}

impl Card {
    /// A card named after its first form.
    pub(super) const fn new(teaser: &'static str, forms: &'static [Variant]) -> Self {
        Self {
            name: forms[0].name,
            teaser,
            forms,
        }
    }
}

/// Every card, in the order of the path.
pub fn cards() -> impl Iterator<Item = &'static Card> {
    Family::ALL.into_iter().flat_map(Family::cards)
}

pub fn variants() -> impl Iterator<Item = &'static Variant> {
    cards().flat_map(|card| card.forms)
}
