//! The home screen.

use super::TrainAction;
use super::header::{level_name, window_marks};
use crate::model::drill::{Standing, daily, describe_level};
use crate::rules::RulesSpec;
use crate::screens::learn::LearnAction;
use crate::session::Context;
use crate::view::{Block, Control, Icon, Key, Layout, Prose, Scene, Screen, Stage};
use crate::words::{count, number};

const HEAPS_ON_SHOW: [u64; 3] = [3, 5, 6];

pub(super) fn screen(deal: u64, cx: &Context) -> Screen {
    let nim = RulesSpec::nim();
    let standing = cx.profile.standing(&nim);
    let level = level_line(&nim, cx);
    let start = TrainAction::Drill(nim.clone());

    let mut screen = Screen::new("home", "Train");
    screen.layout = Layout::Hero;
    screen.status = format!("{}. Press Start to begin.", level.plain());
    screen.stage = Some(Stage::Table(Scene::new(deal, &HEAPS_ON_SHOW)));
    screen.heading = vec![
        Block::hero("Find the winning move."),
        Block::quiet("One heap a turn, as many as you like.\nTake the last counter to win."),
    ];
    screen.body = vec![
        Block::text(level),
        Block::Marks(window_marks(&nim, &cx.profile)),
    ];
    screen.body.extend(best_level(&standing));
    if cx.profile.course.is_on_offer() && standing.level() == 1 {
        let refusal = Control::new("course-dismiss", "No thanks", TrainAction::DismissCourse);
        screen.body.push(Block::Buttons(vec![
            course_link(),
            refusal.icon(Icon::Close),
        ]));
    }
    let links = (review_link(cx).into_iter())
        .chain([daily_link(cx)])
        .chain(practice_link(cx));
    screen.body.push(Block::Buttons(links.collect()));
    screen.footer = vec![
        Control::new("start", "Start", start)
            .primary()
            .key(Key::Space),
        Control::new("settings", "Settings", TrainAction::OpenSettings),
    ];
    screen
}

/// `Level 5: 4 heaps of up to 7`, with the level in bold.
pub(super) fn level_line(rules: &RulesSpec, cx: &Context) -> Prose {
    let level = cx.profile.standing(rules).level();
    let description = describe_level(rules, level, &cx.profile.settings);
    Prose::led(level_name(rules, &cx.profile), format!(": {description}"))
}

pub(super) fn best_level(standing: &Standing) -> Option<Block> {
    let best = standing.best();
    (best > 1).then(|| Block::quiet(format!("Best level earned: {}", number(best))))
}

pub(super) fn practice_link(cx: &Context) -> Option<Control> {
    let link = Control::new("practise", "Practise my mistakes", TrainAction::Practise);
    (cx.profile.practice_due(cx.now) > 0).then(|| link.quiet())
}

fn review_link(cx: &Context) -> Option<Control> {
    let held = cx.profile.unreviewed.len() as u64;
    let label = format!("Review {}", count(held, "answer"));
    (held > 0).then(|| Control::new("review", label, TrainAction::Review).quiet())
}

fn daily_link(cx: &Context) -> Control {
    let ten = cx.profile.daily(cx.today());
    let label = match ten.results.len() {
        0 => "Daily ten".to_owned(),
        _ if ten.is_finished() => format!("Daily ten: {} right", ten.right()),
        answered => format!("Daily ten: {} to go", daily::LENGTH - answered),
    };
    Control::new("daily", label, TrainAction::Daily).quiet()
}

pub(super) fn course_link() -> Control {
    Control::new("course", "New to Nim? Take the course", LearnAction::Course)
}
