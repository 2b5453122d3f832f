//! The state machine of a run: question, move, verdict or review, judgement, and at last the summary.

use std::time::Duration;

use super::asking::{Asking, table_of};
use super::header::{Header, mark};
use super::programme::Programme;
use super::review::Review;
use super::summary::{self, Tally};
use super::verdict::Verdict;
use super::{TrainAction, judgement, question};
use crate::model::drill::{Answer, Judgement, Outcome, daily};
use crate::model::explain::WorkingAction;
use crate::model::play::{EntryAction, Table};
use crate::rules::Position;
use crate::session::{Action, Context, Effect, Sound};
use crate::view::{MOVE_TIME, Mark, Screen};

/// Stands in for the move when an answer has none, so that a double tap cannot skip the verdict.
const BEAT: Duration = Duration::from_millis(350);

#[derive(Clone, Debug)]
pub enum RunAction {
    /// An option, counting from 0.
    Pick(usize),
    /// Part of a move on the heaps.
    Lift(EntryAction),
    Submit,
    /// Cuts short whatever is showing, except an open question.
    Next,
    /// Keeps a right answer's verdict from moving on.
    Stay,
    Work(WorkingAction),
    /// Goes to an answer in the review.
    Recall(usize),
    EndReview,
    Stop,
    /// Copies the result line of the daily ten.
    CopyResult,
}

impl From<RunAction> for Action {
    fn from(action: RunAction) -> Self {
        TrainAction::Run(action).into()
    }
}

enum Phase {
    Asking(Asking),
    /// The chosen move plays out. There is no `answer` to show afterwards if it is held back.
    Playing {
        asking: Asking,
        answer: Option<Answer>,
        left: Duration,
    },
    Verdict(Verdict),
    Review(Review),
    /// With a sample of the level that it leads to.
    Judgement(Judgement, Option<Table>),
    Summary,
}

pub(super) struct Run {
    programme: Programme,
    phase: Phase,
    header: Header,
    tally: Tally,
    previous: Option<Position>,
    stopping: bool,
}

impl Run {
    pub fn start(programme: Programme, cx: &mut Context) -> Self {
        // One that an abandoned run never showed belongs to another ladder, or to the past.
        cx.judgement = None;
        let mut run = Self::new(programme);
        run.advance(cx);
        run
    }

    /// A run that only reviews what is held back, if anything is.
    pub fn review(cx: &mut Context) -> Option<Self> {
        let review = Review::open(cx)?;
        let rules = review.answers.first()?.question.rules.clone();
        Some(Self {
            phase: Phase::Review(review),
            stopping: true,
            ..Self::new(Programme::Ladder(rules))
        })
    }

