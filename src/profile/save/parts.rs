//! How a profile is divided among keys, so that an answer costs a small write however long the
//! history is.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::reader::Reader;
use crate::model::drill::Answer;
use crate::profile::export::json;
use crate::profile::{Day, History, PastAnswer, Profile, Time, Totals};

/// The key that every answer changes, and the first that a newer version must rewrite.
pub const LOG: &str = "log";
const CHUNK: u64 = History::CHUNK;
/// The number of keys in the ring of answer chunks, with one to spare for the chunk being written.
const SLOTS: u64 = History::RECENT / CHUNK + 2;
const DAYS_A_CHUNK: usize = 100;

/// The changing end of the history. Chunks are written first and count only once this names them,
/// so a process killed between two writes leaves a whole history.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Log {
    count: u64,
    oldest: u64,
    /// The answers since the last full chunk.
    latest: Vec<PastAnswer>,
    earlier_days: usize,
    last_day: Option<Day>,
    totals: Totals,
    unreviewed: Vec<Answer>,
    held_at: Vec<Time>,
}

impl Log {
    fn of(profile: &Profile) -> Self {
        let history = &profile.history;
        Self {
            count: history.count,
            oldest: history.oldest(),
            latest: answer_chunk(history, history.count / CHUNK).to_vec(),
            earlier_days: earlier_days(history).len(),
            last_day: history.days.last().copied(),
            totals: history.totals.clone(),
            unreviewed: profile.unreviewed.clone(),
            held_at: profile.held_at.clone(),
        }
    }
}

fn full_chunks(oldest: u64, count: u64) -> Range<u64> {
    (oldest / CHUNK).max((count / CHUNK).saturating_sub(SLOTS))..count / CHUNK
}

fn answer_chunk(history: &History, chunk: u64) -> &[PastAnswer] {
    let onwards = history.since(chunk * CHUNK);
    let beyond = history.since((chunk * CHUNK).saturating_add(CHUNK)).len();
    onwards.get(..onwards.len() - beyond).unwrap_or_default()
}

fn earlier_days(history: &History) -> &[Day] {
    history
        .days
        .split_last()
        .map_or(&[], |(_, earlier)| earlier)
}

fn answers_key(chunk: u64) -> String {
    format!("answers-{}", chunk % SLOTS)
}

fn days_key(chunk: usize) -> String {
    format!("days-{chunk}")
}

/// Keys with their JSON, in the order in which to write them.
#[derive(Default)]
pub struct Writes(pub Vec<(String, String)>);

impl Writes {
    fn add<T: PartialEq + Serialize>(&mut self, key: &str, old: Option<&T>, new: &T) {
        if old != Some(new) {
            self.0.push((key.to_owned(), json(new)));
        }
    }
}

/// The writes that turn a store holding `old` into one holding `new`. With no `old`, every key.
pub fn changes(old: Option<&Profile>, new: &Profile) -> Writes {
    let mut writes = Writes::default();
    writes.add("import", old.map(|old| &old.import), &new.import);
    writes.add("settings", old.map(|old| &old.settings), &new.settings);
    writes.add("comfort", old.map(|old| &old.preferences), &new.preferences);
    writes.add("standings", old.map(|old| &old.standings), &new.standings);
    writes.add("course", old.map(|old| &old.course), &new.course);
    writes.add("play", old.map(|old| &old.play), &new.play);
    writes.add("mistakes", old.map(|old| &old.mistakes), &new.mistakes);
    writes.add("dailies", old.map(|old| &old.dailies), &new.dailies);
    writes.add("games", old.map(|old| &old.games), &new.games);
    writes.add("results", old.map(|old| &old.results), &new.results);
    writes.add("records", old.map(|old| &old.records), &new.records);
    writes.add("goal", old.map(|old| &old.daily_goal), &new.daily_goal);
    writes.add("slips", old.map(|old| &old.game_slips), &new.game_slips);
    writes.add("timed", old.map(|old| &old.timed), &new.timed);

    let (before, history) = (old.map(|old| &old.history), &new.history);
    for chunk in full_chunks(history.oldest(), history.count) {
        let stored = before.filter(|before| chunk < before.count / CHUNK);
        let stored = stored.map(|before| (chunk, answer_chunk(before, chunk)));
        let wanted = (chunk, answer_chunk(history, chunk));
        writes.add(&answers_key(chunk), stored.as_ref(), &wanted);
    }
    let mut stored_days = before.map_or(&[][..], earlier_days).chunks(DAYS_A_CHUNK);
    for (chunk, days) in earlier_days(history).chunks(DAYS_A_CHUNK).enumerate() {
        writes.add(&days_key(chunk), stored_days.next().as_ref(), &days);
    }
    writes.add(LOG, old.map(Log::of).as_ref(), &Log::of(new));
    writes
}

pub fn read(reader: &mut Reader) -> Profile {
    let log: Log = reader.get(LOG).unwrap_or_default();
    let mut history = History {
        count: log.count,
        totals: log.totals,
        days: read_days(reader, log.earlier_days),
        recent: read_answers(reader, full_chunks(log.oldest, log.count)),
    };
    history.days.extend(log.last_day);
    history.recent.extend(log.latest);
    history.count = history.count.max(history.recent.len() as u64);
    Profile {
        settings: reader.get("settings").unwrap_or_default(),
        preferences: reader.get("comfort").unwrap_or_default(),
        standings: reader.get("standings").unwrap_or_default(),
        course: reader.get("course").unwrap_or_default(),
        play: reader.get("play").unwrap_or_default(),
        mistakes: reader.get("mistakes").unwrap_or_default(),
        dailies: reader.get("dailies").unwrap_or_default(),
        games: reader.get("games").unwrap_or_default(),
        results: reader.get("results").unwrap_or_default(),
        records: reader.get("records").unwrap_or_default(),
        daily_goal: reader.get("goal").unwrap_or_default(),
        game_slips: reader.get("slips").unwrap_or_default(),
        timed: reader.get("timed").unwrap_or_default(),
        import: reader.get("import").unwrap_or_default(),
        unreviewed: log.unreviewed,
        held_at: log.held_at,
        history,
    }
}

fn read_days(reader: &mut Reader, count: usize) -> Vec<Day> {
    let mut days = Vec::new();
    for chunk in 0..count.min(History::MOST_DAYS).div_ceil(DAYS_A_CHUNK) {
        match reader.get::<Vec<Day>>(&days_key(chunk)) {
            Some(more) => days.extend(more.into_iter().take(count - chunk * DAYS_A_CHUNK)),
            None => reader.lost_something = true,
        }
    }
    days
}

fn read_answers(reader: &mut Reader, chunks: Range<u64>) -> Vec<PastAnswer> {
    let mut answers = Vec::new();
    for chunk in chunks {
        match reader.get::<(u64, Vec<PastAnswer>)>(&answers_key(chunk)) {
            Some((stored, more)) if stored == chunk => answers.extend(more),
            _ => reader.lost_something = true,
        }
    }
    answers
}
