//! Reads a list of heaps as people type it: on the command line, in a file or in a link.

use thiserror::Error;

use super::Position;
use super::describe::quoted;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum HeapListError {
    #[error("no heaps are given; write them like 3,4,5")]
    Empty,
    #[error("{} is not a heap size: use whole numbers, 0 or more", quoted(.0))]
    NotASize(String),
    #[error("{} is too big: the limit is {}", quoted(.0), u64::MAX)]
    TooBig(String),
    #[error(
        "{} could be one heap or several: leave out thousands separators and leading zeros",
        quoted(.0)
    )]
    Ambiguous(String),
    #[error("{} could be a decimal or thousands: write only the digits of a whole number", quoted(.0))]
    Grouped(String),
}

/// Numbers between spaces, commas, semicolons or tabs, perhaps in quotes or brackets.
pub fn parse_heaps(text: &str) -> Result<Position, HeapListError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}[](){}".contains(c));
    let text = &without_zero_decimals(text)?;
    let words: Vec<&str> = text
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    let heaps: Position = words
        .iter()
        .map(|word| parse_size(word))
        .collect::<Result<_, _>>()?;
    if let Some(grouped) = [',', ' ', '\u{a0}', '\u{202f}']
        .into_iter()
        .find_map(|mark| grouped_by(mark, text))
    {
        return Err(HeapListError::Ambiguous(grouped.to_owned()));
    }
    let padded = |word: &str| word.len() == 3 && word.starts_with('0');
    if words
        .windows(2)
        .any(|pair| !padded(pair[0]) && padded(pair[1]))
    {
        return Err(HeapListError::Ambiguous(text.to_owned()));
    }
    if heaps.is_empty() {
        Err(HeapListError::Empty)
    } else {
        Ok(heaps)
    }
}

/// `3.0` is 3, as spreadsheets and scripts write it. But in much of the world `3.000` is 3000.
pub(super) fn without_zero_decimals(text: &str) -> Result<String, HeapListError> {
    let shorten = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        match word.split_once('.') {
            Some((whole, rest)) if is_digits(whole) && is_digits(rest) => {
                if whole.len() <= 3 && rest.len() == 3 && !whole.starts_with('0') {
                    Err(HeapListError::Grouped(word.to_owned()))
                } else if rest.bytes().all(|digit| digit == b'0') {
                    Ok(piece.replacen(word, whole, 1))
                } else {
                    Ok(piece.to_owned())
                }
            }
            _ => Ok(piece.to_owned()),
        }
    };
    text.split_inclusive(is_separator).map(shorten).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

/// Where something else parts the heaps, a mark before three digits may be grouping thousands.
fn grouped_by(mark: char, text: &str) -> Option<&str> {
    let fields = text.split(|c| c != mark && is_separator(c));
    let mut fields = fields
        .map(|field| field.trim_matches(mark))
        .filter(|field| !field.is_empty());
    fields.clone().nth(1)?;
    fields.find(|field| {
        field.split_once(mark).is_some_and(|(first, rest)| {
            first.len() <= 3 && rest.split(mark).all(|group| group.len() == 3)
        })
    })
}

fn parse_size(word: &str) -> Result<u64, HeapListError> {
    word.parse().map_err(|_| {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            HeapListError::TooBig(word.to_owned())
        } else {
            HeapListError::NotASize(word.to_owned())
        }
    })
}
