//! Asks who is playing on a shared device, and takes the tabs over to whoever that is.

use bevy::prelude::*;

use super::events::{Act, Navigate, dispatch};
use super::facts::FactSources;
use super::navigation::Whereabouts;
use super::overlays::{DescribeOverlay, cover};
use super::player::Player;
use super::schedule::FrameStep;
use super::states::OverlayState;
use super::tabs::AllTabs;
use super::view::{Action, AnyAction, Shown, Wrap};
use crate::route::Overlay;
use crate::screens::common::Outbox;
use crate::screens::overlays::chooser;

/// The profile that the tabs were made for.
#[derive(Resource, Default, Deref, DerefMut)]
struct Followed(Option<u64>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Followed>().add_observer(choose);
    // After the link that the game was opened by, which would close the overlay.
    let ask = ask_at_launch
        .after(FrameStep::Receive)
        .before(FrameStep::Wait);
    app.add_systems(PreUpdate, ask.run_if(run_once));
    let describe = describe.run_if(in_state(OverlayState::Players));
    // Twice, since a save can bring in another window's change of player.
    let follow = (
        follow_player.before(FrameStep::Proceed),
        follow_player
            .after(FrameStep::Save)
            .before(FrameStep::Describe),
    );
    app.add_systems(Update, (follow, describe.in_set(DescribeOverlay)));
}

fn ask_at_launch(player: Res<Player>, trail: Res<Whereabouts>, mut commands: Commands) {
    if player.is_shared() && trail.here().overlay.is_none() {
        commands.trigger(Navigate::InGame(Overlay::Players.into()));
    }
}

fn choose(act: On<Act>, mut commands: Commands) {
    if let Action::Own(AnyAction::Choose(player)) = act.0 {
        let mut out = Outbox::default();
        chooser::choose(player, &mut out);
        dispatch(out, &mut commands);
    }
}

fn describe(facts: FactSources, mut shown: ResMut<Shown>) {
    let dialog = chooser::dialog(&facts.get());
    cover(&mut shown, dialog.wrap(AnyAction::Choose));
}

/// A run or a game belongs to one profile. Another, even by another window's doing, starts anew.
fn follow_player(
    (player, trail): (Res<Player>, Res<Whereabouts>),
    mut tabs: ResMut<AllTabs>,
    mut followed: ResMut<Followed>,
    mut commands: Commands,
) {
    let profile = player.profile_id();
    if followed.replace(profile).is_some_and(|it| it != profile) {
        tabs.forget_player();
        commands.trigger(Navigate::InGame(trail.here().place.clone().into()));
    }
}
