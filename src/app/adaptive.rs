//! The adaptive level. It hears only whether an answer was right, whatever the question.

use bevy::prelude::*;

use super::Step;
use super::model::Game;
use crate::session::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, adapt_level.in_set(Step::Adapt));
}

/// Runs in the frame of the answer, so that the answer and the level it led to are saved together.
fn adapt_level(mut effects: MessageReader<Effect>, mut game: ResMut<Game>) {
    for effect in effects.read() {
        if let Effect::Answered { ladder, right } = effect {
            game.cx.count_towards_level(ladder, *right);
        }
    }
}
