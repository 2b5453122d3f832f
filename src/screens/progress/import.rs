//! The choice of what to do with a file, and what each way would leave.

use super::ProgressAction;
use crate::profile::Profile;
use crate::profile::roster::{ImportWay, Roster};
use crate::rules::RulesSpec;
use crate::screens::common::Facts;
use crate::view::{Block, Choices};
use crate::words::number;

const WAYS: [(&str, ImportWay); 3] = [
    ("Add to mine", ImportWay::AddToMine),
    ("As a new player", ImportWay::AsNewPlayer),
    ("Replace", ImportWay::Replace),
];

pub struct Import {
    pub file: Profile,
    pub way: ImportWay,
    /// What adding it to the player's own would give.
    joined: Profile,
}

impl Import {
    pub fn new(file: Profile, facts: &Facts) -> Self {
        Self {
            joined: facts.roster.joined_with(&file, facts.now),
            way: ImportWay::default(),
            file,
        }
    }

    pub fn is_possible(&self, roster: &Roster) -> bool {
        self.way != ImportWay::AsNewPlayer || !roster.is_full()
    }

    pub fn title(&self) -> String {
        match self.file.name() {
            Some(name) => format!("Import {name}’s file?"),
            None => "Import this file?".into(),
        }
    }

    pub fn text(&self, roster: &Roster) -> String {
        let whose = if roster.is_shared() {
            format!("{}’s", roster.present().name())
        } else {
            "your".into()
        };
        match self.way {
            ImportWay::AddToMine => {
                let doubt = if roster.may_overlap_unseen(&self.file) {
                    " Some older play is kept only as totals, and there the larger figure stands."
                } else {
                    ""
                };
                format!(
                    "It joins {whose} progress, and nothing counts twice.{doubt} You can undo it."
                )
            }
            ImportWay::AsNewPlayer if roster.is_full() => super::players::no_room(),
            ImportWay::AsNewPlayer => format!(
                "It becomes a new player, {}. Nothing of {whose} progress changes.",
                roster.free_name(self.file.name().unwrap_or_default())
            ),
            ImportWay::Replace => {
                format!("It replaces all {whose} progress and settings here. You can undo it.")
            }
        }
    }

    pub fn ways(&self) -> Block<ProgressAction> {
        let ways = Choices::one("way", "How", WAYS, self.way, ProgressAction::ImportAs);
        Block::Choices(ways)
    }

    pub fn table(&self, mine: &Profile) -> Block<ProgressAction> {
        let after = match self.way {
            ImportWay::AddToMine => &self.joined,
            ImportWay::AsNewPlayer => mine,
            ImportWay::Replace => &self.file,
        };
        comparison(&[("Now", mine), ("File", &self.file), ("After", after)])
    }
}

/// Profiles side by side, each under its heading.
pub fn comparison(columns: &[(&str, &Profile)]) -> Block<ProgressAction> {
    let row = |label: &str, cell: fn(&Profile) -> u64| {
        let cells = columns.iter().map(|(_, profile)| number(cell(profile)));
        [label.to_owned()].into_iter().chain(cells).collect()
    };
    let headings = columns.iter().map(|(heading, _)| *heading);
    Block::Table {
        header: [""].into_iter().chain(headings).map(String::from).collect(),
        rows: vec![
            row("Level", |it| it.standing(&RulesSpec::nim()).level()),
            row("Answers", |it| it.history().first_tries().1.into()),
            row("Games", Profile::games_played),
            row("Days", |it| it.history().days().len() as u64),
        ],
    }
}
