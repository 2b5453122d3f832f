//! Joins what this window has done to what another has saved meanwhile.

use std::collections::BTreeMap;

use super::{PastAnswer, Profile, Time};
use crate::model::drill::{Answer, Purpose};

/// Applies the changes from `base` to `mine` on top of `theirs`. Answers, games and mistakes
/// from both are kept; where both changed one setting, this window has the last word.
pub(super) fn merge(base: &Profile, mine: &Profile, mut theirs: Profile) -> Profile {
    take_change(&base.name, &mine.name, &mut theirs.name);
    take_change(&base.settings, &mine.settings, &mut theirs.settings);
    take_change(
        &base.preferences,
        &mine.preferences,
        &mut theirs.preferences,
    );
    take_change(&base.course, &mine.course, &mut theirs.course);
    take_change(&base.play, &mine.play, &mut theirs.play);
    take_change(&base.daily_goal, &mine.daily_goal, &mut theirs.daily_goal);
    theirs.records.join(&mine.records);
    theirs.game_slips.join(&mine.game_slips);
    let answered_there = theirs.history.answers.since(base.history.count());
    for answer in mine.history.answers.since(base.history.count()) {
        if !(answered_there.iter()).any(|other| is_same_daily_question(&answer, other)) {
            theirs.history.record(answer);
        }
    }
    for (rules, standing) in changed(&base.standings, &mine.standings) {
        let other = theirs.standings.entry(rules.clone()).or_default();
        if standing.best() >= other.best() {
            *other = standing.clone();
        }
    }
    for (date, ten) in changed(&base.dailies.0, &mine.dailies.0) {
        let other = theirs.dailies.0.entry(*date).or_default();
        other
            .results
            .extend(ten.results.iter().skip(other.results.len()));
        other.millis = other.millis.max(ten.millis);
    }
    for (place, result) in mine.results.0.iter().enumerate() {
        if base.results.0.get(place) != Some(result) {
            theirs.record_game(result);
        }
    }
    theirs.timed.merge(&base.timed, &mine.timed);
    merge_list(&base.mistakes.0, &mine.mistakes.0, &mut theirs.mistakes.0);
    let mut pending = held(&theirs);
    merge_list(&held(base), &held(mine), &mut pending);
    theirs.held_at = pending.iter().map_while(|(_, at)| *at).collect();
    theirs.unreviewed = pending.into_iter().map(|(answer, _)| answer).collect();
    theirs
}

/// Each question of a daily ten has one try, so the answer that was saved first stands.
fn is_same_daily_question(one: &PastAnswer, other: &PastAnswer) -> bool {
    [one.purpose, other.purpose] == [Purpose::Daily; 2]
        && (one.level, &one.position) == (other.level, &other.position)
}

pub(super) fn take_change<T: Clone + PartialEq>(base: &T, mine: &T, theirs: &mut T) {
    if mine != base {
        theirs.clone_from(mine);
    }
}

fn changed<'a, K: Ord, V: PartialEq>(
    base: &'a BTreeMap<K, V>,
    mine: &'a BTreeMap<K, V>,
) -> impl Iterator<Item = (&'a K, &'a V)> {
    mine.iter()
        .filter(|(key, value)| base.get(key) != Some(value))
}

fn merge_list<T: Clone + PartialEq>(base: &[T], mine: &[T], theirs: &mut Vec<T>) {
    theirs.retain(|item| mine.contains(item) || !base.contains(item));
    theirs.extend(mine.iter().filter(|item| !base.contains(item)).cloned());
}

fn held(profile: &Profile) -> Vec<(Answer, Option<Time>)> {
    let with_time =
        |(index, answer): (usize, &Answer)| (answer.clone(), profile.held_at.get(index).copied());
    profile
        .unreviewed
        .iter()
        .enumerate()
        .map(with_time)
        .collect()
}
