//! The state machine of a run: question, move, verdict or review, judgement, and at last the summary.

use std::time::Duration;

use rand_pcg::Pcg64;

use super::asking::Asking;
use super::header::{Header, mark};
use super::judgement::Announcement;
use super::review::Review;
use super::source::{self, Source};
use super::summary::{self, Results};
use super::verdict::Marking;
use super::{TrainAction, question};
use crate::model::drill::{Answer, Judgement, daily};
use crate::model::play::EntryAction;
use crate::profile::Change;
use crate::route::Programme;
use crate::rules::Position;
use crate::screens::common::{Facts, LevelChange, Outbox, Request, Sound};
use crate::view::{MOVE_TIME, Mark, Screen};

/// The pause after an answer that is not a move.
const BEAT: Duration = Duration::from_millis(350);

/// So many right answers in a row are marked.
const LONG_RUN: usize = 5;

enum Phase {
    /// What comes next is chosen in [`Run::proceed`], once the last answer has been kept.
    Between,
    Asking(Asking),
    /// The chosen move plays out. The answer is `None` if its result is held back.
    Moving(Asking, Option<Answer>),
    Verdict(Marking),
    Review(Review),
    Judgement(Announcement),
    Summary,
}

pub(super) struct Run {
    pub programme: Programme,
    source: Source,
    phase: Phase,
    header: Header,
    results: Results,
    previous: Option<Position>,
    stopping: bool,
}

