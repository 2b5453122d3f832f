//! The bar over a run: its title, and a mark for each answer.

use super::TrainAction;
use super::source::Source;
use crate::model::drill::{daily, top_level};
use crate::profile::Profile;
use crate::rules::RulesSpec;
use crate::screens::common::{Facts, lessons_button};
use crate::view::{Activity, Control, Mark, Tone};
use crate::words::number;

const PRACTICE_MARKS: usize = 10;

/// Taken as a question is asked, so that a new level shows only once its judgement has.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub title: String,
    marks: Vec<Mark>,
    /// A variant has no home screen, so its settings are reached from its questions.
    pub offers_settings: bool,
    /// Stands under the question, in place of the rule of plain Nim.
    pub note: Option<(String, Tone)>,
}

impl Header {
    /// `results` are those of the run so far, and `due` counts the practice questions to come.
    pub fn new(source: &Source, results: &[bool], due: usize, facts: &Facts) -> Self {
        let (title, marks) = match source {
            Source::Ladder(rules) => (
                level_name(rules.spec(), facts.profile),
                window_marks(rules.spec(), facts.profile),
            ),
            Source::Practice => {
                let this_row = results.len() / PRACTICE_MARKS * PRACTICE_MARKS;
                let results = &results[this_row..];
                let slots = results.len() + due;
                ("Practice".into(), row(results, slots.min(PRACTICE_MARKS)))
            }
            Source::Daily(date) => (
                "Daily ten".into(),
                row(&facts.profile.daily(*date).results, daily::LENGTH),
            ),
            Source::Round(round) => return round.header(results),
        };
        Self {
            offers_settings: (source.ladder()).is_some_and(|rules| !rules.is_home()),
            ..Self::titled(title, marks)
        }
    }

    pub fn titled(title: impl Into<String>, marks: Vec<Mark>) -> Self {
        Self {
            title: title.into(),
            marks,
            ..Self::default()
        }
    }

    pub fn noting(mut self, note: (String, Tone)) -> Self {
        self.note = Some(note);
        self
    }

    /// Fills the first empty place, or else pushes the oldest mark out.
    pub fn add(&mut self, mark: Mark) {
        if let Some(place) = self.marks.iter_mut().find(|place| **place == Mark::Empty) {
            *place = mark;
        } else if let Some(oldest) = self.marks.first_mut() {
            *oldest = mark;
            self.marks.rotate_left(1);
        }
    }

    pub fn activity(&self) -> Activity<TrainAction> {
        Activity {
            title: self.title.clone(),
            marks: self.marks.clone(),
            controls: controls(),
            countdown: None,
        }
    }
}

/// The bar's controls, throughout a run.
pub(super) fn controls() -> Vec<Control<TrainAction>> {
    let stop = Control::new("stop", "Stop", TrainAction::Stop);
    vec![lessons_button(), stop.exit()]
}

/// `Level 12`, or `Level 12 (top)` where a ladder ends.
pub(super) fn level_name(rules: &RulesSpec, profile: &Profile) -> String {
    let level = profile.standing(rules).level();
    let is_top = top_level(rules, &profile.settings) == Some(level);
    let top = if is_top { " (top)" } else { "" };
    format!("Level {}{top}", number(level))
}

pub(super) fn mark(right: bool) -> Mark {
    if right { Mark::Right } else { Mark::Wrong }
}

/// A mark for each result, and empty places to make up `slots`.
pub(super) fn row(results: &[bool], slots: usize) -> Vec<Mark> {
    let marks = results.iter().copied().map(mark);
    let empty = std::iter::repeat(Mark::Empty);
    marks.chain(empty).take(slots).collect()
}

/// The answers that the next judgement will count, then an empty place for each still to come.
/// When judgements are further apart than the window is long, it is simply the latest answers.
pub(super) fn window_marks(rules: &RulesSpec, profile: &Profile) -> Vec<Mark> {
    let (standing, settings) = (profile.standing(rules), &profile.settings);
    let counted = if settings.judge_every > settings.answers_judged {
        settings.answers_judged.min(standing.since_judgement())
    } else {
        (settings.answers_judged).saturating_sub(standing.until_judgement(settings))
    };
    let window = standing.window();
    let shown = &window[window.len().saturating_sub(counted as usize)..];
    let mut marks = row(shown, settings.answers_judged as usize);
    let held = (profile.unreviewed.iter()).filter(|answer| answer.question.rules == *rules);
    let newest_first = marks.iter_mut().take(shown.len()).rev();
    for mark in newest_first.take(held.count()) {
        *mark = Mark::Hidden;
    }
    marks
}
