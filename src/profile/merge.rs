//! Joins what this window has done to what another has saved meanwhile.

use std::collections::BTreeMap;

use super::{Profile, Time};
use crate::model::drill::Answer;

/// Applies the changes from `base` to `mine` on top of `theirs`. Answers, games and mistakes
/// from both are kept; where both changed one setting, this window has the last word.
pub(super) fn merge(base: &Profile, mine: &Profile, mut theirs: Profile) -> Profile {
    let imported_here = mine.import.number != base.import.number;
    let imported_there = theirs.import.number != base.import.number;
    let store_lost_answers = theirs.history.count < base.history.count && !imported_there;
    if imported_here || store_lost_answers {
        return mine.clone();
    }
    take_change(&base.settings, &mine.settings, &mut theirs.settings);
    take_change(
        &base.preferences,
        &mine.preferences,
        &mut theirs.preferences,
    );
    take_change(&base.course, &mine.course, &mut theirs.course);
    take_change(&base.play, &mine.play, &mut theirs.play);
    for answer in mine.history.since(base.history.count) {
        theirs.history.record(answer.clone());
    }
    for (rules, standing) in changed(&base.standings, &mine.standings) {
        let other = theirs.standings.entry(rules.clone()).or_default();
        if standing.best() >= other.best() {
            *other = standing.clone();
        }
    }
    for (date, ten) in changed(&base.dailies.0, &mine.dailies.0) {
        let other = theirs.dailies.0.entry(*date).or_default();
        if ten.results.len() > other.results.len() {
            *other = ten.clone();
        }
    }
    merge_games(base, mine, &mut theirs);
    merge_list(&base.mistakes.0, &mine.mistakes.0, &mut theirs.mistakes.0);
    let mut pending = held(&theirs);
    merge_list(&held(base), &held(mine), &mut pending);
    theirs.held_at = pending.iter().map_while(|(_, at)| *at).collect();
    theirs.unreviewed = pending.into_iter().map(|(answer, _)| answer).collect();
    theirs
}

fn take_change<T: Clone + PartialEq>(base: &T, mine: &T, theirs: &mut T) {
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

fn merge_games(base: &Profile, mine: &Profile, theirs: &mut Profile) {
    for (rules, opponents) in changed(&base.games.0, &mine.games.0) {
        for (opponent, now) in opponents {
            let earlier = base
                .games
                .0
                .get(rules)
                .and_then(|games| games.get(opponent));
            let before = earlier.copied().unwrap_or_default();
            let tally = theirs.games.tally_mut(rules, opponent);
            tally.unaided.add_change(before.unaided, now.unaided);
            tally.helped.add_change(before.helped, now.helped);
        }
    }
}
