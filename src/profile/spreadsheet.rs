//! One player's answers, and all the players side by side, as CSV.

use serde::Serialize;

use super::export::json;
use super::roster::Summary;
use super::{History, PastAnswer, Roster};

const ANSWER_COLUMNS: [&str; 11] = [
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

const PLAYER_COLUMNS: [&str; 6] = [
    "name",
    "level",
    "answers",
    "accuracy_percent",
    "weakest_point",
    "last_played",
];

/// Whether the text opens with the header of either table, however a spreadsheet has since parted it.
pub(super) fn is_ours(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    let has = |columns: &[&str]| columns.iter().all(|column| header.contains(column));
    has(&ANSWER_COLUMNS) || has(&PLAYER_COLUMNS)
}

pub fn answers(history: &History) -> Result<String, csv::Error> {
    let rows = history.answers().iter().map(answer_row).collect();
    write(&ANSWER_COLUMNS, rows)
}

pub fn players(roster: &Roster) -> Result<String, csv::Error> {
    let rows = roster.players().map(|player| player_row(player.summary()));
    write(&PLAYER_COLUMNS, rows.collect())
}

fn write(columns: &[&str], rows: Vec<Vec<String>>) -> Result<String, csv::Error> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // This quotes every field that has a semicolon, which many spreadsheets also split at.
        .comment(Some(b';'))
        .from_writer(&mut bytes);
    writer.write_record(columns)?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()?;
    drop(writer);
    // Without the byte-order mark, Excel reads UTF-8 as a local code page.
    Ok(format!("\u{feff}{}", String::from_utf8_lossy(&bytes)))
}

fn answer_row(answer: &PastAnswer) -> Vec<String> {
    let heaps: Vec<String> = answer.position.iter().map(u64::to_string).collect();
    vec![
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

fn player_row(player: Summary) -> Vec<String> {
    let (name, answers) = (player.name, player.right.1);
    // A spreadsheet would turn 007, 1/2 or True into a number, a date or a truth value.
    let looks_like_a_value = name.starts_with(|c: char| c.is_numeric() || "(.,$£€#".contains(c))
        || ["true", "false"].contains(&name.to_lowercase().as_str());
    let accuracy = (answers > 0).then(|| format!("{:.0}", (player.right.share() * 100.0).round()));
    let last_played = player.last_played.map(|date| date.to_string());
    vec![
        if looks_like_a_value { "'" } else { "" }.to_owned() + &as_text(&name),
        player.level.to_string(),
        answers.to_string(),
        accuracy.unwrap_or_default(),
        player.weakest_point.unwrap_or_default(),
        last_played.unwrap_or_default(),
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
