//! What a run is for: where its questions come from, and where its answers go.

use chrono::NaiveDate;

use crate::model::drill::{self, Answer, Feedback, Kind, Purpose, Question, Settings, daily};
use crate::profile::{Practice, Profile};
use crate::rules::{Position, RulesSpec};
use crate::session::{Context, Effect};

#[derive(Clone, Debug)]
pub(super) enum Programme {
    Ladder(RulesSpec),
    Practice,
    Daily(NaiveDate),
}

impl Programme {
    pub fn ladder(&self) -> Option<&RulesSpec> {
        match self {
            Self::Ladder(rules) => Some(rules),
            Self::Practice | Self::Daily(_) => None,
        }
    }

    pub fn purpose(&self) -> Purpose {
        match self {
            Self::Ladder(_) => Purpose::Ladder,
            Self::Practice => Purpose::Practice,
            Self::Daily(_) => Purpose::Daily,
        }
    }

    /// Only a ladder has a clock, or a judgement to wait for. The daily ten is the same for everyone.
    pub fn settings(&self, profile: &Profile) -> Settings {
        let chosen = &profile.settings;
        let plain = Settings {
            move_on: chosen.move_on,
            ..Settings::default()
        };
        match self {
            Self::Ladder(_) => chosen.clone(),
            Self::Practice => Settings {
                most_heaps: chosen.most_heaps,
                options: chosen.options,
                freehand: chosen.freehand,
                ..plain
            },
            Self::Daily(_) => plain,
        }
    }

    /// `None` once there is nothing left to ask.
    pub fn next_question(&self, previous: Option<&Position>, cx: &mut Context) -> Option<Question> {
        let settings = self.settings(&cx.profile);
        match self {
            Self::Ladder(rules) => {
                let standing = cx.profile.standing_mut(rules);
                standing.keep_below(drill::top_level(rules, &settings));
                drill::next_question(rules, standing.level(), &settings, previous, &mut cx.rng)
            }
            Self::Practice => practice_question(&settings, previous, cx),
            Self::Daily(date) => {
                let answered = cx.profile.daily(*date).results.len();
                daily::questions(*date).into_iter().nth(answered)
            }
        }
    }

    /// Saves an answer. Returns whether its result is held back.
    pub fn record(&self, answer: &Answer, cx: &mut Context) -> bool {
        let held = self.holds_back(&cx.profile);
        match self {
            Self::Daily(date) => cx.profile.record_daily(*date, answer, cx.now),
            _ if held => cx.profile.hold(answer.clone(), cx.now),
            _ => cx.profile.record(answer, cx.now),
        }
        if let Some(ladder) = self.ladder() {
            cx.emit(Effect::Answered {
                ladder: ladder.clone(),
                right: answer.right,
            });
        }
        held
    }

    /// Held answers wait only while the next judgement of this very ladder is still to count them.
    pub fn can_put_off_review(&self, profile: &Profile) -> bool {
        let held = &profile.unreviewed;
        self.holds_back(profile)
            && self.ladder().is_some_and(|rules| {
                held.iter().all(|answer| answer.question.rules == *rules)
                    && held.len() as u64 <= profile.standing(rules).since_judgement()
            })
    }

    fn holds_back(&self, profile: &Profile) -> bool {
        self.settings(profile).feedback == Feedback::AtJudgement
    }
}

/// A missed position comes back with new options, so that remembering a place in the list is no use.
fn practice_question(
    settings: &Settings,
    previous: Option<&Position>,
    cx: &mut Context,
) -> Option<Question> {
    while let Some(item) = cx.profile.next_practice(cx.now) {
        let rng = &mut cx.rng;
        let question = match &item {
            Practice::Missed(missed) => {
                drill::question_for(&missed.rules, missed.kind, &missed.position, settings, rng)
            }
            Practice::Position { rules, position } => {
                drill::question_for(rules, Kind::Move, position, settings, rng)
            }
            Practice::Fresh(trap) => {
                let level = cx.profile.standing(&RulesSpec::nim()).level();
                drill::question_with_trap(*trap, level, settings, previous, rng)
            }
        };
        if question.is_some() {
            return question;
        }
        cx.profile.drop_practice(&item);
    }
    None
}
