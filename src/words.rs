//! Paragraphs, and numbers and lists as the game words them.

mod letters;

use std::fmt::Display;

use chrono::TimeDelta;
pub use letters::{can_show, composed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub strong: bool,
}

/// A paragraph, parts of which may be bold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Span>);

impl Prose {
    /// The lead is bold.
    pub fn led(lead: impl Into<String>, rest: impl Into<String>) -> Self {
        let span = |text, strong| Span { text, strong };
        Self(vec![span(lead.into(), true), span(rest.into(), false)])
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

impl<T: Into<String>> From<T> for Prose {
    fn from(text: T) -> Self {
        Self(vec![Span {
            text: text.into(),
            strong: false,
        }])
    }
}

/// `1,234,567`. Four digits stay ungrouped, so that short lists of heaps read cleanly.
pub fn number(value: u64) -> String {
    let digits = value.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 heap`, `3 heaps`.
pub fn count(value: u64, noun: &str) -> String {
    let ending = if value == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", number(value))
}

/// `−3`, with a true minus sign.
pub fn signed(value: i64) -> String {
    let sign = if value < 0 { "−" } else { "" };
    format!("{sign}{}", number(value.unsigned_abs()))
}

/// `54%`, `50.08%`, `under 0.01%`.
pub fn percent(share: f64) -> String {
    match (share * 10_000.0).round() / 100.0 {
        0.0 if share > 0.0 => "under 0.01%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

/// `A`, `B`, … `Z`, `AA`, as a spreadsheet names its columns.
pub fn heap_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => letter.to_string(),
        rounds => format!("{}{letter}", heap_name(rounds - 1)),
    }
}

/// `I` to `VI`, for the games of a sum, whose heaps have the letters.
pub fn part_name(index: usize) -> String {
    let numeral = ["I", "II", "III", "IV", "V", "VI"].get(index);
    numeral.map_or_else(|| (index + 1).to_string(), |&numeral| numeral.to_owned())
}

/// `In II, take 3`.
pub fn in_part(index: usize, words: &str) -> String {
    format!("In {}, {}", part_name(index), in_sentence(words))
}

/// `6, 10, 4`, with semicolons when the numbers hold commas of their own.
pub fn sizes(heaps: &[u64]) -> String {
    let sizes: Vec<String> = heaps.iter().map(|&size| number(size)).collect();
    let grouped = sizes.iter().any(|size| size.contains(','));
    sizes.join(if grouped { "; " } else { ", " })
}

/// `a`, `a and b`, `a, b and c`.
pub fn and_list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(
        items.into_iter().map(|item| item.to_string()).collect(),
        "and",
    )
}

/// `1, 3 or 4`.
pub fn or_list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(
        items.into_iter().map(|item| item.to_string()).collect(),
        "or",
    )
}

fn list(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The words with a capital, to open a sentence.
pub fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    format!("{}{rest}", first.to_ascii_uppercase())
}

/// The words without their capital, to go on with a sentence.
pub fn in_sentence(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    format!("{}{rest}", first.to_ascii_lowercase())
}

/// The parts that are there, each closed with a full stop unless it has a mark of its own.
pub fn sentences(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    let parts = parts.into_iter().filter_map(Into::into);
    let closed = |part: String| match part.ends_with(['.', '?', '!', '…']) {
        true => part,
        false => part + ".",
    };
    let closed: Vec<_> = parts.filter(|it| !it.is_empty()).map(closed).collect();
    closed.join(" ")
}

/// The text with unbreakable spaces in each sum that is short enough for one line of a phone.
pub fn with_sums_whole(text: &str) -> String {
    const LONGEST: usize = 22;
    let is_sign = |word: &str| matches!(word, "+" | "−" | "×" | "=" | "→" | "XOR");
    let words: Vec<&str> = text.split(' ').collect();
    let joined = |sum: &[&str]| {
        let length: usize = sum.iter().map(|word| word.chars().count() + 1).sum();
        sum.join(if length > LONGEST { " " } else { "\u{a0}" })
    };
    let sums = words.chunk_by(|a, b| is_sign(a) || is_sign(b));
    sums.map(joined).collect::<Vec<_>>().join(" ")
}

/// `2 minutes`, `16 hours`, `3 days`, rounded up.
pub fn roughly(wait: TimeDelta) -> String {
    match wait.num_seconds().unsigned_abs().div_ceil(60).max(1) {
        minutes @ ..60 => count(minutes, "minute"),
        minutes @ ..2880 => count(minutes.div_ceil(60), "hour"),
        minutes => count(minutes.div_ceil(24 * 60), "day"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_group_from_five_digits() {
        assert_eq!(number(9999), "9999");
        assert_eq!(number(10_000), "10,000");
        assert_eq!(number(2_000_000_001), "2,000,000,001");
        assert_eq!(sizes(&[3, 12_000]), "3; 12,000");
    }

    #[test]
    fn heap_names_continue_past_z() {
        assert_eq!([0, 25, 26, 52].map(heap_name), ["A", "Z", "AA", "BA"]);
    }

    #[test]
    fn a_sentence_ends_with_one_mark() {
        let parts = ["Won or lost?", "", "Heaps: A 3", "Your turn."].map(str::to_owned);
        assert_eq!(sentences(parts), "Won or lost? Heaps: A 3. Your turn.");
    }

    #[test]
    fn only_a_long_sum_can_break() {
        let shown = |text| with_sums_whole(text).replace('\u{a0}', "~");
        assert_eq!(shown("It is 4 + 1 = 5. Go on."), "It is 4~+~1~=~5. Go on.");
        let long = "16 XOR 32 XOR 64 XOR 128 = 240";
        assert_eq!(shown(long), long);
    }

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(and_list([8]), "8");
        assert_eq!(and_list([8, 4, 1]), "8, 4 and 1");
    }
}
