//! The Progress tab: statistics, the coach, export and import.

mod backup;
mod coaching;
mod days;
mod games;
mod mistakes;
mod trends;

use super::common::{Facts, Outbox};
use crate::profile::Change;
use crate::route::{Place, ProgressSection};
use crate::view::{Block, Control, Layout, Screen, Style};
use backup::Backup;
pub use backup::{IMPORT_BUTTON, MOST_BYTES_READ};

#[derive(Clone, Debug)]
pub enum ProgressAction {
    /// Whether the charts go back to the first day.
    ChartAllDays(bool),
    DailyGoal(Option<u32>),
    Export,
    ExportAnswers,
    Import,
    /// The file that the player chose after `Effect::OpenFile`, or why it could not be read.
    FileOpened(Result<Vec<u8>, String>),
    UndoImport,
    /// Answers the open dialog.
    Confirm,
    Cancel,
}

#[derive(Default)]
pub struct Progress {
    section: ProgressSection,
    all_days: bool,
    backup: Backup,
}

impl Progress {
    pub fn open(&mut self, section: ProgressSection) {
        (self.section, self.backup) = (section, Backup::default());
    }

    pub fn open_players(&mut self) {
        self.open(ProgressSection::Backup);
    }

    pub fn place(&self) -> Place {
        Place::Progress(self.section)
    }

    pub fn update(&mut self, action: ProgressAction, facts: &Facts, out: &mut Outbox) {
        match action {
            ProgressAction::ChartAllDays(all) => self.all_days = all,
            ProgressAction::DailyGoal(goal) => out.change(Change::DailyGoal(goal)),
            ProgressAction::Export => out.export(facts),
            ProgressAction::ExportAnswers => backup::export_answers(facts, out),
            ProgressAction::Import => backup::choose_file(out),
            ProgressAction::FileOpened(file) => {
                self.section = ProgressSection::Backup;
                self.backup.offer_import(file);
                // On a desktop, the player may have gone elsewhere while the file dialog was open.
                out.go(Place::Progress(self.section));
            }
            ProgressAction::UndoImport => self.backup.offer_undo(facts),
            ProgressAction::Confirm => self.backup.confirm(out),
            ProgressAction::Cancel => self.backup.cancel(),
        }
    }

    pub fn screen(&self, facts: &Facts) -> Screen<ProgressAction> {
        let id = |section| format!("progress-{section:?}").to_lowercase();
        let mut screen = Screen::new(id(self.section), "Progress");
        screen.layout = Layout::Reading;
        let tabs = ProgressSection::ALL.map(|(name, section)| {
            let tab = Control::link(id(section), name, Place::Progress(section));
            tab.style(Style::Tab).selected(section == self.section)
        });
        screen.heading = vec![Block::Buttons(tabs.into())];
        screen.first_focus = Some(id(self.section));
        match self.section {
            ProgressSection::Trends => trends::describe(&mut screen, self.all_days, facts),
            ProgressSection::Mistakes => mistakes::describe(&mut screen, facts),
            ProgressSection::Games => games::describe(&mut screen, facts.profile),
            ProgressSection::Backup => self.backup.describe(&mut screen, facts),
        }
        screen
    }
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as u64)
}

/// What a section shows before it has anything to show.
fn describe_empty(
    screen: &mut Screen<ProgressAction>,
    title: &str,
    text: &str,
    way_on: Control<ProgressAction>,
) {
    screen.status = format!("{title}. {text}");
    let panel = Block::Panel(vec![
        Block::title(title),
        Block::quiet(text),
        Block::Buttons(vec![way_on.primary()]),
    ]);
    // As wide as the full sections, so that the row of sections stays where it is.
    screen.body.push(Block::Columns(vec![vec![panel]]));
}
