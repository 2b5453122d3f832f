//! Joins two histories.
//!
//! A single answer is known by its whole row, time included, so those join exactly. Answers that
//! live on only in the totals cannot be told apart. For them each figure becomes the largest that
//! is certain, which may be too low but never counts an answer twice.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::profile::export::json;
use crate::profile::history::answers::Answers;
use crate::profile::history::by_date;
use crate::profile::{Day, History, PastAnswer, Tally, Totals};

pub fn join(mine: &History, theirs: &History) -> History {
    let sides = [mine, theirs].map(|history| (history, history.answers()));
    let (mut all, mut lacking) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (answer, times) in count_each([&sides[0].1, &sides[1].1]) {
        let most = times[0].max(times[1]);
        all.extend(std::iter::repeat_n(answer.clone(), most));
        for (lacks, has) in lacking.iter_mut().zip(times) {
            lacks.extend(std::iter::repeat_n(answer, most - has));
        }
    }

    let mut totals = add(Totals::default(), all.iter());
    let mut days = by_date(all.iter().map(Day::of));
    // Each side knows better where its own days ended.
    days.values_mut().for_each(|day| day.level = None);
    for ((history, singles), lacks) in sides.iter().zip(lacking) {
        let vague = vague_dates(history, singles);
        let is_new = |answer: &&PastAnswer| !vague.contains(&answer.at.date_naive());
        let certain = add(history.totals.clone(), lacks.into_iter().filter(is_new));
        raise(&mut totals.traps, certain.traps);
        raise(&mut totals.by_heaps, certain.by_heaps);
        raise(&mut totals.by_power, certain.by_power);
        for day in history.days() {
            let joined = days.entry(day.date).or_insert(day);
            *joined = larger_day(*joined, day);
        }
    }

    let counted = days.values().map(|day| u64::from(day.answers())).sum();
    let count = mine.count().max(theirs.count()).max(counted);
    let surplus = days.len().saturating_sub(History::MOST_DAYS);
    History {
        totals,
        days: days.into_values().skip(surplus).collect(),
        answers: Answers::new(count.min(u32::MAX.into()), &all),
    }
}

/// Each different answer in order of time, with how often each side has it.
fn count_each(sides: [&[PastAnswer]; 2]) -> impl Iterator<Item = (&PastAnswer, [usize; 2])> {
    let mut rows = BTreeMap::new();
    for (side, answers) in sides.into_iter().enumerate() {
        for answer in answers {
            let row = rows.entry((answer.at, json(answer)));
            row.or_insert((answer, [0; 2])).1[side] += 1;
        }
    }
    rows.into_values()
}

/// The dates with answers that are no longer kept singly. Any answer from elsewhere may be one.
fn vague_dates(history: &History, singles: &[PastAnswer]) -> BTreeSet<NaiveDate> {
    let kept = by_date(singles.iter().map(Day::of));
    let is_vague = |day: &Day| day.right.1 > kept.get(&day.date).map_or(0, |kept| kept.right.1);
    let days = history.days().into_iter();
    days.filter(is_vague).map(|day| day.date).collect()
}

fn add<'a>(mut totals: Totals, answers: impl Iterator<Item = &'a PastAnswer>) -> Totals {
    let first_tries = answers.filter(|answer| answer.purpose.counts());
    first_tries.for_each(|answer| totals.count(answer));
    totals
}

fn raise<K: Ord>(tallies: &mut BTreeMap<K, Tally>, to: BTreeMap<K, Tally>) {
    for (key, other) in to {
        let tally = tallies.entry(key).or_default();
        *tally = larger(*tally, other);
    }
}

fn larger(one: Tally, other: Tally) -> Tally {
    Tally(one.0.max(other.0), one.1.max(other.1))
}

fn larger_day(one: Day, other: Day) -> Day {
    Day {
        date: one.date,
        right: larger(one.right, other.right),
        millis: one.millis.max(other.millis),
        level: one.level.max(other.level),
        practised: one.practised.max(other.practised),
    }
}