    fn new(programme: Programme) -> Self {
        Self {
            programme,
            phase: Phase::Summary,
            header: Header::default(),
            tally: Tally::default(),
            previous: None,
            stopping: false,
        }
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    pub fn update(&mut self, action: RunAction, cx: &mut Context) {
        match (action, &mut self.phase) {
            (RunAction::Pick(option), Phase::Asking(asking)) => asking.pick(option),
            (RunAction::Lift(action), Phase::Asking(asking)) => asking.lift(action),
            (RunAction::Submit, Phase::Asking(asking)) if asking.picked.is_some() => {
                self.submit(cx)
            }
            (RunAction::Next, _) => self.go_on(cx),
            (RunAction::Stay, Phase::Verdict(verdict)) => verdict.stay(),
            (
                RunAction::Work(action),
                Phase::Verdict(verdict) | Phase::Review(Review { verdict, .. }),
            ) => verdict.work(action),
            (RunAction::Recall(index), Phase::Review(review)) => review.show(index, cx),
            (RunAction::EndReview, Phase::Review(_)) => self.advance(cx),
            // Answers that have not been shown stay held, so that a second Escape loses nothing.
            (RunAction::Stop, Phase::Review(review)) if !review.is_at_last() => {
                self.take_judgement(cx);
                self.phase = Phase::Summary;
            }
            (RunAction::Stop, _) => {
                self.stopping = true;
                self.advance(cx);
            }
            (RunAction::CopyResult, Phase::Summary) => self.copy_result(cx),
            _ => {}
        }
    }

    /// Replaces an open question that no longer fits the level or the settings.
    pub fn follow_settings(&mut self, cx: &mut Context) {
        let Some(rules) = self.programme.ladder() else {
            return;
        };
        let level = cx.profile.standing(rules).level();
        if let Phase::Asking(asking) = &self.phase
            && (asking.settings != cx.profile.settings || asking.question.level != level)
        {
            self.advance(cx);
        }
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        match &mut self.phase {
            Phase::Asking(asking) => {
                asking.tick(elapsed);
                if asking.is_out_of_time() {
                    self.submit(cx);
                }
            }
            Phase::Playing { left, .. } => {
                *left = left.saturating_sub(elapsed);
                if left.is_zero() {
                    self.go_on(cx);
                }
            }
            Phase::Verdict(verdict) | Phase::Review(Review { verdict, .. }) => {
                verdict.tick(elapsed, cx);
                if verdict.is_over() {
                    self.go_on(cx);
                }
            }
            Phase::Judgement(..) | Phase::Summary => {}
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Duration> {
        match &self.phase {
            Phase::Asking(asking) => asking.next_wake(),
            Phase::Playing { left, .. } => Some(*left),
            Phase::Verdict(verdict) | Phase::Review(Review { verdict, .. }) => {
                verdict.next_wake(cx)
            }
            Phase::Judgement(..) | Phase::Summary => None,
        }
    }

    pub fn screen(&self, paused: bool, cx: &Context) -> Screen {
        match (&self.phase, self.programme.ladder()) {
            (Phase::Asking(asking), _) => question::open(asking, &self.header, paused),
            (Phase::Playing { asking, .. }, _) => question::submitted(asking, &self.header),
            (Phase::Verdict(verdict), _) => verdict.screen(self.header.activity(), None, "Next"),
            (Phase::Review(review), _) => review.screen(),
            (Phase::Judgement(made, sample), Some(rules)) => {
                judgement::screen(made, sample.as_ref(), rules, cx)
            }
            (Phase::Judgement(..) | Phase::Summary, _) => {
                summary::screen(&self.programme, &self.tally, cx)
            }
        }
    }

    fn submit(&mut self, cx: &mut Context) {
        let Phase::Asking(asking) = &self.phase else {
            return;
        };
        let answer = asking.answer(self.programme.purpose());
        let held = self.programme.record(&answer, cx);
        if held {
            self.header.add(Mark::Hidden);
        } else {
            self.tally.add(&answer);
        }
        self.phase = Phase::Playing {
            left: asking.table_after().map_or(BEAT, |_| MOVE_TIME),
            asking: asking.clone(),
            answer: (!held).then_some(answer),
        };
    }

    fn go_on(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Asking(_) | Phase::Summary => {}
            Phase::Playing {
                asking,
                answer: Some(answer),
                ..
            } => {
                let sound = if answer.right {
                    Sound::Right
                } else {
                    Sound::Wrong
                };
                cx.emit(Effect::Sound(sound));
                self.header.add(mark(answer.right));
                let move_on = asking.settings.move_on && !cx.assisted;
                self.phase = Phase::Verdict(Verdict::new(answer.clone(), asking.deal, move_on));
            }
            Phase::Review(review) if !review.is_at_last() => review.step_on(cx),
            Phase::Playing { .. } | Phase::Verdict(_) | Phase::Review(_) | Phase::Judgement(..) => {
                self.advance(cx)
            }
        }
    }

    /// Leaves the current phase for whatever is owed first.
    fn advance(&mut self, cx: &mut Context) {
        if let Phase::Review(review) = &self.phase {
            let ladder = self.programme.ladder();
            let own = review
                .answers
                .iter()
                .filter(|answer| ladder == Some(&answer.question.rules));
            own.for_each(|answer| self.tally.add(answer));
            cx.profile.finish_review(cx.now);
        }
        let review_due = self.stopping || !self.programme.can_put_off_review(&cx.profile);
        self.phase = if review_due && let Some(review) = Review::open(cx) {
            Phase::Review(review)
        } else if let Some(judgement) = self.take_judgement(cx).filter(|_| !self.stopping) {
            if judgement.outcome == Outcome::Up {
                cx.emit(Effect::Sound(Sound::LevelUp));
            }
            let sample = self.programme.next_question(None, cx);
            let sample = sample.and_then(|question| table_of(&question, cx.fresh_deal()));
            Phase::Judgement(judgement, sample)
        } else if self.stopping {
            Phase::Summary
        } else {
            self.deal(cx).map_or(Phase::Summary, Phase::Asking)
        };
    }

    fn take_judgement(&mut self, cx: &mut Context) -> Option<Judgement> {
        (cx.judgement.take()).inspect(|judgement| self.tally.add_judgement(judgement))
    }

    fn deal(&mut self, cx: &mut Context) -> Option<Asking> {
        let question = self.programme.next_question(self.previous.as_ref(), cx)?;
        self.previous = Some(question.position.clone());
        self.header = Header::new(&self.programme, &self.tally.results, cx);
        let settings = self.programme.settings(&cx.profile);
        Asking::new(question, settings, cx.fresh_deal())
    }

    fn copy_result(&self, cx: &mut Context) {
        if let Programme::Daily(date) = self.programme {
            let line = daily::result_line(date, &cx.profile.daily(date).results);
            cx.emit(Effect::Copy(line));
            cx.notify("Your result is copied, ready to paste.");
        }
    }
}
