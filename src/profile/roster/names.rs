//! Players' names: which will do, and one that is free for a player who comes without.

use super::{PlayerId, Roster};
use crate::words::{can_show, composed};

pub const MOST_NAME_CHARS: usize = 30;

/// A name as it is kept: what the font can show of it, with single spaces, within the limit.
pub fn tidy(name: &str) -> String {
    shortened(name, MOST_NAME_CHARS)
}

fn shortened(name: &str, most_chars: usize) -> String {
    let shown: String = (composed(name).chars())
        .filter(|&letter| letter.is_whitespace() || can_show(letter))
        .collect();
    let spaced = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut: String = spaced.chars().take(most_chars).collect();
    cut.trim_end().to_owned()
}

impl Roster {
    /// Why this will not do as the name of a new player, or as a new name for `owner`.
    pub fn fault_in_name(&self, name: &str, owner: Option<PlayerId>) -> Option<String> {
        let name = tidy(name).to_lowercase();
        if name.is_empty() {
            return Some("A player needs a name.".into());
        }
        let mut others = self.players().filter(|player| Some(player.id) != owner);
        let namesake = others.find(|player| player.name().to_lowercase() == name)?;
        Some(format!("{} already plays here.", namesake.name()))
    }

    /// The name that a new player would get who came with this one: `Ada`, `Ada 2` or `Player 3`.
    pub fn free_name(&self, wanted: &str) -> String {
        let stem = match shortened(wanted, MOST_NAME_CHARS - " 40".len()) {
            stem if stem.is_empty() => "Player".into(),
            stem => stem,
        };
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut names = [tidy(wanted)].into_iter().chain(numbered);
        let free = names.find(|name| self.fault_in_name(name, None).is_none());
        free.unwrap_or_default()
    }
}
