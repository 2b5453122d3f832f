//! The Settings dialog, and what each change does.

use std::ops::RangeInclusive;

use super::preferences;
use crate::model::drill::{Feedback, Kind, Settings, TimePressure, describe_level, top_level};
use crate::profile::{Change, Preferences, Profile};
use crate::route::{Navigation, Place, Programme};
use crate::rules::{Rules, RulesSpec};
use crate::screens::common::{Facts, LevelChange, Outbox, Request};
use crate::view::{Action, Block, Choices, Control, Dialog, Stepper, Wrap};
use crate::words::number;

const PERCENT_STEP: u64 = 5;

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Level(u64),
    MostHeaps(u64),
    Options(u64),
    ToggleKind(Kind),
    Freehand(bool),
    Feedback(Feedback),
    MoveOn(bool),
    TimePressure(TimePressure),
    AnswersJudged(u64),
    JudgeEvery(u64),
    MoveUpAt(u64),
    MoveDownBelow(u64),
    Preferences(Preferences),
}

impl Setting {
    /// A jump is on the ladder of the place behind. Every other setting is shared by all ladders.
    pub fn apply(self, behind: &Place, facts: &Facts, out: &mut Outbox) {
        let (rules, before) = (ladder(behind), &facts.profile.settings);
        let mut settings = before.clone();
        match self {
            Self::Level(level) if level == facts.profile.standing(&rules).level() => {}
            Self::Level(level) => out.send(Request::Level(LevelChange::Jump(rules, level))),
            Self::Preferences(preferences) => out.change(Change::Preferences(preferences)),
            Self::MostHeaps(heaps) => settings.most_heaps = heaps,
            Self::Options(options) => settings.options = options,
            Self::ToggleKind(kind) => settings.toggle_kind(kind),
            Self::Freehand(on) => settings.freehand = on,
            Self::Feedback(feedback) => settings.feedback = feedback,
            Self::MoveOn(on) => settings.move_on = on,
            Self::TimePressure(pressure) => settings.time_pressure = pressure,
            Self::AnswersJudged(answers) => settings.answers_judged = answers,
            Self::JudgeEvery(answers) => settings.judge_every = answers,
            Self::MoveUpAt(percent) => settings.move_up_at = percent,
            Self::MoveDownBelow(percent) => settings.move_down_below = percent,
        }
        let settings = settings.in_range();
        if settings.empties_window(before) {
            out.send(Request::Level(LevelChange::ForgetAnswers));
        }
        out.change(Change::Settings(settings));
    }
}

/// The ladder whose level Settings shows.
fn ladder(behind: &Place) -> RulesSpec {
    match behind {
        Place::Run(Programme::Ladder(rules)) => rules.spec().clone(),
        _ => RulesSpec::nim(),
    }
}

pub fn dialog(behind: &Place, facts: &Facts) -> Dialog<Setting> {
    let (rules, settings) = (ladder(behind), &facts.profile.settings);
    let level = level(&rules, facts.profile);
    let close = Action::Navigate(Navigation::Back);
    let mut dialog = Dialog::new("train-settings", "Settings", close);
    dialog.status = format!("Settings. {}, {}.", level.value.name(), level.hint);
    let mut difficulty = vec![Block::section("Difficulty"), level.into()];
    let placement = Control::link(
        "find-level",
        "Find my level",
        Place::Run(Programme::Placement),
    );
    difficulty.extend((rules.is_home()).then(|| Block::Buttons(vec![placement.quiet()])));
    difficulty.extend(questions(
        settings,
        Rules::new(&rules).map_or(&[], |it| Kind::of(&it)),
    ));
    let mut middle = pace(settings);
    middle.extend(preferences::blocks(facts).wrap(Setting::Preferences));
    dialog.body = vec![Block::Columns(vec![
        difficulty,
        middle,
        judgement(settings),
    ])];
    dialog
}

fn level(rules: &RulesSpec, profile: &Profile) -> Stepper<Setting> {
    let level = profile.standing(rules).level();
    let top = top_level(rules, &profile.settings);
    // A player who has climbed past the highest jump keeps their level.
    let highest = top.unwrap_or(*Settings::LEVELS.end()).max(level);
    let mut hint = describe_level(rules, level, &profile.settings);
    if let Some(top) = top {
        hint += &format!(". This ladder ends at level {}", number(top));
    }
    Stepper::new("level", "Level", level, 1..=highest, Setting::Level).hint(hint)
}

