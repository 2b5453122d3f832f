//! Everyone who plays on this device, and which of them is playing now.

mod change;
mod merge;
mod names;
mod player;

use std::ops::{Deref, DerefMut};

use chrono::TimeDelta;

pub use change::{ImportWay, RosterChange};
pub use names::MOST_NAME_CHARS;
pub(super) use names::tidy;
pub use player::{Player, PlayerId, Replacement, Summary};
pub(super) use player::{Slot, Version};

use super::{Profile, Time};

/// It stands for the present player's profile wherever one is wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub(super) present: Player,
    /// The rest, and the deleted who can still be brought back, in the order of their IDs.
    pub(super) others: Vec<Player>,
}

impl Roster {
    pub const MOST_PLAYERS: usize = 40;
    /// How long a deleted player can be brought back.
    pub const DELETED_KEPT: TimeDelta = TimeDelta::days(7);

    /// The present player is the one with this ID, or else the first. `None` if all are deleted.
    pub(super) fn of(mut players: Vec<Player>, present: PlayerId) -> Option<Self> {
        players.sort_by_key(Player::id);
        let candidates = (0..players.len()).filter(|&place| players[place].deleted.is_none());
        let place = candidates.min_by_key(|&place| players[place].id != present)?;
        Some(Self {
            present: players.remove(place),
            others: players,
        })
    }

    pub fn present(&self) -> &Player {
        &self.present
    }

    /// The players in the order in which they were added.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.everyone().filter(|player| player.deleted.is_none())
    }

    pub fn is_shared(&self) -> bool {
        self.players().nth(1).is_some()
    }

    pub fn is_full(&self) -> bool {
        self.players().count() >= Self::MOST_PLAYERS
    }

    /// The player who was deleted last, while they can be brought back.
    pub fn last_deleted(&self) -> Option<&Player> {
        let deleted = self.others.iter().filter(|it| it.deleted.is_some());
        deleted.max_by_key(|player| player.deleted)
    }

    /// Differs whenever the present profile has given way to another, the same player's or not.
    pub fn profile_id(&self) -> u64 {
        self.present.now.slot
    }

    /// Forgets what can no longer be undone.
    pub fn expire(&mut self, now: Time) {
        self.present.expire();
        let is_kept = |deleted| now - deleted < Self::DELETED_KEPT;
        (self.others).retain(|player| player.deleted.is_none_or(is_kept));
    }

    /// The players and the deleted, in the order of their IDs.
    pub(super) fn everyone(&self) -> impl Iterator<Item = &Player> {
        let before = (self.others).partition_point(|other| other.id < self.present.id);
        let (before, after) = self.others.split_at(before);
        before.iter().chain([&self.present]).chain(after)
    }

    /// Every profile that is kept, whether in use or for an undo.
    pub(super) fn versions(&self) -> impl Iterator<Item = &Version> {
        self.everyone().flat_map(Player::versions)
    }
}

impl Default for Roster {
    fn default() -> Self {
        Profile::default().into()
    }
}

/// Someone alone. Their slot is always the same, so two new windows agree that they are one player.
impl From<Profile> for Roster {
    fn from(profile: Profile) -> Self {
        Self {
            present: Player::new(Version::new(1, profile)),
            others: Vec::new(),
        }
    }
}

impl Deref for Roster {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        self.present.profile()
    }
}

impl DerefMut for Roster {
    fn deref_mut(&mut self) -> &mut Profile {
        &mut self.present.now.profile
    }
}
