//! Export, import, and undoing an import.

use super::ProgressAction;
use crate::profile::{Change, History, Profile, export, spreadsheet};
use crate::rules::RulesSpec;
use crate::screens::common::{Effect, Facts, Outbox};
use crate::view::{Action, Block, Control, Dialog, DialogSize, Screen, Tone};
use crate::words::number;

/// The ID of the button that asks for a file.
pub const IMPORT_BUTTON: &str = "import";
/// One byte more than is allowed tells a file that is too big from one that just fits.
pub const MOST_BYTES_READ: usize = export::MOST_BYTES + 1;

enum Proposal {
    Import(Profile),
    Undo(Profile),
    Refusal(String),
}

#[derive(Default)]
pub struct Backup {
    proposal: Option<Proposal>,
    /// What the last dialog led to.
    outcome: Option<&'static str>,
}

pub fn export_answers(facts: &Facts, out: &mut Outbox) {
    match spreadsheet::write(facts.profile.history()) {
        Ok(contents) => out.effect(Effect::SaveFile {
            name: format!("nimsum-answers-{}.csv", facts.today()),
            contents,
        }),
        Err(error) => out.notify(format!("The export failed: {error}")),
    }
}

pub fn choose_file(out: &mut Outbox) {
    out.effect(Effect::OpenFile {
        most_bytes: MOST_BYTES_READ,
    });
}

impl Backup {
    pub fn offer_import(&mut self, file: Result<Vec<u8>, String>) {
        let read = file.and_then(|bytes| export::read(&bytes).map_err(|error| error.to_string()));
        self.proposal = Some(read.map_or_else(Proposal::Refusal, Proposal::Import));
        self.outcome = None;
    }

    pub fn offer_undo(&mut self, facts: &Facts) {
        self.proposal = facts.profile.before_import().map(Proposal::Undo);
    }

    pub fn confirm(&mut self, out: &mut Outbox) {
        self.outcome = Some(match self.proposal.take() {
            Some(Proposal::Import(profile)) => {
                out.change(Change::Import(profile));
                "Progress imported."
            }
            Some(Proposal::Undo(profile)) => {
                out.change(Change::UndoImport(profile));
                "Your earlier progress is back."
            }
            Some(Proposal::Refusal(_)) | None => return,
        });
    }

    pub fn cancel(&mut self) {
        self.proposal = None;
    }

    pub fn describe(&self, screen: &mut Screen<ProgressAction>, facts: &Facts) {
        let profile = facts.profile;
        let place = match facts.environment.save_at_risk {
            Some(_) => "here only, and this browser may clear it",
            None => "on this device only",
        };
        let about = format!(
            "Your progress is kept {place}. Export it to keep a copy, or to move it to another \
             device."
        );
        let mut transfer = vec![
            Control::new("export", "Export", ProgressAction::Export).primary(),
            Control::new(IMPORT_BUTTON, "Import", ProgressAction::Import),
        ];
        if profile.can_undo_import() {
            transfer.push(Control::new(
                "undo-import",
                "Undo import",
                ProgressAction::UndoImport,
            ));
        }
        let answers = Control::new(
            "export-answers",
            "Export CSV",
            ProgressAction::ExportAnswers,
        )
        .enabled(!profile.history().recent().is_empty());
        screen.status = self.outcome.unwrap_or(&about).to_owned();
        (screen.body).extend(
            self.outcome
                .map(|text| Block::Text(text.into(), Tone::Right)),
        );
        screen.body.push(Block::Columns(vec![
            vec![Block::Panel(vec![
                Block::section("All progress"),
                Block::quiet(about),
                Block::Buttons(transfer),
            ])],
            vec![Block::Panel(vec![
                Block::section("Answer history"),
                Block::quiet(format!(
                    "Your latest {} answers, one to a row, for a spreadsheet. Older ones live on \
                     in the daily totals.",
                    number(History::RECENT)
                )),
                Block::Buttons(vec![answers]),
            ])],
        ]));
        if let Some(proposal) = &self.proposal {
            screen.open(proposal.dialog(profile));
        }
    }
}

impl Proposal {
    fn dialog(&self, current: &Profile) -> Dialog<ProgressAction> {
        let cancel = |label| Control::new("cancel", label, ProgressAction::Cancel);
        let choice = |label| {
            let confirm = Control::new("confirm", label, ProgressAction::Confirm);
            vec![cancel("Cancel"), confirm.primary()]
        };
        let (title, text, table, footer) = match self {
            Self::Import(file) => (
                "Import this file?",
                "It replaces all your progress and settings here. You can undo it.".to_owned(),
                Some(comparison(current, "In the file", file)),
                choice("Replace"),
            ),
            Self::Undo(before) => (
                "Undo the import?",
                "This brings back what you had before the last import, and drops anything done since.".to_owned(),
                Some(comparison(current, "Before", before)),
                choice("Undo"),
            ),
            Self::Refusal(reason) => (
                "Not imported",
                format!("{reason} Nothing has changed."),
                None,
                vec![cancel("OK").primary()],
            ),
        };
        let mut dialog = Dialog::new("import-dialog", title, Action::Own(ProgressAction::Cancel));
        dialog.status = format!("{title} {text}");
        dialog.body = [Block::text(text)].into_iter().chain(table).collect();
        dialog.footer = footer;
        dialog.size = DialogSize::Narrow;
        dialog
    }
}

fn comparison(current: &Profile, name: &str, other: &Profile) -> Block<ProgressAction> {
    let row = |label: &str, cell: fn(&Profile) -> String| {
        vec![label.to_owned(), cell(current), cell(other)]
    };
    let rows = vec![
        row("Level", |profile| {
            number(profile.standing(&RulesSpec::nim()).level())
        }),
        row("Answers", |profile| {
            number(profile.history().first_tries().1.into())
        }),
        row("Games", |profile| number(profile.games_played())),
        row("Last day", |profile| {
            let days = profile.history().days();
            days.last().map_or("–".into(), |day| day.date.to_string())
        }),
    ];
    Block::Table {
        header: ["", "Now", name].map(String::from).into(),
        rows,
    }
}
