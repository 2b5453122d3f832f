//! Export, import, and undoing an import.

use super::ProgressAction;
use crate::profile::{History, Profile, export, spreadsheet};
use crate::rules::RulesSpec;
use crate::session::{Action, Context, Effect};
use crate::view::{Block, Control, Overlay, Screen, Tone};
use crate::words::number;

enum Dialog {
    Import(Profile),
    Undo(Profile),
    Refusal(String),
}

#[derive(Default)]
pub struct Backup {
    dialog: Option<Dialog>,
    /// What the last dialog led to.
    outcome: Option<&'static str>,
}

pub fn export(cx: &mut Context) {
    cx.emit(Effect::SaveFile {
        name: format!("nimsum-{}.json", cx.today()),
        contents: export::write(&cx.profile),
    });
}

pub fn export_answers(cx: &mut Context) {
    match spreadsheet::write(cx.profile.history()) {
        Ok(contents) => cx.emit(Effect::SaveFile {
            name: format!("nimsum-answers-{}.csv", cx.today()),
            contents,
        }),
        Err(error) => cx.notify(format!("The export failed: {error}")),
    }
}

pub fn choose_file(cx: &mut Context) {
    // One byte more than is allowed tells a file that is too big from one that just fits.
    cx.emit(Effect::OpenFile {
        most_bytes: export::MOST_BYTES + 1,
    });
}

impl Backup {
    pub fn offer_import(&mut self, file: Result<Vec<u8>, String>) {
        let read = file.and_then(|bytes| export::read(&bytes).map_err(|error| error.to_string()));
        self.dialog = Some(read.map_or_else(Dialog::Refusal, Dialog::Import));
        self.outcome = None;
    }

    pub fn offer_undo(&mut self, cx: &Context) {
        self.dialog = cx.profile.before_import().map(Dialog::Undo);
    }

    pub fn confirm(&mut self, cx: &mut Context) {
        self.outcome = Some(match self.dialog.take() {
            Some(Dialog::Import(profile)) => {
                cx.profile.import(profile);
                "Progress imported."
            }
            Some(Dialog::Undo(profile)) => {
                cx.profile.replace(profile);
                "Your earlier progress is back."
            }
            Some(Dialog::Refusal(_)) | None => return,
        });
        cx.send(Action::ProfileReplaced);
    }

    pub fn cancel(&mut self) {
        self.dialog = None;
    }

    pub fn describe(&self, screen: &mut Screen, profile: &Profile) {
        let about = "Your progress is kept on this device only. Export it to keep a copy, or to \
                     move it to another device.";
        let mut transfer = vec![
            Control::new("export", "Export", Action::Export).primary(),
            Control::new("import", "Import", ProgressAction::Import),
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
        screen.status = self.outcome.unwrap_or(about).to_owned();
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
        screen.overlay = self.dialog.as_ref().map(|dialog| dialog.overlay(profile));
    }
}

impl Dialog {
    fn overlay(&self, current: &Profile) -> Overlay {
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
                "This brings back what you had before, and drops anything done since.".to_owned(),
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
        let mut overlay = Overlay::new("import-dialog", title, ProgressAction::Cancel);
        overlay.status = format!("{title} {text}");
        overlay.body = [Block::text(text)].into_iter().chain(table).collect();
        overlay.footer = footer;
        overlay.narrow = true;
        overlay
    }
}

fn comparison(current: &Profile, name: &str, other: &Profile) -> Block {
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
