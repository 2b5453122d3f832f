//! The recent answers as CSV.

use serde::Serialize;

use super::export::json;
use super::{History, PastAnswer};

const COLUMNS: [&str; 11] = [
    "time",
    "utc_offset_minutes",
    "rules",
    "kind",
    "purpose",
    "level",
    "heaps",
    "reply",
    "right",
    "trap",
    "seconds",
];

/// Whether the text opens with this table's header, however a spreadsheet has since parted it.
pub(super) fn is_ours(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    COLUMNS.iter().all(|column| header.contains(column))
}

pub fn write(history: &History) -> Result<String, csv::Error> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // This quotes every field that has a semicolon, which many spreadsheets also split at.
        .comment(Some(b';'))
        .from_writer(&mut bytes);
    writer.write_record(COLUMNS)?;
    for answer in history.recent() {
        writer.write_record(row(answer))?;
    }
    writer.flush()?;
    drop(writer);
    // Without the byte-order mark, Excel reads UTF-8 as a local code page.
    Ok(format!("\u{feff}{}", String::from_utf8_lossy(&bytes)))
}

fn row(answer: &PastAnswer) -> [String; COLUMNS.len()] {
    let heaps: Vec<String> = answer.position.iter().map(u64::to_string).collect();
    [
        answer.at.naive_local().to_string(),
        (answer.at.offset().local_minus_utc() / 60).to_string(),
        as_text(&answer.rules),
        saved_name(&answer.kind),
        saved_name(&answer.purpose),
        answer.level.to_string(),
        // Brackets stop a spreadsheet from taking 3 4 5 for a date, or 12 345 for one number.
        format!("[{}]", heaps.join(" ")),
        answer.reply.as_deref().map(as_text).unwrap_or_default(),
        u8::from(answer.right).to_string(),
        answer.trap.as_ref().map(saved_name).unwrap_or_default(),
        format!("{}.{:03}", answer.millis / 1000, answer.millis % 1000),
    ]
}

fn saved_name(value: &impl Serialize) -> String {
    json(value).replace('"', "")
}

/// Text that a spreadsheet will not run as a formula. An imported history can hold anything.
///
/// One that expects semicolons or tabs sees a row's quotes as text, so a cell can start at either.
fn as_text(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let formula = start.starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if formula { "'" } else { "" })
    };
    let cells = text.split_inclusive([';', '\t', '\r', '\n']);
    cells.map(guard).collect()
}