/// `offered` are the kinds of question that the ladder has.
fn questions(settings: &Settings, offered: &[Kind]) -> Vec<Block<Setting>> {
    let most_heaps = Stepper::new(
        "most-heaps",
        "Most heaps",
        settings.most_heaps,
        Settings::MOST_HEAPS,
        Setting::MostHeaps,
    );
    let options = Stepper::new(
        "options",
        "Options shown",
        settings.options,
        Settings::OPTIONS,
        Setting::Options,
    );
    // A ladder that has none of the chosen kinds asks for the move.
    let falls_back = !offered.iter().any(|kind| settings.kinds.contains(kind));
    let kinds = Choices::several(
        "kinds",
        "Questions",
        offered.iter().map(|&kind| (kind.name(), kind)),
        |kind| settings.kinds.contains(kind) || (falls_back && *kind == Kind::Move),
        Setting::ToggleKind,
    );
    let answering = Choices::one(
        "answering",
        "Answer by",
        [("Picking", false), ("Moving", true)],
        settings.freehand,
        Setting::Freehand,
    )
    .hint(if settings.freehand {
        "No options: make any winning move on the heaps."
    } else {
        "Pick the move from a list."
    });
    let mut blocks = vec![most_heaps.into(), options.into()];
    blocks.extend((offered.len() > 1).then(|| kinds.hint("Choose one or more.").into()));
    blocks.push(answering.into());
    blocks
}

fn pace(settings: &Settings) -> Vec<Block<Setting>> {
    let feedback = Choices::one(
        "feedback",
        "Feedback",
        [
            ("Instant", Feedback::Instant),
            ("At the judgement", Feedback::AtJudgement),
        ],
        settings.feedback,
        Setting::Feedback,
    );
    let move_on = Choices::switch(
        "move-on",
        "Move on after a right answer",
        settings.move_on,
        Setting::MoveOn,
    );
    let time_pressure = Choices::one(
        "time",
        "Time pressure",
        [
            ("Off", TimePressure::Off),
            ("Relaxed", TimePressure::Relaxed),
            ("Normal", TimePressure::Normal),
            ("Fast", TimePressure::Fast),
        ],
        settings.time_pressure,
        Setting::TimePressure,
    )
    .hint(match settings.time_pressure.limit(4) {
        Some(limit) => format!("{} seconds for four heaps.", limit.as_secs()),
        None => "Take as long as you like.".to_owned(),
    });
    vec![
        Block::section("Pace"),
        feedback.into(),
        move_on.into(),
        time_pressure.into(),
    ]
}

fn judgement(settings: &Settings) -> Vec<Block<Setting>> {
    let percent = |id, label, value, range, set: fn(u64) -> Setting| {
        Stepper::by(PERCENT_STEP, id, label, value, range, set).unit("%")
    };
    // A threshold that only the other one bars says so.
    let barred = |own: RangeInclusive<u64>, advice: &'static str| {
        move |typed: u64| {
            (Settings::MOVE_UP_AT.contains(&typed) && !own.contains(&typed))
                .then(|| advice.to_owned())
        }
    };
    let steppers = [
        Stepper::new(
            "answers-judged",
            "Answers judged",
            settings.answers_judged,
            Settings::ANSWERS_JUDGED,
            Setting::AnswersJudged,
        ),
        Stepper::new(
            "judge-every",
            "Judge every",
            settings.judge_every,
            Settings::JUDGE_EVERY,
            Setting::JudgeEvery,
        )
        .hint("Answers between judgements"),
        percent(
            "move-up",
            "Move up at",
            settings.move_up_at,
            settings.move_up_range(),
            Setting::MoveUpAt,
        )
        .vetoing(barred(
            settings.move_up_range(),
            "Lower “Move down below” first",
        )),
        percent(
            "move-down",
            "Move down below",
            settings.move_down_below,
            settings.move_down_range(),
            Setting::MoveDownBelow,
        )
        .vetoing(barred(
            settings.move_down_range(),
            "Raise “Move up at” first",
        ))
        .hint("The two can meet, but not cross."),
    ];
    let mut blocks = vec![Block::section("Judgement")];
    blocks.extend(steppers.map(Block::from));
    blocks
}
