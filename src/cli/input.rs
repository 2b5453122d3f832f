//! Reads positions from a file that a person or a spreadsheet wrote, one a line.

use std::io::{self, BufRead, ErrorKind, Read};

use super::cells::{cells, doubt};
use super::{Failure, Warnings};
use crate::rules::{HeapListError, Position, bare_name, parse_heaps, quoted};
use crate::words::number;

/// The longest line read: room for a thousand heaps of twenty digits.
const LONGEST_LINE: u64 = 65_536;
/// What a header calls a first column that counts the rows. `#`, and no name at all, are both "".
const ROW_NUMBERS: [&str; 7] = ["", "id", "index", "no", "nr", "row", "unnamed0"];

/// Hands over each position as it arrives, and stops at the first line that is refused.
pub fn read_positions(
    input: &mut dyn BufRead,
    warnings: &mut Warnings,
    mut answer: impl FnMut(Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut sheet, mut line_number) = (Sheet::default(), 0_u64);
    while let Some(text) =
        read_line(input).map_err(|error| Failure::bad_input(error).on_line(line_number + 1))?
    {
        // A carriage return alone also ends a line.
        for line in text.trim_end_matches(['\r', '\n']).split('\r') {
            line_number += 1;
            let mut warn = |text| warnings.say(format_args!("line {line_number}: {text}"));
            (sheet.read(line, &mut warn))
                .and_then(|position| position.map_or(Ok(()), &mut answer))
                .map_err(|failure| failure.on_line(line_number))?;
        }
    }
    if sheet.has_heading && !sheet.has_position {
        let cause = "the input has words but no position; write one like 3,4,5";
        return Err(Failure::bad_input(cause));
    }
    Ok(())
}

fn read_line(input: &mut dyn BufRead) -> Result<Option<String>, String> {
    let mut line = String::new();
    let read = input.take(LONGEST_LINE + 1).read_line(&mut line);
    let in_words = |error: io::Error| match error.kind() {
        ErrorKind::InvalidData => "this is not UTF-8 text; save it as UTF-8".to_owned(),
        _ => error.to_string(),
    };
    let length = read.map_err(in_words)? as u64;
    if length > LONGEST_LINE {
        let longest = number(LONGEST_LINE);
        return Err(format!("the line is longer than {longest} bytes"));
    }
    Ok((length > 0).then_some(line))
}

/// What the lines so far say about those to come.
#[derive(Default)]
struct Sheet {
    /// The mark between cells, if Excel's `sep=` line gave one.
    separator: Option<char>,
    has_heading: bool,
    /// The header says that the first column counts the rows.
    numbers_rows: bool,
    has_position: bool,
}

impl Sheet {
    fn read(
        &mut self,
        line: &str,
        warn: &mut dyn FnMut(String),
    ) -> Result<Option<Position>, Failure> {
        let line = line.trim_start_matches('\u{feff}');
        if let Some(mark) = declared_separator(line).filter(|_| !self.has_position) {
            self.separator = Some(mark).filter(|mark| !mark.is_whitespace() && *mark != ',');
            return Ok(None);
        }
        // The fence around text that was copied from a chat or a README.
        if line.starts_with("```") && !line.contains(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        let line = &line.replace(|c| Some(c) == self.separator, ";");
        let line = without_comment(line);
        let cells = cells(line);
        match parse_heaps(line) {
            Err(HeapListError::Empty) => Ok(None),
            Ok(_) if self.numbers_rows && !cells[0].is_empty() => Err(Failure::bad_input(
                "by its header, the first column holds row numbers and is no heap; remove it",
            )),
            Ok(position) => {
                self.has_position = true;
                doubt(line).into_iter().for_each(warn);
                Ok(Some(position))
            }
            Err(error) if self.has_position => Err(Failure::bad_input(error)),
            Err(_) if is_heading(&cells) => {
                self.has_heading = true;
                self.numbers_rows =
                    cells.len() > 1 && ROW_NUMBERS.contains(&bare_name(cells[0]).as_str());
                warn(format!("skipped the heading {}", quoted(line.trim())));
                Ok(None)
            }
            Err(error @ HeapListError::NotASize(_)) if cells.len() == 1 => Err(Failure::BadInput(
                format!("{error}; if this line is a title, start it with #"),
            )),
            Err(error) => Err(Failure::bad_input(error)),
        }
    }
}

fn declared_separator(line: &str) -> Option<char> {
    let line = line.trim_matches('"').to_ascii_lowercase();
    let mark = line.strip_prefix("sep=")?.chars().next();
    mark.filter(|mark| !mark.is_alphanumeric())
}

/// A comment starts with `#`, at the start of the line or after a space.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else {
        return line;
    };
    let is_whole_line = before.trim().trim_matches('"').is_empty();
    // `3 #4 5` is a slip of the hand.
    let ends_line =
        before.ends_with([' ', '\t']) && !after.starts_with(|c: char| c.is_ascii_digit());
    let cells = cells(&line[before.len()..]);
    let is_header = after.starts_with([',', ';', '"']) && cells.iter().any(|it| is_word(it));
    if (is_whole_line || ends_line) && !is_header && !is_error_value(cells[0]) {
        before
    } else {
        line
    }
}

/// What a spreadsheet writes for a formula that failed, such as `#N/A` or `#DIV/0!`.
fn is_error_value(cell: &str) -> bool {
    let is_code = cell.starts_with('#') && !cell.contains(|c: char| c.is_lowercase() || c == ' ');
    is_code && (cell.ends_with(['!', '?']) || cell.starts_with("#N/") || cell == "#NV")
}

/// A title or a header may have numbers, as in `Heap 1`, but only where a position would not: each
/// follows a word of its own cell. So `3,x,5`, `O 4` and `Game 1: 3 4 5` are refused, not skipped.
fn is_heading(cells: &[&str]) -> bool {
    cells.iter().all(|cell| {
        let words: Vec<&str> = cell.split_whitespace().collect();
        let is_number = |word: &str| !is_word(word) && word.contains(|c: char| c.is_ascii_digit());
        let is_size = |word: &str| parse_heaps(word).is_ok();
        let starts_with_number = words.first().is_some_and(|word| is_number(word));
        let is_label = |word: &str| word.chars().count() > 1 && !is_size(word);
        let is_stray = |pair: &[&str]| is_size(pair[1]) && !is_label(pair[0]);
        !starts_with_number && !is_error_value(cell) && !words.windows(2).any(is_stray)
    })
}

/// Whether a letter comes before any digit.
fn is_word(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphanumeric());
    first.is_some_and(char::is_alphabetic)
}
