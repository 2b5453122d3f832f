//! Feeds actions to the session, and keeps its current screen for everything else to read.

use bevy::prelude::*;

use super::Step;
use crate::session::{Action, Effect, Session};
use crate::view::Screen;

/// Marked as changed only when its screen may have changed.
#[derive(Resource, Deref, DerefMut)]
pub struct Game(pub Session);

#[derive(Resource, Deref)]
pub struct Shown(Screen);

impl FromWorld for Shown {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Game>().screen())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Effect>()
        .init_resource::<Shown>();
    app.add_systems(
        Update,
        (
            apply_actions.in_set(Step::Apply),
            describe_screen
                .in_set(Step::Describe)
                .run_if(resource_changed::<Game>),
        ),
    );
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    mut game: ResMut<Game>,
    mut effects: MessageWriter<Effect>,
) {
    for action in actions.read() {
        let unseen = matches!(action, Action::Tick(_)) && game.next_wake().is_none();
        let game = if unseen {
            game.bypass_change_detection()
        } else {
            &mut *game
        };
        game.update(action.clone());
        effects.write_batch(game.cx.take_effects());
    }
}

pub(super) fn describe_screen(game: Res<Game>, mut shown: ResMut<Shown>) {
    shown.0 = game.screen();
}
