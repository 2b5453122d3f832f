//! Results by opponent, and levels in the variants.

use super::{ProgressAction, describe_empty};
use crate::profile::{GameTally, Profile, Score};
use crate::route::{Navigation, Tab};
use crate::rules::{RulesSpec, variants};
use crate::view::{Block, Control, Screen};
use crate::words::{count, number};

pub fn describe(screen: &mut Screen<ProgressAction>, profile: &Profile) {
    let (results, levels) = (results(profile), levels(profile));
    if results.is_empty() && levels.is_empty() {
        let text = "Your results against each opponent will appear here, with your level in each \
                    variant that you drill.";
        let play = Control::link("play", "Play a game", Navigation::Switch(Tab::Play));
        return describe_empty(screen, "No games yet", text, play);
    }
    screen.status = format!("{} finished.", count(profile.games_played(), "game"));
    let groups = [results, levels]
        .into_iter()
        .filter(|group| !group.is_empty());
    screen.body.push(Block::Columns(groups.collect()));
}

/// The results under each ruleset, in the catalogue's order, which starts with plain Nim.
fn results(profile: &Profile) -> Vec<Block<ProgressAction>> {
    let mut blocks = Vec::new();
    for variant in variants() {
        if let Some(opponents) = profile.games().get(variant.id) {
            let rows = opponents.iter().map(result_row).collect();
            blocks.push(Block::section(variant.name));
            blocks.push(table(["Against", "Unaided", "With help"], rows));
        }
    }
    if !blocks.is_empty() {
        blocks.push(Block::quiet(
            "“With help” counts games with a hint, an undo, the nim-sum or the marks.",
        ));
    }
    blocks
}

fn result_row((opponent, tally): (&String, &GameTally)) -> Vec<String> {
    let cell = |Score { played, won }| match won {
        _ if played == 0 => "–".to_owned(),
        Some(won) => format!("Won {won} of {played}"),
        None => format!("{played} played"),
    };
    vec![opponent.clone(), cell(tally.unaided), cell(tally.helped)]
}

fn levels(profile: &Profile) -> Vec<Block<ProgressAction>> {
    let mut rows = Vec::new();
    for (key, standing) in &profile.standings {
        let rules = RulesSpec::from_key(key);
        let variant = variants().find(|variant| variant.id == rules.id);
        if let Some(variant) = variant.filter(|_| !rules.is_home()) {
            let name = (rules.set.iter())
                .fold(variant.name.to_owned(), |name, (setting, value)| {
                    format!("{name}, {setting} {value}")
                });
            rows.push(vec![
                name,
                number(standing.level()),
                number(standing.best()),
            ]);
        }
    }
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        Block::section("Variant levels"),
        table(["Variant", "Level", "Best"], rows),
    ]
}

fn table(header: [&str; 3], rows: Vec<Vec<String>>) -> Block<ProgressAction> {
    Block::Table {
        header: header.map(String::from).into(),
        rows,
    }
}
