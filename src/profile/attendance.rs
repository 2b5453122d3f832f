//! The days on which a player has answered anything, and their runs.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::{Profile, Time};

pub struct Attendance {
    today: NaiveDate,
    /// The answers of each day played, practice included.
    answers: BTreeMap<NaiveDate, u32>,
    /// Dates that a journey east passed over, so that there was no day in which to play.
    skipped: Vec<NaiveDate>,
}

impl Profile {
    /// The daily goal, unless it is one of nothing, which only an edited file can hold.
    pub fn goal(&self) -> Option<u32> {
        self.daily_goal.filter(|&goal| goal > 0)
    }
}

impl Attendance {
    pub fn of(profile: &Profile, now: Time) -> Self {
        let days = profile.history().days().into_iter();
        let recorded = days.map(|day| (day.date, day.answers()));
        // An answer that awaits its review was still given.
        let held = profile.held_at.iter().map(|at| (at.date_naive(), 1));
        let mut answers = BTreeMap::new();
        for (date, count) in recorded.chain(held) {
            let total: &mut u32 = answers.entry(date).or_default();
            *total = total.saturating_add(count);
        }
        let times = profile.history().recent().iter().map(|answer| answer.at);
        let times = times.chain(profile.held_at.iter().copied()).chain([now]);
        let steps = times.clone().zip(times.skip(1));
        Self {
            today: now.date_naive(),
            answers,
            skipped: steps.filter_map(|(from, to)| skipped(from, to)).collect(),
        }
    }

    pub fn answers_on(&self, date: NaiveDate) -> u32 {
        self.answers.get(&date).copied().unwrap_or(0)
    }

    pub fn days_played(&self) -> usize {
        self.answers.len()
    }

    /// The days played in a row up to now. Today cannot break the run, since it is not over.
    pub fn run(&self) -> usize {
        // After a journey west, the last day played may be tomorrow. Any later was a wrong clock.
        let tomorrow = self.today.succ_opt().unwrap_or(self.today);
        let last = self.runs().take_while(|&(date, _)| date <= tomorrow).last();
        let goes_on = |&(date, _): &(NaiveDate, usize)| self.follows(date, self.today);
        last.filter(goes_on).map_or(0, |(_, run)| run)
    }

    pub fn longest_run(&self) -> usize {
        self.runs().map(|(_, run)| run).max().unwrap_or(0)
    }

    /// Each day played, with the length of the run that it ends.
    fn runs(&self) -> impl Iterator<Item = (NaiveDate, usize)> {
        self.answers.keys().scan(None, |last, &date| {
            let before = last.filter(|&(earlier, _)| self.follows(earlier, date));
            *last = Some((date, before.map_or(1, |(_, run)| run + 1)));
            *last
        })
    }

    /// Whether no day was missed between these dates.
    fn follows(&self, earlier: NaiveDate, later: NaiveDate) -> bool {
        let mut between = earlier.iter_days().skip(1).take_while(|&date| date < later);
        between.all(|date| self.skipped.contains(&date))
    }
}

/// The date between two times, if it lies between them only because the time zone changed.
fn skipped(from: Time, to: Time) -> Option<NaiveDate> {
    if from.offset() == to.offset() {
        return None;
    }
    let next = from.date_naive().succ_opt()?;
    let at_home = to.with_timezone(from.offset()).date_naive();
    (at_home <= next && to.date_naive() > next).then_some(next)
}
