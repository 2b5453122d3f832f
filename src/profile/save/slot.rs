//! How a profile is divided among the keys of its slot, so that an answer costs a small write
//! however long the history is.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::parts::Writes;
use super::reader::Reader;
use crate::model::drill::Answer;
use crate::profile::export::json;
use crate::profile::history::answers::{Answers, BLOCK, Block};
use crate::profile::packed::{pack, unpack};
use crate::profile::roster::Slot;
use crate::profile::{Day, History, PastAnswer, Profile, Time, Totals};

const LOG: &str = "log";
/// What the keys of the blocks of answers start with.
pub const BLOCKS: &str = "past-";
/// The number of keys in the ring of blocks, with one to spare for the block being begun.
const RING: u64 = History::KEPT / BLOCK + 2;
/// The days, daily results or games under one key.
const PAGE: usize = 100;

/// The changing end of the history. Blocks and days are written first and count only once this
/// names them, so a process killed between two writes leaves a whole history.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub count: u64,
    pub oldest: u64,
    pub latest: Vec<PastAnswer>,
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
            count: history.count(),
            oldest: history.answers.oldest(),
            latest: history.answers.latest.clone(),
            earlier_days: earlier_days(history).len(),
            last_day: history.days.last().copied(),
            totals: history.totals.clone(),
            unreviewed: profile.unreviewed.clone(),
            held_at: profile.held_at.clone(),
        }
    }
}

fn earlier_days(history: &History) -> &[Day] {
    (history.days.split_last()).map_or(&[], |(_, earlier)| earlier)
}

fn block_key(index: u64) -> String {
    format!("{BLOCKS}{}", index % RING)
}

pub fn of_key(key: &str) -> Option<Slot> {
    key.split_once('.')?.0.parse().ok()
}

/// The changes to one slot, which holds `old` if it holds anything.
struct Writer<'a> {
    slot: Slot,
    old: Option<&'a Profile>,
    new: &'a Profile,
    writes: &'a mut Writes,
}

impl Writer<'_> {
    fn put(&mut self, key: &str, json: String) {
        self.writes.0.push((format!("{}.{key}", self.slot), json));
    }

    fn part<T: PartialEq + Serialize>(&mut self, key: &str, part: fn(&Profile) -> &T) {
        if self.old.map(part) != Some(part(self.new)) {
            self.put(key, json(part(self.new)));
        }
    }

    /// The last page goes first, so that a row on its way to the next page is never on neither.
    fn pages<T: PartialEq>(&mut self, key: &str, old: &[T], new: &[T], text: fn(&[T]) -> String) {
        for (number, rows) in new.chunks(PAGE).enumerate().rev() {
            if old.chunks(PAGE).nth(number) != Some(rows) {
                self.put(&format!("{key}-{number}"), text(rows));
            }
        }
    }
}

fn packed<T: Serialize>(rows: &[T]) -> String {
    json(&pack(rows))
}

pub fn write(slot: Slot, old: Option<&Profile>, new: &Profile, writes: &mut Writes) {
    let mut writer = Writer {
        slot,
        old,
        new,
        writes,
    };
    writer.part("name", |it| &it.name);
    writer.part("settings", |it| &it.settings);
    writer.part("comfort", |it| &it.preferences);
    writer.part("standings", |it| &it.standings);
    writer.part("course", |it| &it.course);
    writer.part("play", |it| &it.play);
    writer.part("mistakes", |it| &it.mistakes);
    writer.part("games", |it| &it.games);
    writer.part("records", |it| &it.records);
    writer.part("goal", |it| &it.daily_goal);
    writer.part("slips", |it| &it.game_slips);
    writer.part("timed", |it| &it.timed);

    let nothing = Profile::default();
    let before = old.unwrap_or(&nothing);
    if before.dailies != new.dailies {
        let [old, new] = [before, new].map(|it| it.dailies.0.iter().collect::<Vec<_>>());
        writer.pages("dailies", &old, &new, packed);
    }
    if before.results != new.results {
        writer.pages("results", &before.results.0, &new.results.0, packed);
    }
    let [old_days, days] = [before, new].map(|it| earlier_days(&it.history));
    writer.pages("days", old_days, days, |days| json(&days));
    let stored = &before.history.answers.blocks;
    for block in &new.history.answers.blocks {
        let place = stored.binary_search_by_key(&block.index(), |it| it.index());
        if place.ok().and_then(|place| stored.get(place)) != Some(block) {
            writer.put(&block_key(block.index()), json(block));
        }
    }
    let log = Log::of(new);
    if old.map(Log::of).as_ref() != Some(&log) {
        writer.put(LOG, json(&log));
    }
}

