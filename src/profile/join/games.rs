//! Joins the games of two profiles. A game with a result of its own counts once, by its ID. Of
//! those that are only in the tallies, the larger figure stands.

use std::collections::BTreeMap;

use crate::profile::games::{Games, Results};
use crate::profile::{GameResult, Profile, Score};

pub fn join(mine: &mut Profile, theirs: &Profile) {
    let mut games = without_results(mine);
    for (rules, opponents) in without_results(theirs).0 {
        let known = games.0.entry(rules).or_default();
        for (opponent, other) in opponents {
            let tally = known.entry(opponent).or_default();
            tally.unaided = larger(tally.unaided, other.unaided);
            tally.helped = larger(tally.helped, other.helped);
        }
    }
    let mut results = BTreeMap::<_, &GameResult>::new();
    for result in mine.results.0.iter().chain(theirs.results.0.iter()) {
        let kept = results.entry((result.id, &result.rules, &result.opponent));
        let kept = kept.or_insert(result);
        // One game may have been finished on both devices.
        if (result.won, result.helped) > (kept.won, kept.helped) {
            *kept = result;
        }
    }
    let results: Vec<_> = results.into_values().cloned().collect();
    results.iter().for_each(|result| games.add(result));
    (mine.games, mine.results) = (games, Results(results.into()));
}

fn without_results(profile: &Profile) -> Games {
    let mut games = profile.games.clone();
    (profile.results.0.iter()).for_each(|result| games.remove(result));
    games
}

fn larger(one: Score, other: Score) -> Score {
    Score {
        played: one.played.max(other.played),
        won: one.won.max(other.won),
    }
}
