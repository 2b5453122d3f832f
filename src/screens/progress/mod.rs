//! The Progress tab: statistics, the coach, export and import.

mod backup;
mod coaching;
mod games;
mod mistakes;
mod trends;

use crate::profile::save::Fault;
use crate::session::{Action, Context, Page};
use crate::view::{Block, Control, Layout, Notice, Screen, Style};
use backup::Backup;
pub use backup::export;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Trends,
    Mistakes,
    Games,
    Backup,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Trends, Self::Mistakes, Self::Games, Self::Backup];

    fn name(self) -> &'static str {
        match self {
            Self::Trends => "Trends",
            Self::Mistakes => "Mistakes",
            Self::Games => "Games",
            Self::Backup => "Backup",
        }
    }

    fn id(self) -> String {
        format!("progress-{}", self.name().to_lowercase())
    }
}

#[derive(Clone, Debug)]
pub enum ProgressAction {
    Show(Section),
    /// Whether the charts go back to the first day.
    ChartAllDays(bool),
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
    section: Section,
    all_days: bool,
    backup: Backup,
}

/// Stays on every screen for as long as saving fails.
pub fn save_notice(fault: Fault) -> Notice {
    Notice {
        text: fault.to_string(),
        control: Control::new("notice-export", "Export", Action::Export)
            .spoken("Export your progress"),
    }
}

impl Page for Progress {
    type Action = ProgressAction;

    fn update(&mut self, action: ProgressAction, cx: &mut Context) {
        match action {
            ProgressAction::Show(section) => self.section = section,
            ProgressAction::ChartAllDays(all) => self.all_days = all,
            ProgressAction::ExportAnswers => backup::export_answers(cx),
            ProgressAction::Import => backup::choose_file(cx),
            ProgressAction::FileOpened(file) => {
                self.section = Section::Backup;
                self.backup.offer_import(file);
            }
            ProgressAction::UndoImport => self.backup.offer_undo(cx),
            ProgressAction::Confirm => self.backup.confirm(cx),
            ProgressAction::Cancel => self.backup.cancel(),
        }
    }

    fn enter(&mut self, _cx: &mut Context) {
        self.backup = Backup::default();
    }

    fn screen(&self, cx: &Context) -> Screen {
        let mut screen = Screen::new(self.section.id(), "Progress");
        screen.layout = Layout::Reading;
        let tab = |section: Section| {
            Control::new(section.id(), section.name(), ProgressAction::Show(section))
                .style(Style::Tab)
                .selected(section == self.section)
        };
        screen.heading = vec![Block::Buttons(Section::ALL.map(tab).into())];
        screen.first_focus = Some(self.section.id());
        match self.section {
            Section::Trends => trends::describe(&mut screen, self.all_days, cx),
            Section::Mistakes => mistakes::describe(&mut screen, cx),
            Section::Games => games::describe(&mut screen, &cx.profile),
            Section::Backup => self.backup.describe(&mut screen, &cx.profile),
        }
        screen
    }
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as u64)
}

/// What a section shows before it has anything to show.
fn describe_empty(screen: &mut Screen, title: &str, text: &str, way_on: Control) {
    screen.status = format!("{title}. {text}");
    let panel = Block::Panel(vec![
        Block::title(title),
        Block::quiet(text),
        Block::Buttons(vec![way_on.primary()]),
    ]);
    // As wide as the full sections, so that the row of sections stays where it is.
    screen.body.push(Block::Columns(vec![vec![panel]]));
}
