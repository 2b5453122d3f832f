//! The runs besides the drill, kept off the home screen.

use super::TrainAction;
use super::home::daily_link;
use crate::model::drill::{Challenge, Placement};
use crate::route::{Navigation, Place, Programme};
use crate::screens::common::Facts;
use crate::view::{Block, Control, Screen, Style};
use crate::words::number;

pub(super) fn screen(facts: &Facts) -> Screen<TrainAction> {
    let daily = daily_link(facts).style(Style::Secondary);
    let most = Placement::MOST_QUESTIONS;
    let cards = vec![
        daily.detail("The same ten for everyone, from easy to hard."),
        card(Challenge::Sprint, facts),
        card(Challenge::Streak, facts),
        placement_link().detail(format!("Skip ahead, in at most {most} questions.")),
    ];

    let mut screen = Screen::new("challenges", "Challenges");
    let close = Control::link("challenges-close", "Close", Navigation::Back);
    screen.set_activity("Challenges", vec![close.exit()]);
    screen.status = "Choose a challenge.".into();
    screen.first_focus = cards.first().map(|card| card.id.clone());
    screen.heading = vec![
        Block::title("Choose a challenge"),
        Block::quiet("The daily ten, Sprint and Streak never move your level."),
    ];
    screen.body = vec![Block::Cards(cards)];
    screen
}

fn card(challenge: Challenge, facts: &Facts) -> Control<TrainAction> {
    let name = challenge.name();
    let label = match facts.profile.records.best_score(challenge) {
        Some(best) => format!("{name}: best {}", number(best.into())),
        None => name.to_owned(),
    };
    let place = Place::Run(Programme::Challenge(challenge));
    Control::link(name.to_lowercase(), label, place).detail(match challenge {
        Challenge::Sprint => "Three minutes of rising questions. A miss costs time.",
        Challenge::Streak => "Rising questions with no clock, until your first miss.",
    })
}

pub(super) fn placement_link() -> Control<TrainAction> {
    let place = Place::Run(Programme::Placement);
    Control::link("find-level", "Find my level", place)
}
