//! The Settings overlay, and what each change does.

use super::TrainAction;
use crate::model::drill::{
    Feedback, Kind, Settings, Standing, TimePressure, describe_level, top_level,
};
use crate::profile::Profile;
use crate::rules::RulesSpec;
use crate::session::{Action, Comfort, Context, Setter};
use crate::view::{Block, Choices, Overlay, Stepper};
use crate::words::number;

const PERCENT_STEP: u64 = 5;

#[derive(Clone, Copy, Debug)]
pub enum Change {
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
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        TrainAction::Set(change).into()
    }
}

impl Change {
    /// A jump is on the ladder of `rules`. Every other setting is shared by all ladders.
    pub(super) fn apply(self, rules: &RulesSpec, profile: &mut Profile) {
        let mut settings = profile.settings.clone();
        match self {
            Self::Level(level) if level == profile.standing(rules).level() => {}
            Self::Level(level) => {
                let top = top_level(rules, &settings);
                profile.standing_mut(rules).jump(level, top);
            }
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
        let before = std::mem::replace(&mut profile.settings, settings.in_range());
        if profile.settings.empties_window(&before) {
            (profile.standings.values_mut()).for_each(Standing::empty_window);
        }
    }
}

pub(super) fn overlay(rules: &RulesSpec, cx: &Context) -> Overlay {
    let settings = &cx.profile.settings;
    let level = level(rules, &cx.profile);
    let mut overlay = Overlay::new("train-settings", "Settings", TrainAction::CloseSettings);
    overlay.status = format!("Settings. {}, {}.", level.value.name(), level.hint);
    let mut difficulty = vec![Block::section("Difficulty"), level.into()];
    difficulty.extend(questions(settings, *rules == RulesSpec::nim()));
    let feel = [pace(settings), Comfort::blocks(cx)].concat();
    overlay.body = vec![Block::Columns(vec![difficulty, feel, judgement(settings)])];
    overlay
}

fn level(rules: &RulesSpec, profile: &Profile) -> Stepper {
    let level = profile.standing(rules).level();
    let top = top_level(rules, &profile.settings);
    // A player who has climbed past the highest jump keeps their level.
    let highest = top.unwrap_or(*Settings::LEVELS.end()).max(level);
    let mut hint = describe_level(rules, level, &profile.settings);
    if let Some(top) = top {
        hint += &format!(". This ladder ends at level {}", number(top));
    }
    let jump = Setter::new(Change::Level);
    Stepper::new("level", "Level", level, 1..=highest, jump).hint(hint)
}

/// Variants ask only for the winning move, so `with_kinds` is false for them.
fn questions(settings: &Settings, with_kinds: bool) -> Vec<Block> {
    let most_heaps = Stepper::new(
        "most-heaps",
        "Most heaps",
        settings.most_heaps,
        Settings::MOST_HEAPS,
        Setter::new(Change::MostHeaps),
    );
    let options = Stepper::new(
        "options",
        "Options shown",
        settings.options,
        Settings::OPTIONS,
        Setter::new(Change::Options),
    );
    let kinds = Choices::several(
        "kinds",
        "Questions",
        Kind::ALL.map(|kind| (kind.name(), kind)),
        |kind| settings.kinds.contains(kind),
        Change::ToggleKind,
    );
    let answering = Choices::one(
        "answering",
        "Answer by",
        [("Picking", false), ("Moving", true)],
        settings.freehand,
        Change::Freehand,
    )
    .hint(if settings.freehand {
        "No options: make any winning move on the heaps."
    } else {
        "Pick the move from a list."
    });
    let mut blocks = vec![most_heaps.into(), options.into()];
    blocks.extend(with_kinds.then(|| kinds.hint("Choose one or more.").into()));
    blocks.push(answering.into());
    blocks
}

fn pace(settings: &Settings) -> Vec<Block> {
    let feedback = Choices::one(
        "feedback",
        "Feedback",
        [
            ("Instant", Feedback::Instant),
            ("At the judgement", Feedback::AtJudgement),
        ],
        settings.feedback,
        Change::Feedback,
    );
    let move_on = Choices::switch(
        "move-on",
        "Move on after a right answer",
        settings.move_on,
        Change::MoveOn,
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
        Change::TimePressure,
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

fn judgement(settings: &Settings) -> Vec<Block> {
    let percent = |id, label, value, range, set| {
        Stepper::by(PERCENT_STEP, id, label, value, range, set).unit("%")
    };
    let steppers = [
        Stepper::new(
            "answers-judged",
            "Answers judged",
            settings.answers_judged,
            Settings::ANSWERS_JUDGED,
            Setter::new(Change::AnswersJudged),
        ),
        Stepper::new(
            "judge-every",
            "Judge every",
            settings.judge_every,
            Settings::JUDGE_EVERY,
            Setter::new(Change::JudgeEvery),
        )
        .hint("Answers between judgements"),
        percent(
            "move-up",
            "Move up at",
            settings.move_up_at,
            Settings::MOVE_UP_AT,
            Setter::new(Change::MoveUpAt),
        ),
        percent(
            "move-down",
            "Move down below",
            settings.move_down_below,
            settings.move_down_range(),
            Setter::new(Change::MoveDownBelow),
        ),
    ];
    let mut blocks = vec![Block::section("Judgement")];
    blocks.extend(steppers.map(Block::from));
    blocks
}
