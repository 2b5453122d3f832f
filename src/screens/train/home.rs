//! The home screen.

use super::TrainAction;
use super::header::{level_name, window_marks};
use super::warm_up::WarmUp;
use crate::model::drill::{Standing, daily, describe_level};
use crate::route::{Overlay, Place, Programme};
use crate::rules::{Rules, RulesSpec};
use crate::screens::common::{Facts, goal};
use crate::view::{Block, Control, Icon, Key, Layout, Screen};
use crate::words::{Prose, count, number};

pub(super) fn screen(toy: &WarmUp, facts: &Facts) -> Screen<TrainAction> {
    let nim = RulesSpec::nim();
    let standing = facts.profile.standing(&nim);
    let level = level_line(&nim, facts);

    let mut screen = Screen::new("home", "Train");
    screen.layout = Layout::Hero;
    screen.status = format!("{}. Press Start to begin.", level.plain());
    toy.show(&mut screen, TrainAction::WarmUp);
    screen.heading = vec![
        Block::hero("Find the winning move."),
        Block::quiet("One heap a turn, as many as you like.\nTake the last counter to win."),
    ];
    if facts.roster.is_shared() {
        screen.heading.insert(0, who_is_playing(facts));
    }
    screen.body = vec![
        Block::text(level),
        Block::Marks(window_marks(&nim, facts.profile)),
    ];
    screen.body.extend(best_level(&standing));
    screen.body.extend(goal::line(facts));
    if facts.profile.course.is_on_offer() && standing.level() == 1 {
        let refusal = Control::new("course-dismiss", "No thanks", TrainAction::DismissCourse);
        screen.body.push(Block::Buttons(vec![
            course_link(),
            refusal.icon(Icon::Close),
        ]));
    }
    // A first visit has choices enough, so there the daily ten waits among the challenges.
    let has_begun = facts.profile.history().count() > 0;
    let links = (review_link(facts).into_iter())
        .chain(yesterday_link(facts))
        .chain(has_begun.then(|| daily_link(facts)))
        .chain([Control::link("challenges", "Challenges", Place::Challenges).quiet()])
        .chain(practice_link(facts));
    screen.body.push(Block::Buttons(links.collect()));
    screen.footer = vec![
        Control::link("start", "Start", Place::drill(&Rules::nim()))
            .primary()
            .key(Key::Space),
        Control::link("settings", "Settings", Overlay::Settings),
    ];
    screen
}

/// `Level 5: 4 heaps of up to 7`, with the level in bold.
pub(super) fn level_line(rules: &RulesSpec, facts: &Facts) -> Prose {
    let level = facts.profile.standing(rules).level();
    let description = describe_level(rules, level, &facts.profile.settings);
    Prose::led(level_name(rules, facts.profile), format!(": {description}"))
}

pub(super) fn best_level(standing: &Standing) -> Option<Block<TrainAction>> {
    let best = standing.best();
    (best > 1).then(|| Block::quiet(format!("Best level earned: {}", number(best))))
}

pub(super) fn practice_link(facts: &Facts) -> Option<Control<TrainAction>> {
    let link = Control::link(
        "practise",
        "Practise my mistakes",
        Place::Run(Programme::Practice),
    );
    (facts.profile.practice_due(facts.now) > 0).then(|| link.quiet())
}

fn who_is_playing(facts: &Facts) -> Block<TrainAction> {
    let name = facts.roster.present().name();
    let link = Control::link("who", format!("Playing: {name}"), Overlay::Players).quiet();
    Block::Buttons(vec![
        link.spoken(format!("{name} is playing. Switch player")),
    ])
}

fn review_link(facts: &Facts) -> Option<Control<TrainAction>> {
    let held = facts.profile.unreviewed.len() as u64;
    let label = format!("Review {}", count(held, "answer"));
    (held > 0).then(|| Control::link("review", label, Place::Run(Programme::Review)).quiet())
}

/// Offered until today's ten is begun.
fn yesterday_link(facts: &Facts) -> Option<Control<TrainAction>> {
    let (profile, yesterday) = (facts.profile, facts.today().pred_opt()?);
    let place = Place::Run(Programme::Daily(Some(yesterday)));
    (profile.daily(yesterday).is_under_way() && profile.daily(facts.today()).results.is_empty())
        .then(|| Control::link("yesterday", "Finish yesterday’s ten", place).quiet())
}

pub(super) fn daily_link(facts: &Facts) -> Control<TrainAction> {
    let ten = facts.profile.daily(facts.today());
    let label = match ten.results.len() {
        0 => "Daily ten".to_owned(),
        _ if ten.is_finished() => format!("Daily ten: {} right", ten.right()),
        answered => format!("Daily ten: {} to go", daily::LENGTH - answered),
    };
    Control::link("daily", label, Place::Run(Programme::Daily(None))).quiet()
}

pub(super) fn course_link() -> Control<TrainAction> {
    Control::link("course", "New to Nim? Take the course", Place::Course(None))
}
