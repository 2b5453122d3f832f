//! The Backup section: export and import.

use super::{ProgressAction, proposal};
use crate::profile::{History, export, spreadsheet};
use crate::screens::common::{Effect, Facts, Outbox};
use crate::view::{Block, Control, Screen};
use crate::words::number;

/// The ID of the button that asks for a file.
pub const IMPORT_BUTTON: &str = "import";
/// One byte more than is allowed tells a file that is too big from one that just fits.
pub const MOST_BYTES_READ: usize = export::MOST_BYTES + 1;

pub fn export_answers(facts: &Facts, out: &mut Outbox) {
    let name = export::file_name("nimsum-answers", facts.profile.name(), facts.today(), "csv");
    out.save_table(name, spreadsheet::answers(facts.profile.history()));
}

pub fn choose_file(out: &mut Outbox) {
    out.effect(Effect::OpenFile {
        most_bytes: MOST_BYTES_READ,
    });
}

pub fn describe(screen: &mut Screen<ProgressAction>, facts: &Facts) {
    let place = match facts.environment.save_at_risk {
        Some(_) => "here only, and this browser may clear it",
        None => "on this device only",
    };
    let about = format!(
        "Your progress is kept {place}. Export it to keep a copy, or import it on another device \
         to join the two."
    );
    let mut transfer = vec![
        Control::new("export", "Export", ProgressAction::Export).primary(),
        Control::new(IMPORT_BUTTON, "Import", ProgressAction::Import),
    ];
    transfer.extend(proposal::undo_button(facts));
    let answers = Control::new(
        "export-answers",
        "Export CSV",
        ProgressAction::ExportAnswers,
    )
    .enabled(facts.profile.history().count() > 0);
    let title = if facts.roster.is_shared() {
        format!("{}’s progress", facts.roster.present().name())
    } else {
        "All progress".into()
    };
    screen.status.clone_from(&about);
    screen.body.push(Block::Columns(vec![
        vec![Block::Panel(vec![
            Block::section(title),
            Block::quiet(about),
            Block::Buttons(transfer),
        ])],
        vec![Block::Panel(vec![
            Block::section("Answer history"),
            Block::quiet(format!(
                "Your latest {} answers, one to a row, for a spreadsheet. Older ones live on in \
                 the daily totals.",
                number(History::KEPT)
            )),
            Block::Buttons(vec![answers]),
        ])],
    ]));
}
