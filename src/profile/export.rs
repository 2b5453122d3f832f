//! All of a player's progress as one JSON file.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::history::UNSOUND;
use super::roster::tidy;
use super::{Profile, VERSION, spreadsheet};

/// Room for the longest history, even after an editor has put each number on its own line.
pub const MOST_BYTES: usize = 25_000_000;

const LOOK_FOR: &str = "Look for one named like nimsum-2027-01-31.json.";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is over 25 MB, so it is not a Nimsum export. {LOOK_FOR}")]
    TooBig,
    #[error(
        "That file is not a Nimsum export, which is text. {LOOK_FOR} If an editor has saved your \
         export, save it again as UTF-8."
    )]
    NotText,
    #[error("That file is not a Nimsum export. {LOOK_FOR}")]
    NotOurs,
    #[error("That file is a table from Export CSV, not an export of your progress. {LOOK_FOR}")]
    Spreadsheet,
    #[error("That file is from a newer version of Nimsum. Update this one, then try again.")]
    Newer,
    #[error("That file is damaged: {0}.")]
    Damaged(String),
}

/// The one field that an export of any version has.
#[derive(Deserialize)]
struct FileVersion {
    nimsum: Option<u64>,
}

#[derive(Deserialize)]
struct FileBody {
    progress: Profile,
}

/// The text of an export. It has no date or device in it, so equal progress gives equal files.
pub fn write(profile: &Profile) -> String {
    format!("{{\"nimsum\":{VERSION},\"progress\":{}}}\n", json(profile))
}

/// `nimsum-ada-2027-01-31.json`. Of a name it keeps the letters and digits, which any system takes.
pub fn file_name(stem: &str, player: Option<&str>, date: NaiveDate, extension: &str) -> String {
    let player = player.unwrap_or_default().to_lowercase();
    let words = player.split(|letter: char| !letter.is_alphanumeric());
    let parts: Vec<_> = [stem]
        .into_iter()
        .chain(words.filter(|it| !it.is_empty()))
        .collect();
    format!("{}-{date}.{extension}", parts.join("-"))
}

pub fn read(bytes: &[u8]) -> Result<Profile, ImportError> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportError::TooBig);
    }
    let text = str::from_utf8(bytes).map_err(|_| ImportError::NotText)?;
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str::<FileVersion>(text).map(|file| file.nimsum) {
        Err(_) if spreadsheet::is_ours(text) => return Err(ImportError::Spreadsheet),
        _ if !text.contains("\"nimsum\"") => return Err(ImportError::NotOurs),
        Ok(Some(1..=VERSION)) => {}
        Ok(Some(version)) if version > VERSION => return Err(ImportError::Newer),
        Err(error) if !error.is_data() || text.contains("\"progress\"") => {
            return Err(damaged(&error));
        }
        _ => return Err(ImportError::NotOurs),
    }
    let mut body: FileBody = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    body.progress.name = tidy(&body.progress.name);
    Ok(body.progress)
}

fn damaged(error: &serde_json::Error) -> ImportError {
    ImportError::Damaged(if error.is_eof() {
        "it stops before the end".into()
    } else if error.to_string().starts_with(UNSOUND) {
        UNSOUND.into()
    } else {
        let (line, column) = (error.line(), error.column());
        format!("it cannot be read at line {line}, column {column}")
    })
}

/// A value as JSON. This cannot fail, since every saved map has text or numbers for keys.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
