//! The adaptive level: an answer comes in, and a judgement may go out. Nothing else moves a level.
//!
//! It hears only which ladder an answer was on and whether it was right, whatever the question.

use bevy::prelude::*;

use super::events::{Answered, ChangeLevel, Judged};
use super::player::Player;
use crate::model::drill::{Purpose, Standing, top_level};
use crate::screens::common::LevelChange;

pub fn plugin(app: &mut App) {
    app.add_observer(judge_answer).add_observer(change_level);
}

fn judge_answer(answered: On<Answered>, mut player: ResMut<Player>, mut commands: Commands) {
    let answer = &answered.0;
    if answer.purpose != Purpose::Ladder {
        return;
    }
    let (ladder, settings) = (&answer.question.rules, player.settings.clone());
    let top = top_level(ladder, &settings);
    let standing = player.standing_mut(ladder);
    standing.keep_below(top);
    if let Some(judgement) = standing.record(answer.right, &settings, top) {
        commands.trigger(Judged(judgement));
    }
}

fn change_level(change: On<ChangeLevel>, mut player: ResMut<Player>) {
    match &change.0 {
        LevelChange::Jump(ladder, level) => {
            let top = top_level(ladder, &player.settings);
            player.standing_mut(ladder).jump(*level, top);
        }
        LevelChange::ForgetAnswers => player
            .standings
            .values_mut()
            .for_each(Standing::empty_window),
    }
}
