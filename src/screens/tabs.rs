//! The five tabs together. Each keeps its state while another is in front.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::common::{Facts, Outbox};
use super::learn::{Learn, LearnAction};
use super::play::{Play, PlayAction};
use super::progress::{Progress, ProgressAction};
use super::train::{Train, TrainAction};
use super::variants::{Variants, VariantsAction};
use crate::model::course::Syllabus;
use crate::model::drill::Judgement;
use crate::route::{Navigation, Place, Tab};
use crate::view::{Action, Bar, Control, Key, Screen, Style, Wrap};

/// An action of any tab. It may come late or twice, so a tab ignores one that does not fit.
#[derive(Clone, Debug)]
pub enum TabAction {
    Train(TrainAction),
    Play(PlayAction),
    Variants(VariantsAction),
    Learn(LearnAction),
    Progress(ProgressAction),
}

pub struct Tabs {
    train: Train,
    play: Play,
    variants: Variants,
    learn: Learn,
    progress: Progress,
    rng: Pcg64,
}

impl Tabs {
    pub fn new(seed: u64) -> Self {
        Self {
            train: Train::default(),
            play: Play::default(),
            variants: Variants::default(),
            learn: Learn::default(),
            progress: Progress::default(),
            rng: Pcg64::seed_from_u64(seed),
        }
    }

    /// Where a tab is now.
    pub fn place(&self, tab: Tab) -> Place {
        match tab {
            Tab::Train => self.train.place(),
            Tab::Play => self.play.place(),
            Tab::Variants => self.variants.place(),
            Tab::Learn => self.learn.place(),
            Tab::Progress => self.progress.place(),
        }
    }

    /// Takes a tab to one of its places, or as near to it as can be.
    pub fn open(&mut self, place: Place, facts: &Facts, out: &mut Outbox) {
        match place {
            _ if place == self.place(place.tab()) => {}
            Place::Home => self.train.open_home(),
            Place::Challenges => self.train.open_challenges(),
            Place::Run(programme) => self.train.open_run(programme, facts, out),
            Place::SetUp(rules, start) => self.play.open_set_up(rules, start, out),
            Place::Game => self.play.open_game(None, facts, out),
            Place::GameReview(turn) => self.play.open_game(Some(turn), facts, out),
            Place::Variants => self.variants.open_list(),
            Place::Card(rules) => self.variants.open_card(rules),
            Place::Map(plan) => self.variants.open_map(plan),
            Place::Learn => self.learn.open_index(),
            Place::Course(at) => {
                self.learn
                    .open_course(Syllabus::Nim, at, &mut self.rng, facts, out)
            }
            Place::SecondCourse => {
                self.learn
                    .open_course(Syllabus::Grundy, None, &mut self.rng, facts, out)
            }
            Place::Sums(sum) => self.learn.open_sums(&sum),
            Place::Lesson(page) => self.learn.open_lesson(page),
            Place::Sandbox(heaps) => self.learn.open_sandbox(heaps),
            Place::Worksheet(set) => self.learn.open_worksheet(set),
            Place::Progress(section) => self.progress.open(section),
        }
    }

    /// Gives a tab its action. If that takes the tab to another place, the route is asked to follow.
    pub fn update(&mut self, action: TabAction, facts: &Facts, out: &mut Outbox) {
        let before = Tab::ALL.map(|(_, tab)| self.place(tab));
        let rng = &mut self.rng;
        match action {
            TabAction::Train(action) => self.train.update(action, facts, out),
            TabAction::Play(action) => self.play.update(action, rng, facts, out),
            TabAction::Variants(action) => self.variants.update(action, facts, out),
            TabAction::Learn(action) => self.learn.update(action, rng, facts, out),
            TabAction::Progress(action) => self.progress.update(action, facts, out),
        }
        if let Some(left) = before
            .iter()
            .find(|&place| *place != self.place(place.tab()))
        {
            out.go(self.place(left.tab()));
        }
    }

    pub fn show_judgement(&mut self, judgement: Judgement, facts: &Facts, out: &mut Outbox) {
        self.train
            .show_judgement(judgement, &mut self.rng, facts, out);
    }

    /// Whether the run on show is ready for [`Self::continue_run`].
    pub fn is_run_waiting(&self, facts: &Facts) -> bool {
        self.train.is_run_waiting(facts)
    }

    /// Lets the run choose what comes next, now that all that it asked for has been done.
    pub fn continue_run(&mut self, facts: &Facts, out: &mut Outbox) {
        self.train.continue_run(&mut self.rng, facts, out);
    }

    /// Drops whatever was made from a profile that has been replaced.
    pub fn forget_player(&mut self) {
        (self.train, self.play, self.learn) = Default::default();
    }

    pub fn screen(&self, tab: Tab, facts: &Facts) -> Screen<TabAction> {
        let mut screen = match tab {
            Tab::Train => self.train.screen(facts).wrap(TabAction::Train),
            Tab::Play => self.play.screen(facts).wrap(TabAction::Play),
            Tab::Variants => self.variants.screen(facts).wrap(TabAction::Variants),
            Tab::Learn => self.learn.screen(facts).wrap(TabAction::Learn),
            Tab::Progress => self.progress.screen(facts).wrap(TabAction::Progress),
        };
        if let Bar::Tabs(controls) = &mut screen.bar {
            controls.extend(Tab::ALL.map(|(name, other)| {
                let control = Control::link(format!("tab-{name}"), name, Navigation::Switch(other));
                control.style(Style::Tab).selected(other == tab)
            }));
            screen
                .keys
                .push((Key::Escape, Action::Navigate(Navigation::Back)));
        }
        screen
    }
}
