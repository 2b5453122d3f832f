//! The Train tab: home, and the runs that start from it.

mod asking;
mod challenges;
mod header;
mod home;
mod judgement;
mod question;
mod review;
mod rounds;
mod run;
mod source;
mod summary;
mod verdict;
mod warm_up;

use rand_pcg::Pcg64;

use super::common::{Facts, Outbox};
use crate::model::drill::Judgement;
use crate::model::explain::WorkingAction;
use crate::model::play::EntryAction;
use crate::profile::Change;
use crate::route::{Place, Programme};
use crate::view::{Screen, Wrap};
use run::Run;
use warm_up::{WarmUp, WarmUpAction};

#[derive(Clone, Debug)]
pub enum TrainAction {
    DismissCourse,
    WarmUp(WarmUpAction),
    /// An option, counting from 0.
    Pick(usize),
    /// Part of a move on the heaps.
    Lift(EntryAction),
    Submit,
    /// The clock submits whatever is picked, even nothing.
    TimeOut,
    /// "I don't know", in a placement.
    Pass,
    /// Cuts short whatever is showing, except an open question.
    Next,
    /// Keeps a right answer's verdict from moving on.
    Stay,
    Work(WorkingAction),
    /// Swaps an explanation by play for the working in binary.
    ShowWorking,
    /// Goes to an answer in the review.
    Recall(usize),
    EndReview,
    Stop,
    /// Starts another run like the one that has ended.
    CarryOn,
    /// Copies the result line of the daily ten, or of a class's set.
    CopyResult,
    ReviewMisses,
    /// Takes a placement's level, though it is lower than the player's own.
    MoveDown,
}

#[derive(PartialEq)]
enum View {
    Home,
    Challenges,
    Run,
}

pub struct Train {
    /// An unfinished run waits behind the home screen, so that Back loses nothing.
    run: Option<Run>,
    view: View,
    /// A newcomer's two games, and the one that anybody else finds on the home screen.
    opening: WarmUp,
    toy: WarmUp,
}

impl Default for Train {
    fn default() -> Self {
        Self {
            run: None,
            view: View::Home,
            opening: WarmUp::for_newcomer(),
            toy: WarmUp::default(),
        }
    }
}

impl Train {
    fn shown_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|_| self.view == View::Run)
    }

    fn is_opening(&self, facts: &Facts) -> bool {
        // A device that is shared has had its first visit.
        (facts.profile.is_newcomer() && !facts.roster.is_shared())
            || (self.opening.is_offering() && facts.profile.course.is_on_offer())
    }

    pub fn place(&self) -> Place {
        match self.shown_run() {
            Some(run) => Place::Run(run.programme.clone()),
            None if self.view == View::Challenges => Place::Challenges,
            None => Place::Home,
        }
    }

    pub fn open_home(&mut self) {
        self.leave_run_for(View::Home);
    }

    pub fn open_challenges(&mut self) {
        self.leave_run_for(View::Challenges);
    }

    fn leave_run_for(&mut self, view: View) {
        self.view = view;
        self.run.take_if(|run| run.is_over());
    }

    pub fn open_run(&mut self, programme: Programme, facts: &Facts, out: &mut Outbox) {
        let programme = source::settled(programme, facts);
        if (self.run.as_ref()).is_none_or(|run| run.programme != programme) {
            self.run = Run::start(programme, facts);
        }
        (self.view, self.opening) = (View::Run, WarmUp::for_newcomer());
        if self.run.is_none() {
            // Any answers still held are damaged, and would wait for ever.
            out.change(Change::FinishReview);
        }
    }

    pub fn update(&mut self, action: TrainAction, facts: &Facts, out: &mut Outbox) {
        match (action, &mut self.run) {
            (TrainAction::DismissCourse, _) => out.change(Change::DismissCourse),
            (TrainAction::WarmUp(action), _) => match self.is_opening(facts) {
                true => self.opening.update(action, out),
                false => self.toy.update(action, out),
            },
            (TrainAction::CarryOn, Some(run)) => self.run = run.sequel(facts),
            (action, Some(run)) => run.update(action, facts, out),
            (_, None) => {}
        }
    }

    pub fn show_judgement(
        &mut self,
        judgement: Judgement,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) {
        if let Some(run) = &mut self.run {
            run.show_judgement(judgement, rng, facts, out);
        }
    }

    pub fn is_run_waiting(&self, facts: &Facts) -> bool {
        self.shown_run().is_some_and(|run| run.is_waiting(facts))
    }

    pub fn continue_run(&mut self, rng: &mut Pcg64, facts: &Facts, out: &mut Outbox) {
        if let Some(run) = &mut self.run {
            run.proceed(rng, facts, out);
        }
    }

    pub fn screen(&self, facts: &Facts) -> Screen<TrainAction> {
        match self.shown_run() {
            Some(run) => run.screen(facts),
            None if self.view == View::Challenges => challenges::screen(facts),
            None if self.is_opening(facts) => self.opening.screen(facts).wrap(TrainAction::WarmUp),
            None => home::screen(&self.toy, facts),
        }
    }
}
