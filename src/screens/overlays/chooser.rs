//! "Who is playing?", on a device that several players share.

use crate::profile::roster::{Player, PlayerId, RosterChange};
use crate::route::{Navigation, Place, ProgressSection};
use crate::screens::common::{Facts, Outbox};
use crate::view::{Action, Block, Control, Dialog};
use crate::words::number;

pub fn dialog(facts: &Facts) -> Dialog<PlayerId> {
    let present = facts.roster.present();
    let card = |player: &Player| {
        let id = format!("player-{}", player.id().0);
        Control::new(id, player.name(), player.id())
            .detail(format!("Level {}", number(player.level())))
            .selected(player.id() == present.id())
    };
    let mut dialog = Dialog::new(
        "chooser",
        "Who is playing?",
        Action::Navigate(Navigation::Back),
    );
    dialog.status = format!("Who is playing? It was {} last.", present.name());
    dialog.body = vec![Block::Cards(facts.roster.players().map(card).collect())];
    let players = Place::Progress(ProgressSection::Players);
    dialog.footer = vec![Control::link("players", "Add or change players", players).quiet()];
    dialog
}

pub fn choose(player: PlayerId, out: &mut Outbox) {
    out.change_roster(RosterChange::Switch(player));
    out.go(Navigation::Back);
}