pub fn read(slot: Slot, reader: &mut Reader) -> Profile {
    let prefix = format!("{slot}.");
    let key = |name: &str| format!("{prefix}{name}");
    let mut profile = read_with(&prefix, reader, |log, reader| {
        read_answers(&prefix, log, reader)
    });
    profile.name = reader.get(&key("name")).unwrap_or_default();
    profile.records = reader.get(&key("records")).unwrap_or_default();
    profile.daily_goal = reader.get(&key("goal")).unwrap_or_default();
    profile.game_slips = reader.get(&key("slips")).unwrap_or_default();
    profile.timed = reader.get(&key("timed")).unwrap_or_default();
    (profile.dailies.0).extend(read_packed::<(_, _)>(&key("dailies"), reader));
    profile.results.0 = read_packed(&key("results"), reader).into();
    profile
}

/// Reads the parts that every version keeps alike, and the single answers in the way given.
pub fn read_with(
    prefix: &str,
    reader: &mut Reader,
    answers: impl FnOnce(&Log, &mut Reader) -> Answers,
) -> Profile {
    let key = |name: &str| format!("{prefix}{name}");
    let log: Log = reader.get(&key(LOG)).unwrap_or_default();
    let mut days = read_days(&key("days"), log.earlier_days, reader);
    days.extend(log.last_day);
    Profile {
        history: History {
            answers: answers(&log, reader),
            totals: log.totals,
            days,
        },
        settings: reader.get(&key("settings")).unwrap_or_default(),
        preferences: reader.get(&key("comfort")).unwrap_or_default(),
        standings: reader.get(&key("standings")).unwrap_or_default(),
        course: reader.get(&key("course")).unwrap_or_default(),
        play: reader.get(&key("play")).unwrap_or_default(),
        mistakes: reader.get(&key("mistakes")).unwrap_or_default(),
        games: reader.get(&key("games")).unwrap_or_default(),
        unreviewed: log.unreviewed,
        held_at: log.held_at,
        ..Profile::default()
    }
}

fn read_days(key: &str, count: usize, reader: &mut Reader) -> Vec<Day> {
    let mut days = Vec::new();
    for page in 0..count.min(History::MOST_DAYS).div_ceil(PAGE) {
        match reader.get::<Vec<Day>>(&format!("{key}-{page}")) {
            Some(more) => days.extend(more.into_iter().take(count - page * PAGE)),
            None => reader.lost_something = true,
        }
    }
    days
}

/// Reads pages up to the first that was never written.
fn read_packed<T: DeserializeOwned>(key: &str, reader: &mut Reader) -> Vec<T> {
    let mut rows = Vec::new();
    for key in (0..).map(|page| format!("{key}-{page}")) {
        match reader.get::<String>(&key) {
            Some(text) => rows.extend(unpack(&text).unwrap_or_default()),
            None if reader.found_garbled(&key) => {}
            None => break,
        }
    }
    rows
}

fn read_answers(prefix: &str, log: &Log, reader: &mut Reader) -> Answers {
    let (mut blocks, mut is_as_logged) = (Vec::new(), true);
    for numbers in Answers::layout(log.oldest, log.count) {
        let stored = reader.get::<Block>(&format!("{prefix}{}", block_key(numbers.start / BLOCK)));
        // After a kill, the last block may hold answers that the log has not yet counted.
        let holds_them =
            |it: &Block| it.numbers.start == numbers.start && it.numbers.end >= numbers.end;
        match stored.filter(holds_them) {
            Some(block) => blocks.push(block.up_to(numbers.end)),
            None => (reader.lost_something, is_as_logged) = (true, false),
        }
    }
    let answers = Answers::stored(log.count, blocks, log.latest.clone());
    if is_as_logged {
        return answers;
    }
    Answers::new(log.count, &answers.since(0))
}
