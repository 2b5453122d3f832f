//! Reads a save of format version 1, whose one player becomes the first.

use serde::Deserialize;

use super::reader::Reader;
use super::slot::{self, Log};
use crate::profile::history::answers::{Answers, BATCH};
use crate::profile::roster::{Replacement, Version};
use crate::profile::{PastAnswer, Roster, export};

/// The number of keys in its ring of answers.
const RING: u64 = 32;

/// The imports that could be undone, each as the export of what it replaced.
#[derive(Default, Deserialize)]
struct Import {
    before: Option<String>,
    #[serde(default)]
    earlier: Vec<String>,
    until: u64,
}

pub fn had_key(key: &str) -> bool {
    let names = "answers comfort course dailies days games import mistakes play results settings \
                 standings timed";
    let name = key.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    names.split(' ').any(|known| known == name)
}

/// `None` if the store has none of its keys.
pub fn read(reader: &mut Reader) -> Option<Roster> {
    let mut profile = slot::read_with("", reader, read_answers);
    profile.dailies = reader.get("dailies").unwrap_or_default();
    let import: Import = reader.get("import").unwrap_or_default();
    let mut roster = Roster::from(profile);
    let exports = import.earlier.iter().chain(&import.before);
    let profiles = exports.filter_map(|text| export::read(text.as_bytes()).ok());
    let undos = (2..).zip(profiles).map(|(slot, it)| Version::new(slot, it));
    roster.present.earlier = undos.map(|it| (Replacement::Import, it)).collect();
    roster.present.until = import.until;
    (!reader.values.is_empty()).then_some(roster)
}

fn read_answers(log: &Log, reader: &mut Reader) -> Answers {
    let (mut answers, end) = (Vec::new(), log.count / BATCH);
    for chunk in (log.oldest / BATCH).max(end.saturating_sub(RING))..end {
        match reader.get::<(u64, Vec<PastAnswer>)>(&format!("answers-{}", chunk % RING)) {
            Some((stored, more)) if stored == chunk => answers.extend(more),
            _ => reader.lost_something = true,
        }
    }
    answers.extend_from_slice(&log.latest);
    Answers::new(log.count, &answers)
}
