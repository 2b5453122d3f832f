//! Where a run's questions come from.

use chrono::NaiveDate;
use rand_pcg::Pcg64;

use super::asking::Asking;
use super::rounds::{Aimed, ClassSet, Contest, Placing, Round};
use crate::model::drill::{self, Kind, Purpose, Question, Reply, Settings, TimePressure, daily};
use crate::profile::{Change, Practice, Profile, Timed};
use crate::route::Programme;
use crate::rules::{Position, Rules, RulesSpec};
use crate::screens::common::{Facts, Outbox};

const FIRST_QUESTION_TRIES: usize = 40;

/// The programme that is run for one that was asked for. A daily ten gets its date, which its link
/// then keeps through midnight.
pub(super) fn settled(programme: Programme, facts: &Facts) -> Programme {
    let can_finish = |date: &NaiveDate| {
        (*date - facts.today()).num_days().abs() <= 1 && facts.profile.daily(*date).is_under_way()
    };
    match programme {
        Programme::Daily(date) => Programme::Daily(date.filter(can_finish).or(Some(facts.today()))),
        Programme::Aimed(aim) => Programme::Aimed(aim.in_range()),
        other => other,
    }
}

pub(super) enum Source {
    Ladder(Rules),
    Practice,
    Daily(NaiveDate),
    Round(Box<dyn Round>),
}

impl Source {
    /// A review belongs to the ladder of its answers, so it has no source if there are none.
    pub fn of(programme: &Programme, facts: &Facts) -> Option<Self> {
        Some(match programme {
            Programme::Ladder(rules) => Self::Ladder(rules.clone()),
            Programme::Practice => Self::Practice,
            Programme::Daily(date) => Self::Daily(date.unwrap_or(facts.today())),
            Programme::Aimed(aim) => Self::Round(Box::new(Aimed::new(*aim))),
            Programme::Challenge(which) => Self::Round(Box::new(Contest::new(*which, facts))),
            Programme::Placement => Self::Round(Box::new(Placing::new(facts))),
            Programme::Set(set) => Self::Round(Box::new(ClassSet::new(set, facts))),
            Programme::Review => {
                let mut held = facts.profile.unreviewed.iter();
                let first = held.find(|answer| answer.question.is_sound())?;
                Self::Ladder(Rules::new(&first.question.rules).ok()?)
            }
        })
    }

    pub fn date(&self) -> Option<NaiveDate> {
        match self {
            Self::Daily(date) => Some(*date),
            _ => None,
        }
    }

    pub fn ladder(&self) -> Option<&RulesSpec> {
        match self {
            Self::Ladder(rules) => Some(rules.spec()),
            _ => None,
        }
    }

    pub fn round(&mut self) -> Option<&mut dyn Round> {
        match self {
            Self::Round(round) => Some(&mut **round),
            _ => None,
        }
    }

    pub fn purpose(&self) -> Purpose {
        match self {
            Self::Ladder(_) => Purpose::Ladder,
            Self::Practice => Purpose::Practice,
            Self::Daily(_) => Purpose::Daily,
            Self::Round(round) => round.purpose(),
        }
    }

    /// The settings in force. Only a ladder has time pressure or a judgement.
    pub fn settings(&self, profile: &Profile) -> Settings {
        let chosen = &profile.settings;
        match self {
            Self::Ladder(_) => chosen.clone(),
            Self::Practice => chosen.for_practice(),
            Self::Daily(_) => chosen.plain(),
            Self::Round(round) => round.settings(chosen),
        }
    }

    /// The next question, or `None` once there is nothing left to ask.
    pub fn next_question(
        &self,
        previous: Option<&Position>,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) -> Option<Question> {
        let (profile, settings) = (facts.profile, self.settings(facts.profile));
        let level = |rules: &RulesSpec| profile.standing(rules).level();
        // A missed position comes back with new options, so that remembering their order is no use.
        let practise = |item: &Practice, rng: &mut Pcg64| match item {
            Practice::Missed(missed) => {
                drill::question_for(&missed.rules, missed.kind, &missed.position, &settings, rng)
            }
            Practice::Position { rules, position } => {
                drill::question_for(rules, Kind::Move, position, &settings, rng)
            }
            Practice::Fresh(trap) => {
                drill::question_with_trap(*trap, level(&RulesSpec::nim()), &settings, previous, rng)
            }
        };
        match self {
            Self::Ladder(rules) => {
                // The very first question has a move to find.
                let is_first = profile.history().count() == 0 && previous.is_none();
                let is_fit = |question: &Question| {
                    !is_first || question.right_reply() != Some(&Reply::NoWinningMove)
                };
                let ask = || {
                    drill::next_question(
                        rules.spec(),
                        level(rules.spec()),
                        &settings,
                        previous,
                        rng,
                    )
                };
                std::iter::from_fn(ask)
                    .take(FIRST_QUESTION_TRIES)
                    .find(is_fit)
            }
            Self::Practice => profile.due_practice(facts.now).find_map(|item| {
                let question = practise(item, rng);
                if question.is_none() {
                    out.change(Change::DropPractice(item.clone()));
                }
                question
            }),
            Self::Daily(date) => {
                let answered = profile.daily(*date).results.len();
                daily::questions(*date).into_iter().nth(answered)
            }
            Self::Round(round) => round.next_question(rng, facts),
        }
    }

    /// The timed question that was left unanswered, if it still fits the level and the settings.
    pub fn left_open<'a>(&self, profile: &'a Profile) -> Option<&'a Timed> {
        let rules = self.ladder()?;
        profile.timed(rules).filter(|Timed { question, .. }| {
            profile.settings.time_pressure != TimePressure::Off
                && question.rules == *rules
                && question.level == profile.standing(rules).level()
                && question.is_sound()
        })
    }

    /// Whether another window has answered this question, or the level or the settings have changed.
    pub fn is_stale(&self, asking: &Asking, profile: &Profile) -> bool {
        match self {
            Self::Ladder(rules) => {
                let open = profile.timed(rules.spec()).map(|timed| &timed.question);
                asking.settings != profile.settings
                    || asking.question.level != profile.standing(rules.spec()).level()
                    || (asking.limit().is_some() && open != Some(&asking.question))
            }
            Self::Daily(date) => !profile.daily(*date).is_next(&asking.question),
            Self::Practice | Self::Round(_) => false,
        }
    }

    pub fn ladder_to_judge(&self, profile: &Profile) -> Option<&RulesSpec> {
        (self.ladder()).filter(|rules| profile.standing(rules).is_due(&profile.settings))
    }

    /// Held answers wait only while the next judgement of this very ladder is still to count them.
    pub fn can_put_off_review(&self, profile: &Profile) -> bool {
        let held = &profile.unreviewed;
        profile.holds_back(self.purpose())
            && self.ladder_to_judge(profile).is_none()
            && self.ladder().is_some_and(|rules| {
                held.iter().all(|answer| answer.question.rules == *rules)
                    && held.len() as u64 <= profile.standing(rules).since_judgement()
            })
    }
}
