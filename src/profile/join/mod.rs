//! Joins an imported profile to the player's own.
//!
//! The two may share any part of their past, and neither says which. So every rule here gives the
//! same figures whichever is joined to which, and however often.

mod games;
mod history;

use super::{DailyTen, Profile, Time};

impl Profile {
    /// Whether a join must guess, as one has play that is only in its totals and the other has some.
    pub fn may_overlap_unseen(&self, other: &Self) -> bool {
        let hides = |one: &Self, other: &Self| {
            (one.history.answers.oldest() > 0 && other.history.count() > 0)
                || (one.games_played() > one.results.0.len() as u64 && other.games_played() > 0)
        };
        hides(self, other) || hides(other, self)
    }

    pub(super) fn join(&mut self, mut other: Self, now: Time) {
        // An answer that is held on one side may be in the other's history already.
        self.finish_review(now);
        other.finish_review(now);
        self.history = history::join(&self.history, &other.history);
        games::join(self, &other);
        for (ladder, standing) in &other.standings {
            let mine = self.standings.entry(ladder.clone()).or_default();
            mine.join(standing);
        }
        for (date, ten) in other.dailies.0.iter() {
            let mine = self.dailies.0.entry(*date).or_default();
            if rank(ten) > rank(mine) {
                mine.clone_from(ten);
            }
        }
        self.course.join(&other.course);
        self.mistakes.join(&other.mistakes);
        self.records.join(&other.records);
        self.game_slips.join(&other.game_slips);
        take_if_unset(&mut self.settings, other.settings);
        take_if_unset(&mut self.preferences, other.preferences);
        take_if_unset(&mut self.daily_goal, other.daily_goal);
        take_if_unset(&mut self.play, other.play);
    }
}

/// Of two tries at one day's ten, the one that got further stands, and then the better.
fn rank(ten: &DailyTen) -> (usize, usize, u32, &[bool]) {
    (ten.results.len(), ten.right(), ten.millis, &ten.results)
}

fn take_if_unset<T: Default + PartialEq>(mine: &mut T, theirs: T) {
    if *mine == T::default() {
        *mine = theirs;
    }
}
