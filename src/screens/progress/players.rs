//! The Players section: who plays on this device, and all of them side by side.

use super::proposal::{self, Step};
use super::{ProgressAction, percent};
use crate::profile::roster::{MOST_NAME_CHARS, PlayerId, Roster, RosterChange, Summary};
use crate::profile::{export, spreadsheet};
use crate::route::Overlay;
use crate::screens::common::{Facts, Outbox};
use crate::view::{Block, Control, Screen, TextRequest};
use crate::words::{count, number};

pub fn export_table(facts: &Facts, out: &mut Outbox) {
    let name = export::file_name("nimsum-players", None, facts.today(), "csv");
    out.save_table(name, spreadsheet::players(facts.roster));
}

pub fn no_room() -> String {
    let most = Roster::MOST_PLAYERS;
    format!("A device holds up to {most} players. Delete one to make room.")
}

pub fn describe(screen: &mut Screen<ProgressAction>, facts: &Facts) {
    let roster = facts.roster;
    let name = roster.present().name();
    screen.status = if roster.is_shared() {
        let players = count(roster.players().count() as u64, "player");
        format!("{players}. {name} is playing.")
    } else {
        "You are the only player on this device.".into()
    };
    if let Some(deleted) = roster.last_deleted() {
        let news = format!("{} was deleted.", deleted.name());
        screen.status = format!("{news} {}", screen.status);
        screen.body.push(deleted_panel(news, roster));
    }
    let panels = [everyone_panel(roster), present_panel(facts)];
    (screen.body).push(Block::Columns(panels.map(|it| vec![it]).into()));
    if roster.is_shared() {
        screen.body.push(side_by_side(roster));
    }
}

fn everyone_panel(roster: &Roster) -> Block<ProgressAction> {
    let request = ask_name("New player’s name", "", roster, None, RosterChange::Add);
    let add = Control::ask_text("add-player", "Add a player", request).enabled(!roster.is_full());
    let (title, buttons) = if roster.is_shared() {
        let switch = Control::link("switch-player", "Switch player", Overlay::Players);
        let players = count(roster.players().count() as u64, "player");
        (players, vec![switch.primary(), add])
    } else {
        ("Sharing this device?".into(), vec![add.primary()])
    };
    let text = if roster.is_full() {
        no_room()
    } else {
        "Each player has their own levels, history and settings.".into()
    };
    Block::Panel(vec![
        Block::section(title),
        Block::quiet(text),
        Block::Buttons(buttons),
    ])
}

fn present_panel(facts: &Facts) -> Block<ProgressAction> {
    let (roster, present) = (facts.roster, facts.roster.present());
    let given = facts.profile.name().unwrap_or_default();
    let request = ask_name(
        "Name",
        given,
        roster,
        Some(present.id()),
        RosterChange::Rename,
    );
    let propose = |id, label, step| Control::new(id, label, ProgressAction::Propose(step));
    let mut buttons = vec![
        Control::ask_text("rename", "Rename", request),
        propose("afresh", "Start afresh", Step::StartAfresh),
    ];
    buttons.extend((roster.is_shared()).then(|| propose("delete", "Delete", Step::Delete)));
    buttons.extend(proposal::undo_button(facts));
    let answers = count(facts.profile.history().first_tries().1.into(), "answer");
    Block::Panel(vec![
        Block::section(present.name()),
        Block::quiet(format!(
            "Playing now. Level {}, {answers}.",
            number(present.level())
        )),
        Block::Buttons(buttons),
    ])
}

fn deleted_panel(news: String, roster: &Roster) -> Block<ProgressAction> {
    let undo = ProgressAction::Roster(RosterChange::UndoDelete);
    let erase = ProgressAction::Propose(Step::Erase);
    Block::Panel(vec![
        Block::text(news),
        Block::Buttons(vec![
            Control::new("undo-delete", "Undo delete", undo).enabled(!roster.is_full()),
            Control::new("erase", "Erase for good", erase).quiet(),
        ]),
    ])
}

fn ask_name(
    label: &str,
    value: &str,
    roster: &Roster,
    owner: Option<PlayerId>,
    change: fn(String) -> RosterChange,
) -> TextRequest<ProgressAction> {
    let roster = roster.clone();
    let set = move |name| ProgressAction::Roster(change(name));
    TextRequest::new(label, value, MOST_NAME_CHARS, set)
        .veto(move |name| roster.fault_in_name(name, owner))
}

fn side_by_side(roster: &Roster) -> Block<ProgressAction> {
    let row = |player: Summary| {
        let accuracy = (player.right.1 > 0).then(|| percent(player.right.share()));
        vec![
            player.name,
            number(player.level),
            number(player.right.1.into()),
            accuracy.unwrap_or("–".into()),
            player.weakest_point.unwrap_or("–".into()),
        ]
    };
    let header = ["Player", "Level", "Answers", "Right", "Weakest point"];
    let export = Control::new(
        "export-players",
        "Export CSV",
        ProgressAction::ExportPlayers,
    );
    Block::Panel(vec![
        Block::section("Side by side"),
        Block::Table {
            header: header.map(String::from).into(),
            rows: roster.players().map(|it| row(it.summary())).collect(),
        },
        Block::Buttons(vec![export]),
    ])
}
