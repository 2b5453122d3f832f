//! Describes an open card.

use super::card::{CardAction, OpenCard};
use crate::model::drill::{describe_level, top_level};
use crate::model::map::Plan;
use crate::model::worksheet::QuestionSet;
use crate::route::Place;
use crate::rules::{Ending, Rules, Variant};
use crate::screens::common::path::{achieved, try_next};
use crate::screens::common::{Facts, copy_link};
use crate::view::{Block, Choices, Control, Icon, Key, Screen, Stage, Tone, Wrap};
use crate::words::number;

const NO_SECRET: &str = "Nimsum has no formula for this. The map may show you a pattern.";
const SEVERAL_HEAPS: &str = "You can also play it on several heaps, and take from any one.";
/// The top of a longer ladder would only daunt.
const MOST_LEVELS_TOLD: u64 = 40;

impl OpenCard {
    pub fn screen(&self, facts: &Facts) -> Screen<CardAction> {
        let rules = &self.rules;
        let rule = format!(
            "{} {}",
            rules.rule_at(&rules.default_start()),
            rules.ending()
        );
        let mut screen = Screen::new(format!("card-{}", rules.card().name), rules.name());
        screen.show(self.example.stage, Stage::Table(self.example.scene()));
        screen.send_after(self.example.hold(), CardAction::Continue);
        screen.heading = vec![Block::title(rules.name())];
        screen.body.push(Block::text(&rule));
        screen.body.extend(
            rules
                .start_on_several()
                .map(|_| Block::quiet(SEVERAL_HEAPS)),
        );
        screen.body.extend(self.forms());
        screen
            .body
            .extend(self.parameters.blocks(rules).wrap(CardAction::Parameter));
        screen.body.extend(famous_maps(rules));
        screen.body.extend(self.secret());
        screen.body.push(Block::quiet(match self.can_be_played() {
            true => self.level(facts),
            false => {
                "No game by these rules fits on the table, but the map shows them all.".to_owned()
            }
        }));
        let achieved = Some(achieved(rules.card(), facts.profile)).filter(|it| !it.is_empty());
        screen
            .body
            .extend(achieved.map(|it| Block::Text(it.into(), Tone::Right)));
        let next = try_next(Some(rules.card()), facts.profile);
        screen
            .body
            .extend(next.map(|next| Block::Cards(vec![next])));
        screen.body.extend(source(rules));
        screen.footer = self.ways_on();
        if let Some(editor) = self.parameters.dialog(rules) {
            screen.open(editor.wrap(CardAction::Parameter));
        }
        let news = (self.parameters.refusal.clone())
            .or_else(|| rules.secret().filter(|_| self.secret_shown));
        screen.status =
            news.unwrap_or_else(|| format!("{}. {rule} {}", rules.name(), self.example.spoken()));
        screen
    }

    fn forms(&self) -> Option<Block<CardAction>> {
        let forms = self.rules.card().forms;
        let named = forms.iter().map(|form| (form.form, form));
        let current = |form: &&Variant| form.id == self.rules.variant().id;
        (forms.len() > 1)
            .then(|| Choices::several("card-form", "Form", named, current, CardAction::Form).into())
    }

    fn secret(&self) -> Vec<Block<CardAction>> {
        let replay = Control::new("card-replay", "Replay", CardAction::Replay)
            .spoken("Replay the example")
            .key(Key::Letter('r'));
        let Some(secret) = self.rules.secret() else {
            return vec![Block::quiet(NO_SECRET), Block::Buttons(vec![replay])];
        };
        let shown = self.secret_shown;
        let label = if shown {
            "Hide the secret"
        } else {
            "Show the secret"
        };
        let toggle = Control::new("card-secret", label, CardAction::Secret(!shown));
        let mut blocks = vec![Block::Buttons(vec![toggle, replay])];
        let mut panel = vec![Block::text(secret)];
        panel.extend(self.plot.iter().cloned());
        blocks.extend(shown.then_some(Block::Panel(panel)));
        blocks
    }

    fn level(&self, facts: &Facts) -> String {
        let (spec, settings) = (self.rules.spec(), &facts.profile.settings);
        let top = top_level(spec, settings).filter(|&top| top <= MOST_LEVELS_TOLD);
        let level = facts.profile.standing(spec).level();
        let of = top.map_or_else(String::new, |top| format!(" of {}", number(top)));
        let heaps = describe_level(spec, level, settings);
        format!("Drill level {}{of}: {heaps}.", number(level))
    }

    fn can_be_played(&self) -> bool {
        !self.rules.is_over(&self.rules.default_start())
    }

    fn ways_on(&self) -> Vec<Control<CardAction>> {
        let rules = &self.rules;
        let map = || Control::link("card-map", "Map", Place::Map(Plan::telling(rules.clone())));
        let ways = [
            Some(Control::link("card-back", "All variants", Place::Variants).icon(Icon::StepBack)),
            Plan::suits(rules).then(map),
            Some(
                Control::link("card-drill", "Drill", Place::drill(rules))
                    .enabled(self.can_be_played()),
            ),
            Some(
                Control::link("card-play", "Play", Place::SetUp(rules.clone(), None))
                    .primary()
                    .enabled(self.can_be_played()),
            ),
        ];
        ways.into_iter().flatten().collect()
    }
}

/// The pictures that the blocking game is known for.
fn famous_maps(rules: &Rules) -> Option<Block<CardAction>> {
    let link = |k: u64| {
        let map = Place::Map(Plan::new(
            Rules::new(&rules.spec().clone().with("k", k)).ok()?,
        ));
        Some(Control::link(
            format!("card-map-{k}"),
            format!("Map at k = {k}"),
            map,
        ))
    };
    (rules.shape().ending == Ending::Blocked)
        .then(|| Block::Buttons([100, 500].into_iter().filter_map(link).collect()))
}

fn source(rules: &Rules) -> Vec<Block<CardAction>> {
    let variant = rules.variant();
    let cited = variant.arxiv.map(|id| format!("arXiv:{id}"));
    let mut text = match cited.as_deref().or(variant.credit) {
        Some(source) if variant.interpreted => format!("After {source}."),
        Some(source) => format!("Source: {source}."),
        None => "No source is recorded here.".to_owned(),
    };
    if variant.interpreted {
        text +=
            " A detail of the rule is Nimsum’s own reading, and may differ from the literature.";
    }
    let paper = variant.arxiv.map(|id| {
        let copy = CardAction::CopySource(format!("https://arxiv.org/abs/{id}"));
        Control::new("card-source", "Copy the paper’s link", copy).quiet()
    });
    let sheet = Place::Worksheet(QuestionSet::usual(rules.clone()));
    let sheet = Control::link("card-worksheet", "Worksheet", sheet).quiet();
    let links = [copy_link(), sheet].into_iter().chain(paper);
    vec![Block::quiet(text), Block::Buttons(links.collect())]
}
