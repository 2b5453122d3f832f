//! How the roster is divided among keys: a slot of keys for each profile, and one that names them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::reader::Reader;
use super::{slot, version_1};
use crate::profile::Roster;
use crate::profile::export::json;
use crate::profile::roster::{Player, PlayerId, Slot, Version};

/// The key that every version reads first. It is written last, so a new slot counts whole or not at all.
pub const ROOT: &str = "log";

/// Version 1 kept something else under this key, which reads as no players.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Root {
    players: Vec<Player>,
    present: Option<PlayerId>,
}

fn root(roster: &Roster) -> String {
    json(&Root {
        players: roster.everyone().cloned().collect(),
        present: Some(roster.present().id()),
    })
}

/// Keys with their JSON, in the order in which to write them.
#[derive(Default)]
pub struct Writes(pub Vec<(String, String)>);

impl Writes {
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}

/// The writes that turn a store holding `old` into one holding `new`. With no `old`, every key.
pub fn changes(old: Option<&Roster>, new: &Roster, has_root: bool) -> Writes {
    let mut writes = Writes::default();
    for Version { slot, profile } in new.versions() {
        let stored = old.and_then(|old| old.versions().find(|it| it.slot == *slot));
        let stored = stored.map(|version| &version.profile);
        if stored != Some(profile) {
            slot::write(*slot, stored.map(|it| &**it), profile, &mut writes);
        }
    }
    // An older release must find a root in any store that has been written to, and stand back.
    let (root, needs_root) = (root(new), !has_root && !writes.0.is_empty());
    if needs_root || old.map(self::root).as_ref() != Some(&root) {
        writes.0.push((ROOT.to_owned(), root));
    }
    writes
}

/// Whether a key is the save's own, and no longer any part of this roster.
pub fn is_left_over(key: &str, roster: &Roster) -> bool {
    match slot::of_key(key) {
        Some(slot) => roster.versions().all(|version| version.slot != slot),
        None => key != ROOT && version_1::had_key(key),
    }
}

/// What the store holds, and whether it must all be written again in the present format.
pub fn read(reader: &mut Reader) -> (Roster, bool) {
    let Root {
        mut players,
        present,
    } = reader.get(ROOT).unwrap_or_default();
    if players.is_empty() {
        if let Some(roster) = version_1::read(reader) {
            return (roster, true);
        }
        // With the root lost, each profile that is still there becomes a player.
        let keys = reader.keys();
        let slots: BTreeSet<Slot> = keys.iter().filter_map(|key| slot::of_key(key)).collect();
        players.extend((slots.into_iter()).map(|it| Player::new(Version::new(it, <_>::default()))));
    }
    let is_recovered = present.is_none() && !players.is_empty();
    for player in &mut players {
        let earlier = player.earlier.iter_mut().map(|(_, version)| version);
        for version in earlier.chain([&mut player.now]) {
            version.profile = slot::read(version.slot, reader).into();
        }
    }
    let roster = Roster::of(players, present.unwrap_or(PlayerId(0)));
    (roster.unwrap_or_default(), is_recovered)
}
