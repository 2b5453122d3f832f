//! Asks a browser to keep the save once there is something to lose, and says once if it will not.

use bevy::prelude::*;

use super::events::{Act, Perform};
use super::facts::Machine;
use super::navigation::Whereabouts;
use super::notices::{describe_notices, export_button};
use super::player::Player;
use super::schedule::FrameStep;
use super::view::{Action, AnyAction, Control, Notice, Shown};
use crate::route::Place;
use crate::screens::common::{Effect, SaveRisk};

#[derive(Default)]
enum Warning {
    #[default]
    Unasked,
    Asked,
    /// It leaves with the screen that has this ID, so it needs no dismissing.
    On(String),
    Given,
}

pub fn plugin(app: &mut App) {
    let warn = describe_warning.after(describe_notices);
    app.add_systems(Update, warn.in_set(FrameStep::Describe))
        .add_observer(install);
}

fn describe_warning(
    player: Res<Player>,
    machine: Res<Machine>,
    trail: Res<Whereabouts>,
    mut shown: ResMut<Shown>,
    mut warning: Local<Warning>,
    mut effects: MessageWriter<Perform>,
) {
    // Firefox's question and the notice would each interrupt a run or a game.
    let is_at_rest =
        matches!(trail.here().place, Place::Home | Place::Progress(_)) && shown.dialog.is_none();
    let risk = machine.save_at_risk;
    match &*warning {
        Warning::Unasked if is_at_rest && player.has_something_to_lose() => {
            effects.write(Perform(Effect::AskToKeepSave));
            *warning = Warning::Asked;
        }
        Warning::Asked if is_at_rest && risk.is_some_and(|risk| !risk.was_told) => {
            effects.write(Perform(Effect::RememberWarning));
            *warning = Warning::On(shown.id.clone());
        }
        Warning::On(screen) if *screen != shown.id => *warning = Warning::Given,
        _ => {}
    }
    if let (Warning::On(_), Some(risk)) = (&*warning, risk) {
        shown.notices.push(notice(risk));
    }
}

fn notice(risk: SaveRisk) -> Notice {
    let (remedy, control) = if risk.can_install {
        let install = Control::new("keep", "Install", AnyAction::Install);
        ("Install the game", install.spoken("Install Nimsum"))
    } else {
        ("Export a copy", export_button("keep"))
    };
    let text = format!("This browser may clear your progress. {remedy} to keep it safe.");
    Notice { text, control }
}

fn install(act: On<Act>, mut effects: MessageWriter<Perform>) {
    if matches!(act.0, Action::Own(AnyAction::Install)) {
        effects.write(Perform(Effect::Install));
    }
}
