//! The one line about the daily goal that is shown outside Progress.

use super::Facts;
use crate::profile::Attendance;
use crate::view::Block;
use crate::words::number;

/// Nothing, unless the player has set a goal.
pub fn line<A>(facts: &Facts) -> Option<Block<A>> {
    let goal = facts.profile.goal()?;
    let today = Attendance::of(facts.profile, facts.now).answers_on(facts.today());
    Some(Block::quiet(match today >= goal {
        true => "Today’s goal reached".to_owned(),
        false => format!(
            "Today’s goal: {} of {}",
            number(today.into()),
            number(goal.into())
        ),
    }))
}
