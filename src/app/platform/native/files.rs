//! File dialogs and the clipboard.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::draw::Palette;
use crate::app::events::Perform;
use crate::app::platform::{Inbox, Outcome, Outside};
use crate::app::schedule::FrameStep;
use crate::app::ui::map_png;
use crate::screens::common::Effect;

/// rfd reports a missing dialog as a cancelled one, but sooner than any person could cancel.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dialogs, copy_text).in_set(FrameStep::Publish));
}

/// macOS wants a dialog made on the main thread. Waiting for it there would freeze the game.
fn open_dialogs(
    mut effects: MessageReader<Perform>,
    inbox: Res<Inbox>,
    palette: Res<Palette>,
    _main_thread: NonSendMarker,
) {
    for effect in effects.read() {
        match effect.0.clone() {
            Effect::SaveFile { name, contents }
            | Effect::Print {
                name,
                html: contents,
            } => save(name, &inbox, move || Ok(contents.into_bytes())),
            Effect::SaveMap { name, cells, layer } => {
                let palette = *palette;
                save(name, &inbox, move || Ok(map_png(&palette, &cells, layer)?));
            }
            Effect::OpenFile { most_bytes } => {
                let dialog = dialog_for(".json").pick_file();
                when_chosen(dialog, &inbox, move |path| {
                    Outside::File(read_start(path, most_bytes).map_err(|error| error.to_string()))
                });
            }
            _ => {}
        }
    }
}

fn save(
    name: String,
    inbox: &Inbox,
    contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
) {
    let dialog = dialog_for(&name).set_file_name(name).save_file();
    when_chosen(dialog, inbox, move |path| {
        Outside::Outcome(
            match contents().and_then(|bytes| replace_file(path, &bytes)) {
                Ok(()) => Outcome::Saved(path.to_owned()),
                Err(error) => Outcome::NotSaved(path.to_owned(), error),
            },
        )
    });
}

/// Windows takes a new name's extension from the filter, and without one leaves it off.
fn dialog_for(name: &str) -> AsyncFileDialog {
    let (kind, extension) = match name.rsplit('.').next() {
        Some("csv") => ("Spreadsheet", "csv"),
        Some("png") => ("Picture", "png"),
        Some("html") => ("Web page", "html"),
        _ => ("Nimsum progress", "json"),
    };
    AsyncFileDialog::new().add_filter(kind, &[extension])
}

fn when_chosen(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    inbox: &Inbox,
    then: impl FnOnce(&Path) -> Outside + Send + 'static,
) {
    let inbox = inbox.clone();
    std::thread::spawn(move || {
        let opened = Instant::now();
        let outcome = match block_on(dialog) {
            Some(file) => then(file.path()),
            None if opened.elapsed() < QUICKEST_CANCEL => Outside::Outcome(Outcome::NoDialog),
            None => return,
        };
        inbox.post(outcome);
    });
}

/// Exports are named by date, so a full disk must not be allowed to ruin this morning's.
fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    let written = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most_bytes as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The clipboard is kept open because, on Linux, copied text lasts only as long as its owner.
fn copy_text(
    mut effects: MessageReader<Perform>,
    mut clipboard: Local<Option<arboard::Clipboard>>,
    inbox: Res<Inbox>,
) {
    for effect in effects.read() {
        let Effect::Copy { text, confirmation } = &effect.0 else {
            continue;
        };
        let copied =
            arboard::Clipboard::new().and_then(|opened| clipboard.insert(opened).set_text(text));
        inbox.post(Outside::Outcome(match copied {
            Ok(()) => Outcome::Copied(confirmation.clone()),
            Err(error) => {
                log::warn!("Could not copy: {error}");
                Outcome::NotCopied(text.clone())
            }
        }));
    }
}
