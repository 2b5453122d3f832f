//! Joins this window's roster to what another has saved meanwhile.

use super::{Player, PlayerId, Roster};
use crate::profile::merge::{merge, take_change};

impl Roster {
    /// Makes the changes from `base` to this roster on top of `theirs`. The same player goes on
    /// playing here, whoever plays there, unless they have been deleted.
    pub(in crate::profile) fn merge(&mut self, base: &Self, theirs: &Self) {
        let mut players = Vec::new();
        for mine in self.everyone() {
            players.extend(match (base.find(mine.id), theirs.find(mine.id)) {
                (Some(base), theirs) if base == mine => theirs.cloned(),
                (Some(base), Some(theirs)) => Some(merge_player(base, mine, theirs)),
                _ => Some(mine.clone()),
            });
        }
        let is_new = |it: &&Player| self.find(it.id).or(base.find(it.id)).is_none();
        players.extend(theirs.everyone().filter(is_new).cloned());
        // A window that has just opened has nobody of its own yet.
        let is_unused = self == base && *self == Self::default();
        let present = if is_unused { theirs } else { &*self }.present.id;
        if let Some(merged) = Self::of(players, present) {
            *self = merged;
        }
    }

    fn find(&self, id: PlayerId) -> Option<&Player> {
        self.everyone().find(|player| player.id == id)
    }
}

fn merge_player(base: &Player, mine: &Player, theirs: &Player) -> Player {
    let answers = |player: &Player| player.profile().history().count();
    let replaced_here = mine.now.slot != base.now.slot;
    let replaced_there = theirs.now.slot != base.now.slot;
    let store_lost_answers = answers(theirs) < answers(base) && !replaced_there;
    if replaced_here || store_lost_answers {
        return mine.clone();
    }
    let mut merged = theirs.clone();
    merged.now.profile = merge(base.profile(), mine.profile(), theirs.profile().clone()).into();
    take_change(&base.deleted, &mine.deleted, &mut merged.deleted);
    if !replaced_there {
        take_change(&base.earlier, &mine.earlier, &mut merged.earlier);
    }
    merged
}
