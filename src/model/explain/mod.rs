//! The animated working: why a position is won or lost, a step at a time.

mod misere;
mod nim;
mod pairing;
mod players;
mod script;
mod variant;

use std::time::Duration;

pub use pairing::{BinaryTable, Pairing, sum_of_powers};
pub use players::{Person, Players};
pub use script::{Conclusion, Diagram, Step, Subject};

use crate::model::drill::{Answer, Kind, Reply};
use crate::model::play::Table;
use crate::rules::{Bouton, Position, Rules, RulesSpec, Solver};
use script::Script;

const GLANCE: Duration = Duration::from_millis(1500);
const COLUMNS_AT_A_GLANCE: u32 = 4;
/// 200 words a minute.
const WORD_OR_COLUMN: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkingAction {
    Back,
    Forward,
    /// Goes on to the next step and keeps playing, or starts again from the end.
    Play,
    Pause,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Playing,
    /// The player came to this step by hand.
    Stepped,
    Still,
}

#[derive(Clone, Debug)]
pub struct Working {
    /// Has at least one step.
    script: Script,
    at: usize,
    pace: Pace,
}

impl Working {
    /// Starts playing.
    pub fn new(subject: &Subject) -> Self {
        match Rules::new(subject.rules) {
            Ok(rules) => Self::of(subject, None, Players::default(), &mut Solver::new(rules)),
            Err(_) => Self::playing(Script::unworkable(Diagram::heaps(&[]))),
        }
    }

    /// The working of a move in a game, as it was made. It uses what the solver has already learnt.
    pub fn of_move(from: &Table, made: &Table, players: Players, solver: &mut Solver) -> Self {
        let subject = Subject {
            rules: from.rules().spec(),
            kind: Kind::Move,
            position: from.position(),
            played: Some(made.position()),
            winning: None,
        };
        Self::of(&subject, Some([from, made]), players, solver)
    }

    fn of(
        subject: &Subject,
        turn: Option<[&Table; 2]>,
        players: Players,
        solver: &mut Solver,
    ) -> Self {
        // A misère question can be on plain Nim's ladder.
        let theories = (solver.rules().bouton(), subject.kind.definition().theory);
        Self::playing(match theories {
            (Some(Bouton::Normal), Bouton::Normal) => nim::script(subject, players),
            (Some(_), _) => misere::script(subject, players),
            (None, _) => variant::script(subject, turn, players, solver),
        })
    }

    fn playing(script: Script) -> Self {
        let (at, pace) = (0, Pace::Still);
        let mut working = Self { script, at, pace };
        working.play_from(0);
        working
    }

    pub fn of_answer(answer: &Answer) -> Self {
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
        Self::new(&subject)
    }

    /// The working of a position in plain Nim.
    pub fn of_nim(position: &Position) -> Self {
        let subject = Subject {
            rules: &RulesSpec::nim(),
            kind: Kind::Move,
            position,
            played: None,
            winning: None,
        };
        Self::new(&subject)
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

    /// How long this step stays before [`WorkingAction::Play`] should bring the next, while it plays.
    pub fn hold(&self) -> Option<Duration> {
        (self.pace == Pace::Playing).then(|| self.step().hold)
    }

    pub fn is_at_start(&self) -> bool {
        self.at == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.last()
    }

    pub fn step(&self) -> &Step {
        &self.script.steps[self.at]
    }

    pub fn conclusion(&self) -> &Conclusion {
        &self.script.conclusion
    }

    /// How long the finished working takes to read. Nim's words are the same each time, so where
    /// there is a binary table it goes by that.
    pub fn reading_time(&self) -> Duration {
        let Conclusion { why, also, .. } = self.conclusion();
        let words = |text: &str| text.split_whitespace().count() as u32;
        let beyond_a_glance = match &self.step().table {
            Some(table) => table.columns.saturating_sub(COLUMNS_AT_A_GLANCE),
            None => words(why) + words(also),
        };
        GLANCE + WORD_OR_COLUMN * beyond_a_glance
    }

    /// How the opponent beats the move that was played. Empty unless it was a miss.
    pub fn refutation(&self) -> &str {
        &self.script.reply
    }

    /// The whole working, which stays the same while it plays; or the step chosen by hand.
    pub fn spoken(&self) -> String {
        if self.pace == Pace::Stepped {
            let (step, steps) = (self.at + 1, self.last() + 1);
            return format!("Step {step} of {steps}. {}", self.step().caption);
        }
        self.script.spoken()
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
        self.pace = match self.is_at_end() {
            true => Pace::Still,
            false => Pace::Playing,
        };
    }
}
