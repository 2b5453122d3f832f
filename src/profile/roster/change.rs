//! The changes that a screen may ask for in the roster. One that cannot be made does nothing.

use super::names::tidy;
use super::{Player, PlayerId, Replacement, Roster, Version};
use crate::profile::{Profile, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ImportWay {
    #[default]
    AddToMine,
    AsNewPlayer,
    Replace,
}

#[derive(Clone, Debug)]
pub enum RosterChange {
    /// Adds a player of this name, who becomes the present one.
    Add(String),
    Switch(PlayerId),
    Rename(String),
    /// Deletes the present player, unless they are the only one.
    Delete,
    /// Brings back the player who was deleted last.
    UndoDelete,
    /// Forgets the player who was deleted last, without the usual wait.
    Erase,
    /// Leaves the present player only their name and their preferences.
    StartAfresh,
    Import(Profile, ImportWay),
    /// Takes back the present player's last import or fresh start.
    Undo,
}

impl Roster {
    pub fn change(&mut self, change: RosterChange, now: Time) {
        let deleted = self.last_deleted().map(Player::id);
        match change {
            RosterChange::Add(name) => {
                let profile = Profile::default();
                self.add(Profile { name, ..profile }, now);
            }
            RosterChange::Switch(id) => self.switch(id),
            RosterChange::Rename(name) => self.rename(&name),
            RosterChange::Delete => self.delete(now),
            RosterChange::UndoDelete => deleted.into_iter().for_each(|id| self.bring_back(id)),
            RosterChange::Erase => self.others.retain(|player| Some(player.id) != deleted),
            RosterChange::StartAfresh => {
                let fresh = Profile {
                    preferences: self.preferences,
                    ..Profile::default()
                };
                self.replace(Replacement::FreshStart, fresh, now);
            }
            RosterChange::Import(file, way) => self.import(file, way, now),
            RosterChange::Undo => {
                let name = self.name.clone();
                self.present.undo();
                self.name = name;
            }
        }
    }

    /// What "Add to mine" would make of the present profile.
    pub fn joined_with(&self, file: &Profile, now: Time) -> Profile {
        let mut joined = self.present.profile().clone();
        joined.join(file.clone(), now);
        joined
    }

    fn import(&mut self, file: Profile, way: ImportWay, now: Time) {
        let name = file.name.clone();
        match way {
            ImportWay::AsNewPlayer => return self.add(file, now),
            ImportWay::AddToMine => {
                self.replace(Replacement::Import, self.joined_with(&file, now), now);
            }
            ImportWay::Replace => self.replace(Replacement::Import, file, now),
        }
        if self.name.is_empty() {
            self.rename(&name);
        }
    }

    fn add(&mut self, mut profile: Profile, now: Time) {
        if self.is_full() {
            return;
        }
        profile.name = self.free_name(&profile.name);
        let player = Player::new(self.in_new_slot(profile, now));
        let id = player.id;
        self.others.push(player);
        self.switch(id);
    }

    fn switch(&mut self, id: PlayerId) {
        let is_wanted = |player: &&mut Player| player.id == id && player.deleted.is_none();
        if let Some(player) = self.others.iter_mut().find(is_wanted) {
            std::mem::swap(player, &mut self.present);
            self.others.sort_by_key(Player::id);
        }
    }

    fn rename(&mut self, name: &str) {
        if self.fault_in_name(name, Some(self.present.id)).is_none() {
            self.name = tidy(name);
        }
    }

    fn delete(&mut self, now: Time) {
        let mut ids = self.players().map(Player::id);
        let next = ids.find(|&id| id != self.present.id);
        drop(ids);
        if let Some(next) = next {
            self.present.deleted = Some(now);
            self.switch(next);
        }
    }

    fn bring_back(&mut self, id: PlayerId) {
        let place = self.others.iter().position(|player| player.id == id);
        if let Some(place) = place.filter(|_| !self.is_full()) {
            // Someone may have taken the name meanwhile.
            let name = self.free_name(self.others[place].name());
            let player = &mut self.others[place];
            if name != player.name() {
                player.now.profile.name = name;
            }
            player.deleted = None;
            self.switch(id);
        }
    }

    fn replace(&mut self, replacement: Replacement, mut profile: Profile, now: Time) {
        profile.name.clone_from(&self.name);
        let version = self.in_new_slot(profile, now);
        self.present.replace(replacement, version);
    }

    /// Slots go by the time, so that two windows do not choose the same one.
    fn in_new_slot(&self, profile: Profile, now: Time) -> Version {
        let slots = self.versions().map(|version| version.slot);
        let next = slots.max().unwrap_or(0).saturating_add(1);
        Version::new(next.max(now.timestamp_millis().unsigned_abs()), profile)
    }
}
