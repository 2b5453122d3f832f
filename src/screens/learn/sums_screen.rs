//! Describes the sandbox for sums, and its two dialogs.

use std::time::Duration;

use super::sums::{Editing, Sums, SumsAction};
use super::{LearnAction, closable};
use crate::model::explain::WorkingAction;
use crate::route::Place;
use crate::rules::{Family, PART_COUNTS, Part, Rules, RulesSpec, Variant};
use crate::screens::common::{demo, marks, table, working};
use crate::view::{
    Action, Bar, Block, Choices, Control, Dialog, DialogSize, Key, Screen, Stage, StageId, Stepper,
    Wrap,
};
use crate::words::{capitalised, part_name, sentences};

/// The most heaps of one game, unless it needs more. Six such games just fit a phone.
const MOST_HEAPS: usize = 4;
const CLOSE: Action<SumsAction> = Action::Own(SumsAction::Close);

impl Sums {
    pub fn screen(&self, stage: StageId) -> Screen<LearnAction> {
        let (sum, parts) = (self.sum(), self.parts());
        let mut screen = Screen::new("sums", "Sandbox for sums");
        screen.bar = Bar::Activity(closable("Sums"));
        let mut shown = Stage::Table(table::scene(&self.table));
        screen.status = format!("Sandbox. {}. {}", shown.spoken(), self.working.spoken());
        let add = SumsAction::Open(Editing::Choice(parts.len()));
        let add = Control::new("sums-add", "Add", add).spoken("Add a game");
        let games = parts.iter().enumerate().map(part_button);
        screen.body = vec![
            Block::Choices(Choices {
                label: "Change a game".to_owned(),
                hint: String::new(),
                controls: games
                    .chain((parts.len() < *PART_COUNTS.end()).then_some(add))
                    .collect(),
            }),
            Block::Buttons(vec![
                marks::switch(self.worths.is_some(), SumsAction::Marks),
                Control::link("sums-drill", "Drill these", Place::drill(&sum.rules)),
            ]),
        ];
        if let Some((entry, worths, _)) = &self.worths {
            marks::mark(&mut shown, entry, worths);
            screen.status += &format!(" {}", marks::summary(&self.table, worths).plain());
            screen
                .body
                .extend(marks::blocks(&self.table, worths, Some(&shown)));
        }
        screen.show(stage, shown);
        screen
            .body
            .push(Block::Panel(working::blocks(&self.working, true)));
        screen.send_after(
            self.is_searching().then_some(Duration::ZERO),
            SumsAction::Continue,
        );
        match self.editing {
            Some(Editing::Part(index)) => self.open_part(&mut screen, index, &parts),
            Some(Editing::Choice(index)) => screen.open(choice_dialog(index)),
            None => {}
        }

        let mut screen = screen.wrap(LearnAction::Sums);
        let can_play = !sum.rules.is_over(&sum.position);
        let play = Control::link(
            "sandbox-play",
            "Play from here",
            Place::SetUp(sum.rules, Some(sum.position)),
        );
        let mut replay = self.working.clone();
        replay.update(WorkingAction::Play);
        let show = demo::button(0, "A sum of games".to_owned(), replay);
        screen.footer = vec![
            play.enabled(can_play),
            show.primary().key(Key::Space).wrap(LearnAction::Demo),
        ];
        screen
    }

    fn open_part(&self, screen: &mut Screen<SumsAction>, index: usize, parts: &[Part]) {
        let Some(Part { rules, position }) = parts.get(index) else {
            return;
        };
        let mut dialog = Dialog::new(
            "sums-part",
            format!("{}. {}", part_name(index), rules.name()),
            CLOSE,
        );
        dialog.size = DialogSize::Narrow;
        let stands = capitalised(&rules.describe_position(position));
        dialog.status = sentences([self.parameters.refusal.clone(), Some(stands)]);
        dialog.body = vec![Block::quiet(rules.rule_at(position))];
        dialog
            .body
            .extend(self.parameters.blocks(rules).wrap(SumsAction::Parameter));
        dialog.body.extend(steppers(rules, &rules.sizes(position)));
        dialog.body.push(Block::Buttons(vec![
            Control::new(
                "sums-change",
                "Another game",
                SumsAction::Open(Editing::Choice(index)),
            ),
            Control::new("sums-remove", "Remove", SumsAction::Remove)
                .enabled(parts.len() > *PART_COUNTS.start()),
        ]));
        dialog.footer = vec![Control::new("sums-done", "Done", SumsAction::Close).primary()];
        screen.open(dialog);
        if let Some(editor) = self.parameters.dialog(rules) {
            screen.open(editor.wrap(SumsAction::Parameter));
        }
    }
}

fn part_button((index, part): (usize, &Part)) -> Control<SumsAction> {
    let name = format!(
        "Change game {}, {}",
        part_name(index),
        part.rules.short_name()
    );
    let open = SumsAction::Open(Editing::Part(index));
    Control::new(format!("sums-{index}"), part_name(index), open).spoken(name)
}

fn steppers(rules: &Rules, sizes: &[u64]) -> Vec<Block<SumsAction>> {
    let (shape, mut blocks) = (rules.shape(), Vec::new());
    let fewest = shape.fewest_offered.min((*shape.counts.start()).max(1));
    let most = (*rules.heap_counts().end()).min(MOST_HEAPS.max(shape.fewest_offered));
    if fewest < most && shape.track.is_none() {
        let old = sizes.to_vec();
        let resize = move |count: u64| {
            let mut sizes = old.clone();
            sizes.resize(count as usize, old.last().map_or(1, |last| last + 1));
            SumsAction::Sizes(sizes)
        };
        let counts = fewest as u64..=most as u64;
        blocks.push(
            Stepper::new("sums-count", "How many", sizes.len() as u64, counts, resize).into(),
        );
    }
    for (index, &size) in sizes.iter().enumerate() {
        let old = sizes.to_vec();
        let set =
            move |size| SumsAction::Sizes([&old[..index], &[size], &old[index + 1..]].concat());
        let (id, range) = (
            format!("sums-size-{index}"),
            shape.smallest..=rules.part_limit(sizes.len()),
        );
        blocks.push(Stepper::new(&id, rules.full_name(index), size, range, set).into());
    }
    blocks
}

/// Every game that has Grundy values, family by family.
fn choice_dialog(index: usize) -> Dialog<SumsAction> {
    let choice = |form: &Variant| {
        Rules::new(&RulesSpec::new(form.id))
            .ok()?
            .check_as_part()
            .ok()?;
        Some(Control::new(
            format!("sums-{}", form.id),
            form.name,
            SumsAction::Choose(form.id),
        ))
    };
    let section = |family: Family| {
        let games: Vec<_> = family
            .cards()
            .flat_map(|card| card.forms)
            .filter_map(choice)
            .collect();
        (!games.is_empty()).then(|| [Block::section(family.name()), Block::Buttons(games)])
    };
    let mut dialog = Dialog::new("sums-choice", format!("Game {}", part_name(index)), CLOSE);
    dialog.body = Family::ALL
        .into_iter()
        .filter_map(section)
        .flatten()
        .collect();
    dialog.status = "Choose a game.".to_owned();
    dialog
}
