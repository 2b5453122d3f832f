//! Describes the worksheet in the making.

use std::time::Duration;

use super::closable;
use super::worksheet::{Popup, Worksheet, WorksheetAction, run_of};
use crate::model::drill::{Kind, Settings};
use crate::model::play::Table;
use crate::model::worksheet::QuestionSet;
use crate::route::Place;
use crate::rules::{Card, Family, Rules, RulesSpec, Variant};
use crate::screens::common::{Facts, table};
use crate::view::{
    Action, Bar, Block, Choices, Control, Dialog, Figure, Screen, Stage, Stepper, Tone,
};

impl Worksheet {
    pub fn screen(&self, facts: &Facts) -> Screen<WorksheetAction> {
        let set = &self.set;
        let mut screen = Screen::new("worksheet", "Worksheet");
        screen.bar = Bar::Activity(closable("Worksheet"));
        screen.status = format!("Worksheet. {}, on {}.", set.title(), set.size());
        if let Some(first) = &self.first {
            let scene = table::scene(&Table::new(set.rules(), &first.position));
            screen.status += &format!(" The first has {}.", scene.spoken());
            screen.show(self.stage, Stage::Table(scene));
        }
        screen.heading = vec![Block::title(set.rules().name())];
        screen.body = fields(set);
        let print = match (&self.making, facts.environment.can_print) {
            (Some(_), _) => "Making the sheet…",
            (None, true) => "Print",
            (None, false) => "Save to print",
        };
        let code = WorksheetAction::Open(Some(Popup::Code));
        screen.footer = vec![
            Control::new("sheet-code", "Class code", code),
            Control::new("sheet-print", print, WorksheetAction::Print).primary(),
        ];
        let soon = self.making.as_ref().map(|_| Duration::ZERO);
        screen.send_after(soon, WorksheetAction::Work);
        match self.popup {
            Some(Popup::Games) => screen.open(games(set)),
            Some(Popup::Code) => screen.open(class_code(set)),
            None => {}
        }
        screen
    }
}

fn fields(set: &QuestionSet) -> Vec<Block<WorksheetAction>> {
    let rules = set.rules();
    let games = WorksheetAction::Open(Some(Popup::Games));
    let mut buttons = vec![Control::new("sheet-rules", "Another game", games)];
    if rules.parameters().next().is_some() {
        let card = Place::Card(rules.clone());
        buttons.push(Control::link("sheet-adjust", "Adjust the rules", card));
    }
    let mut blocks = vec![Block::Buttons(buttons)];

    let forms = rules.card().forms;
    if forms.len() > 1 {
        let named = forms
            .iter()
            .filter_map(|form| Some((form.form, under(form, set)?)));
        let is_on = |other: &QuestionSet| other.rules().spec().id == rules.spec().id;
        blocks.push(
            Choices::several("sheet-form", "Form", named, is_on, WorksheetAction::Choose).into(),
        );
    }
    let (of_level, of_count) = (set.clone(), set.clone());
    let levels = QuestionSet::levels(rules, &Settings::default());
    let level = move |level| WorksheetAction::Choose(of_level.with_level(level));
    let count = move |count| WorksheetAction::Choose(of_count.with_count(count));
    blocks.extend([
        Stepper::new("sheet-level", "Level", set.level(), levels, level)
            .hint(set.size())
            .into(),
        Stepper::new(
            "sheet-count",
            "Questions",
            set.count(),
            QuestionSet::COUNTS,
            count,
        )
        .into(),
    ]);
    let kinds = Kind::of(rules);
    if kinds.len() > 1 {
        // Misère is on offer as a form.
        let is_listed = |kind: &&Kind| **kind != Kind::Misere || set.kind() == Kind::Misere;
        let named = (kinds.iter().filter(is_listed)).map(|&kind| (kind.name(), kind));
        let choose = |kind| WorksheetAction::Choose(set.with_kind(kind));
        blocks.push(Choices::one("sheet-kind", "Kind", named, set.kind(), choose).into());
    }
    let other = WorksheetAction::Choose(set.reshuffled());
    let other = Control::new("sheet-other", "Other questions", other).quiet();
    blocks.push(Block::Buttons(vec![other]));
    blocks
}

fn under(form: &Variant, set: &QuestionSet) -> Option<QuestionSet> {
    Some(set.with_rules(Rules::new(&RulesSpec::new(form.id)).ok()?))
}

fn games(set: &QuestionSet) -> Dialog<WorksheetAction> {
    let control = |card: &Card| {
        let form = card.forms.first()?;
        let choose = WorksheetAction::Choose(under(form, set)?);
        let control = Control::new(format!("sheet-game-{}", form.id), card.name, choose);
        Some(control.selected(card.name == set.rules().card().name))
    };
    let section = |family: Family| {
        let cards = family.cards().filter_map(control).collect();
        [Block::section(family.name()), Block::Buttons(cards)]
    };
    let mut dialog = popup("sheet-games", "Choose a game");
    dialog.body = Family::ALL.into_iter().flat_map(section).collect();
    dialog.status = "Choose the game for the worksheet.".into();
    dialog
}

fn class_code(set: &QuestionSet) -> Dialog<WorksheetAction> {
    let mut dialog = popup("sheet-class", "For a class");
    let advice = match set.code() {
        Some(code) => {
            let (value, label) = (code.to_string(), set.title());
            dialog.status = format!("The code is {value}. ");
            (dialog.body).push(Block::Readout(Figure { value, label }, Tone::Quiet));
            "Pupils open Learn and press Type a class code, or follow the link."
        }
        None => "This set has no short code, so give your pupils the link.",
    };
    dialog.status += advice;
    dialog.body.extend([
        Block::text(advice),
        Block::quiet("All get the same questions, and end with a result line to hand in."),
    ]);
    let run = run_of(set.clone());
    dialog.footer = vec![
        Control::link("sheet-try", "Try it", run.clone()),
        Control::doing("sheet-link", "Copy link", Action::CopyLink(Some(run))).primary(),
    ];
    dialog
}

fn popup(id: &str, title: &str) -> Dialog<WorksheetAction> {
    Dialog::new(id, title, Action::Own(WorksheetAction::Open(None)))
}
