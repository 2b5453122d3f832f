//! The Progress tab: statistics, the coach, the players, export and import.

mod backup;
mod coaching;
mod days;
mod games;
mod import;
mod mistakes;
mod players;
mod proposal;
mod trends;

use super::common::{Facts, Outbox};
use crate::profile::roster::{ImportWay, PlayerId, RosterChange};
use crate::profile::{Change, export};
use crate::route::{Place, ProgressSection};
use crate::view::{Block, Control, Layout, Screen, Style, Tone};
pub use backup::{IMPORT_BUTTON, MOST_BYTES_READ};
use import::Import;
use proposal::{Proposal, Step};

#[derive(Clone, Debug)]
pub enum ProgressAction {
    /// Whether the charts go back to the first day.
    ChartAllDays(bool),
    DailyGoal(Option<u32>),
    Export,
    ExportAnswers,
    ExportPlayers,
    Import,
    /// The file that the player chose after `Effect::OpenFile`, or why it could not be read.
    FileOpened(Result<Vec<u8>, String>),
    ImportAs(ImportWay),
    Roster(RosterChange),
    Propose(Step),
    /// Answers the open dialog.
    Confirm,
    Cancel,
}

#[derive(Default)]
pub struct Progress {
    section: ProgressSection,
    all_days: bool,
    proposal: Option<Proposal>,
    /// What the last dialog led to, and for whom.
    outcome: Option<(&'static str, PlayerId)>,
}

impl Progress {
    pub fn open(&mut self, section: ProgressSection) {
        (self.section, self.proposal, self.outcome) = (section, None, None);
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
            ProgressAction::ExportPlayers => players::export_table(facts, out),
            ProgressAction::Import => backup::choose_file(out),
            ProgressAction::FileOpened(file) => {
                self.open(ProgressSection::Backup);
                let read = |bytes: Vec<u8>| export::read(&bytes).map_err(|it| it.to_string());
                self.proposal = Some(match file.and_then(read) {
                    Ok(profile) => Proposal::Import(Import::new(profile, facts)),
                    Err(reason) => Proposal::Refusal(reason),
                });
                // On a desktop, the player may have gone elsewhere while the file dialog was open.
                out.go(Place::Progress(self.section));
            }
            ProgressAction::ImportAs(way) => {
                if let Some(Proposal::Import(import)) = &mut self.proposal {
                    import.way = way;
                }
            }
            ProgressAction::Roster(change) => {
                self.outcome = None;
                out.change_roster(change);
            }
            ProgressAction::Propose(step) => self.proposal = Some(Proposal::Step(step)),
            ProgressAction::Confirm => {
                let outcome = self.proposal.take().and_then(|it| it.accept(out));
                self.outcome = outcome.zip(Some(facts.roster.present().id()));
            }
            ProgressAction::Cancel => self.proposal = None,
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
            ProgressSection::Players => players::describe(&mut screen, facts),
            ProgressSection::Backup => backup::describe(&mut screen, facts),
        }
        let present = facts.roster.present().id();
        if let Some((text, _)) = self.outcome.filter(|&(_, whose)| whose == present) {
            screen.status = text.to_owned();
            screen.body.insert(0, Block::Text(text.into(), Tone::Right));
        }
        if let Some(dialog) = (self.proposal.as_ref()).and_then(|it| it.dialog(facts.roster)) {
            screen.open(dialog);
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
