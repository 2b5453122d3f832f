//! The animated working: why a position is won or lost, a step at a time.

mod misere;
mod nim;
mod pairing;
mod script;
mod variant;

use std::time::Duration;

pub use pairing::{Pairing, sum_of_powers};
pub use script::Subject;

use crate::model::drill::{Answer, Kind, Reply};
use crate::rules::{Position, Rules, RulesSpec, Solver};
use crate::session::Action;
use crate::view::{Block, Control, Icon, Scene};
use script::{Script, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkingAction {
    Back,
    Forward,
    /// Carries on, or starts again from the end.
    Play,
    Pause,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// This long is left of the current step.
    Playing(Duration),
    /// The player came to this step by hand.
    Stepped,
    Still,
}

#[derive(Clone, Debug)]
pub struct Working {
    script: Script,
    deal: u64,
    at: usize,
    pace: Pace,
}

impl Working {
    /// Starts playing. With the `deal` of the scene before, the table carries on from that scene.
    pub fn new(subject: &Subject, deal: u64) -> Self {
        match Rules::new(subject.rules) {
            Ok(rules) => Self::with_solver(subject, &mut Solver::new(rules), deal),
            Err(_) => Self::playing(Script::unworkable(Scene::default()), deal),
        }
    }

    /// Uses what a solver of the subject's rules has already learnt.
    pub fn with_solver(subject: &Subject, solver: &mut Solver, deal: u64) -> Self {
        Self::playing(Script::of(subject, solver), deal)
    }

    fn playing(script: Script, deal: u64) -> Self {
        let mut working = Self {
            script,
            deal,
            at: 0,
            pace: Pace::Still,
        };
        working.play_from(0);
        working
    }

    pub fn of_answer(answer: &Answer, deal: u64) -> Self {
        fn as_move(reply: &Reply) -> Option<&Position> {
            match reply {
                Reply::Move(position) => Some(position),
                _ => None,
            }
        }
        let question = &answer.question;
        let subject = Subject {
            rules: &question.rules,
            kind: question.kind,
            position: &question.position,
            played: answer.reply.as_ref().and_then(as_move),
            winning: question.right_reply().and_then(as_move),
        };
        Self::new(&subject, deal)
    }

    /// The working of a position in plain Nim, where `played` is a move to try.
    pub fn of_nim(position: &Position, played: Option<&Position>, deal: u64) -> Self {
        let subject = Subject {
            rules: &RulesSpec::nim(),
            kind: Kind::Move,
            position,
            played,
            winning: None,
        };
        Self::new(&subject, deal)
    }

    /// Opens at the last step, standing still.
    pub fn finished(mut self) -> Self {
        self.update(WorkingAction::Skip);
        self
    }

    pub fn update(&mut self, action: WorkingAction) {
        match action {
            WorkingAction::Back => self.step_to(self.at.saturating_sub(1)),
            WorkingAction::Forward => self.step_to(self.at + 1),
            WorkingAction::Play if self.is_at_end() => self.play_from(0),
            WorkingAction::Play => self.play_from(self.at + 1),
            WorkingAction::Pause => self.pace = Pace::Still,
            WorkingAction::Skip => self.play_from(self.last()),
        }
    }

    pub fn tick(&mut self, mut elapsed: Duration) {
        while let Pace::Playing(left) = self.pace {
            if elapsed < left {
                self.pace = Pace::Playing(left - elapsed);
                return;
            }
            elapsed -= left;
            self.play_from(self.at + 1);
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        match self.pace {
            Pace::Playing(left) => Some(left),
            Pace::Stepped | Pace::Still => None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.next_wake().is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.last()
    }

    pub fn caption(&self) -> &str {
        self.step().map_or("", |step| &step.caption)
    }

    pub fn scene(&self) -> Scene {
        let scene = self.step().map(|step| step.scene.clone());
        Scene {
            deal: self.deal,
            caption: Some(self.caption().to_owned()),
            ..scene.unwrap_or_default()
        }
    }

    /// The table, then the answer and its reason. Only the table's cells change from step to step.
    pub fn blocks(&self) -> Vec<Block> {
        self.blocks_with_table_at(0)
    }

    /// The same, led by the answer, which the table would push off a small screen.
    pub(crate) fn blocks_from_answer(&self) -> Vec<Block> {
        self.blocks_with_table_at(1)
    }

    fn blocks_with_table_at(&self, place: usize) -> Vec<Block> {
        let mut blocks = self.script.conclusion.blocks();
        if let Some(table) = self.step().and_then(|step| step.table.clone()) {
            blocks.insert(place, Block::Binary(table));
        } else if !self.script.reply.is_empty() {
            // Without a table, the reply is the working, so it stays in view.
            blocks.push(Block::quiet(&self.script.reply));
        }
        blocks
    }

    /// Back, play or pause, forward and skip.
    pub fn controls<A: Into<Action>>(&self, wrap: impl Fn(WorkingAction) -> A) -> Vec<Control> {
        use WorkingAction::{Back, Forward, Pause, Play, Skip};
        let button = |id, label, icon, action| Control::new(id, label, wrap(action)).icon(icon);
        let (label, icon, action) = match (self.is_playing(), self.is_at_end()) {
            (true, _) => ("Pause the working", Icon::Pause, Pause),
            (false, true) => ("Replay the working", Icon::Replay, Play),
            (false, false) => ("Play the working", Icon::Play, Play),
        };
        vec![
            button("working-back", "Step back", Icon::StepBack, Back).enabled(self.at > 0),
            button("working-play", label, icon, action).enabled(self.last() > 0),
            button("working-on", "Step on", Icon::StepOn, Forward).enabled(!self.is_at_end()),
            button("working-skip", "Skip the working", Icon::SkipToEnd, Skip)
                .enabled(!self.is_at_end()),
        ]
    }

    /// The whole working, which stays the same while it plays; or the step chosen by hand.
    pub fn spoken(&self) -> String {
        if self.pace == Pace::Stepped {
            let (step, steps) = (self.at + 1, self.last() + 1);
            return format!("Step {step} of {steps}. {}", self.caption());
        }
        self.script.spoken()
    }

    fn step(&self) -> Option<&Step> {
        self.script.steps.get(self.at)
    }

    fn last(&self) -> usize {
        self.script.steps.len().saturating_sub(1)
    }

    fn step_to(&mut self, step: usize) {
        self.at = step.min(self.last());
        self.pace = Pace::Stepped;
    }

    fn play_from(&mut self, step: usize) {
        self.at = step.min(self.last());
        let running = self.step().filter(|_| !self.is_at_end());
        self.pace = running.map_or(Pace::Still, |step| Pace::Playing(step.hold));
    }
}
