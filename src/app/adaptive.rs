//! The adaptive level: answers come in, and a judgement goes out. Nothing else moves a level.
//!
//! It hears only which ladder an answer was on and whether it was right, whatever the question. It
//! judges only when a run is ready to show the result, so a level never moves unseen.

use bevy::prelude::*;

use super::events::{Answered, ChangeLevel, Judged};
use super::player::Player;
use crate::model::drill::{Purpose, Standing, top_level};
use crate::screens::common::LevelChange;

pub fn plugin(app: &mut App) {
    app.add_observer(count_answer).add_observer(change_level);
}

fn count_answer(answered: On<Answered>, mut player: ResMut<Player>) {
    let answer = &answered.0;
    if answer.purpose != Purpose::Ladder {
        return;
    }
    let (ladder, settings) = (&answer.question.rules, player.settings.clone());
    let standing = player.standing_mut(ladder);
    standing.keep_below(top_level(ladder, &settings));
    standing.record(answer.right, &settings);
}

fn change_level(change: On<ChangeLevel>, mut player: ResMut<Player>, mut commands: Commands) {
    let settings = player.settings.clone();
    match &change.0 {
        LevelChange::Judge(ladder) => {
            let top = top_level(ladder, &settings);
            if let Some(judgement) = player.standing_mut(ladder).judge(&settings, top) {
                commands.trigger(Judged(judgement));
            }
        }
        LevelChange::Jump(ladder, level) => {
            let top = top_level(ladder, &settings);
            player.standing_mut(ladder).jump(*level, top);
        }
        LevelChange::ForgetAnswers => (player.standings.values_mut())
            .filter(|standing| !standing.is_due(&settings))
            .for_each(Standing::empty_window),
    }
}