impl Run {
    /// Starts a run, unless it is a review with nothing to review.
    pub fn start(programme: Programme, facts: &Facts) -> Option<Self> {
        Some(Self {
            source: Source::of(&programme, facts)?,
            stopping: programme == Programme::Review,
            programme,
            phase: Phase::Between,
            header: Header::default(),
            results: Results::default(),
            previous: None,
        })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Summary)
    }

    /// What "Carry on" leads to: after a review, the ladder that was reviewed.
    pub fn sequel(&self, facts: &Facts) -> Option<Self> {
        let programme = match &self.source {
            Source::Ladder(rules) => Programme::Ladder(rules.clone()),
            _ => source::settled(self.programme.clone(), facts),
        };
        let mut run = Self::start(programme, facts)?;
        if let Some(round) = run.source.round() {
            round.forget_if_finished(facts);
        }
        Some(run)
    }

    pub fn update(&mut self, action: TrainAction, facts: &Facts, out: &mut Outbox) {
        use TrainAction::*;
        match (action, &mut self.phase) {
            (Pick(option), Phase::Asking(asking)) => {
                asking.pick(option);
                if facts.profile.preferences.one_tap && asking.picked.is_some() {
                    self.submit(facts, out);
                }
            }
            (Submit | Lift(EntryAction::Confirm), Phase::Asking(asking))
                if asking.picked.is_some() =>
            {
                self.submit(facts, out);
            }
            (Lift(action), Phase::Asking(asking)) => asking.lift(action),
            (Pass, Phase::Asking(asking)) if asking.purpose.allows_passing() => {
                asking.lift(EntryAction::Clear);
                self.submit(facts, out);
            }
            // The end of a run's own time is no miss.
            (TimeOut, Phase::Asking(asking))
                if asking.clock.is_some() && asking.picked.is_none() =>
            {
                self.stopping = true;
                self.end_phase(out);
            }
            (TimeOut, _) => self.submit(facts, out),
            (Next, _) => self.go_on(facts, out),
            (Stay, Phase::Verdict(marking)) => marking.stay(),
            (Work(action), Phase::Verdict(marking) | Phase::Review(Review { marking, .. })) => {
                marking.work(action);
            }
            (ShowWorking, Phase::Verdict(marking) | Phase::Review(Review { marking, .. })) => {
                marking.show_working()
            }
            (Recall(index), Phase::Review(review)) => review.show(index, facts),
            (EndReview, Phase::Review(_)) => self.end_phase(out),
            // Answers that have not been shown stay held, so that a second Escape loses nothing.
            (Stop, Phase::Review(review)) if !review.is_at_last() => self.phase = Phase::Summary,
            (Stop, Phase::Summary) => {}
            (Stop, Phase::Moving(..)) => {
                self.stopping = true;
                self.go_on(facts, out);
            }
            (Stop, _) => {
                self.stopping = true;
                self.end_phase(out);
            }
            (action, Phase::Summary) => self.update_summary(&action, facts, out),
            _ => {}
        }
    }

    /// Whether the last phase has ended, or the open question needs replacing or saving.
    pub fn is_waiting(&self, facts: &Facts) -> bool {
        match &self.phase {
            Phase::Asking(asking) => {
                let saved = facts.profile.timed(&asking.question.rules);
                let is_unsaved = || (asking.timed(facts)).is_some_and(|now| Some(&now) != saved);
                !facts.paused && (self.source.is_stale(asking, facts.profile) || is_unsaved())
            }
            phase => matches!(phase, Phase::Between),
        }
    }

    /// Does whatever is owed first.
    pub fn proceed(&mut self, rng: &mut Pcg64, facts: &Facts, out: &mut Outbox) {
        if let Phase::Asking(asking) = &self.phase
            && !self.source.is_stale(asking, facts.profile)
        {
            return asking.keep(facts, out);
        }
        let review_due = self.stopping || !self.source.can_put_off_review(facts.profile);
        self.phase = if review_due && let Some(review) = Review::open(facts, out) {
            Phase::Review(review)
        } else if let Some(ladder) = self.source.ladder_to_judge(facts.profile) {
            out.send(Request::Level(LevelChange::Judge(ladder.clone())));
            Phase::Between
        } else if !self.stopping
            && let Some(asking) = self.ask(rng, facts, out)
        {
            Phase::Asking(asking)
        } else {
            if let Some(round) = self.source.round() {
                round.finish(facts, out);
            }
            Phase::Summary
        };
    }

    pub fn show_judgement(
        &mut self,
        judgement: Judgement,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) {
        self.results.add_judgement(&judgement);
        let sample = self.source.next_question(None, rng, facts, out);
        self.phase = Phase::Judgement(Announcement::new(judgement, sample, facts, out));
    }

    pub fn screen(&self, facts: &Facts) -> Screen<TrainAction> {
        match (&self.phase, self.source.ladder()) {
            (Phase::Asking(asking), _) => question::open(asking, &self.header, facts),
            (Phase::Moving(asking, _), _) => {
                let mut screen = question::submitted(asking, &self.header, facts);
                let wait = asking.table_after().map_or(BEAT, |_| MOVE_TIME);
                screen.send_after(Some(wait), TrainAction::Next);
                screen
            }
            (Phase::Verdict(marking), _) => {
                let next = if self.stopping { "Finish" } else { "Next" };
                let run = Some(self.results.run_length())
                    .filter(|&it| it > 0 && it.is_multiple_of(LONG_RUN));
                marking.screen(
                    self.header.activity(),
                    run.map(|length| format!("{length} in a row.")),
                    next,
                    facts,
                )
            }
            (Phase::Review(review), _) => review.screen(facts),
            (Phase::Judgement(announcement), Some(rules)) => announcement.screen(rules, facts),
            _ => summary::screen(&self.source, &self.results, facts),
        }
    }

    fn submit(&mut self, facts: &Facts, out: &mut Outbox) {
        let Phase::Asking(asking) = &self.phase else {
            return;
        };
        let answer = asking.answer(asking.time_taken(facts));
        out.send(Request::Answer(answer.clone(), self.source.date()));
        if let Some(round) = self.source.round() {
            round.count(&answer, out);
        }
        let shown = Some(answer).filter(|answer| !facts.profile.holds_back(answer.purpose));
        match &shown {
            Some(answer) => self.results.add(answer),
            None => self.header.add(Mark::Hidden),
        }
        self.phase = Phase::Moving(asking.clone(), shown);
    }

    fn go_on(&mut self, facts: &Facts, out: &mut Outbox) {
        match &mut self.phase {
            Phase::Asking(_) | Phase::Summary => {}
            Phase::Moving(asking, Some(answer)) => {
                out.play(match self.results.run_length() {
                    _ if !answer.right => Sound::Wrong,
                    length if length.is_multiple_of(LONG_RUN) => Sound::Run,
                    _ => Sound::Right,
                });
                self.header.add(mark(answer.right));
                self.phase = if answer.purpose.skips_verdicts() {
                    Phase::Between
                } else {
                    let move_on = asking.settings.move_on;
                    Phase::Verdict(Marking::new(answer.clone(), asking.stage, move_on, facts))
                };
            }
            Phase::Review(review) if !review.is_at_last() => review.step_on(facts),
            _ => self.end_phase(out),
        }
    }

    fn end_phase(&mut self, out: &mut Outbox) {
        match std::mem::replace(&mut self.phase, Phase::Between) {
            Phase::Review(review) if review.is_of_misses => self.phase = Phase::Summary,
            Phase::Review(review) => {
                let ladder = self.source.ladder();
                let is_own = |answer: &&Answer| ladder == Some(&answer.question.rules);
                (review.answers.iter().filter(is_own)).for_each(|answer| self.results.add(answer));
                out.change(Change::FinishReview);
            }
            _ => {}
        }
    }

    fn ask(&mut self, rng: &mut Pcg64, facts: &Facts, out: &mut Outbox) -> Option<Asking> {
        let (question, seconds) = match self.source.left_open(facts.profile) {
            Some(timed) => (timed.question.clone(), timed.seconds),
            None => (
                (self.source).next_question(self.previous.as_ref(), rng, facts, out)?,
                0,
            ),
        };
        self.previous = Some(question.position.clone());
        // Practice that could not be asked is on its way out of the profile, and gets no mark.
        let is_drop = |sent: &&Request| matches!(sent, Request::Change(Change::DropPractice(_)));
        let due = facts.profile.practice_due(facts.now) - out.0.iter().filter(is_drop).count();
        self.header = Header::new(&self.source, &self.results.right, due, facts);
        let spent = Duration::from_secs(seconds.into());
        let settings = self.source.settings(facts.profile);
        let mut asking = Asking::new(question, self.source.purpose(), settings, spent)?;
        asking.clock = self.source.round().and_then(|round| round.clock());
        asking.keep(facts, out);
        Some(asking)
    }

    fn update_summary(&mut self, action: &TrainAction, facts: &Facts, out: &mut Outbox) {
        match (action, &mut self.source) {
            (TrainAction::CopyResult, Source::Daily(date)) => {
                let line = daily::result_line(*date, &facts.profile.daily(*date).results);
                summary::copy_result(line, out);
            }
            (TrainAction::ReviewMisses, Source::Round(round)) => {
                let review = Review::of_misses(round.misses_to_review(), facts);
                self.phase = review.map_or(Phase::Summary, Phase::Review);
            }
            (action, Source::Round(round)) => round.update(action, facts, out),
            _ => {}
        }
    }
}
