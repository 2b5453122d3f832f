//! The animated working: why a position is won or lost, a step at a time.

mod by_play;
mod misere;
mod nim;
mod pairing;
mod pending;
mod players;
mod script;
mod variant;

use std::time::Duration;

pub use pairing::{BinaryTable, Naming, Pairing, sum_of_powers};
pub use players::{Person, Players};
pub use script::{Branch, Branches, Conclusion, Diagram, Original, Step, Subject};

use crate::model::drill::{Answer, Kind, Question, Reply};
use crate::model::play::Table;
use crate::rules::{Bouton, Position, Rules, Solver};
use pending::Pending;
use script::Script;
use variant::Task;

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
    /// Opens the working of one of the [`Working::branches`].
    Descend(usize),
    Ascend,
    /// Searches for one more slice.
    Continue,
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
    /// The search for the real script, while this one only stands in for it.
    pending: Option<Pending>,
    /// The workings that were stepped down from, each with the label of the branch taken.
    above: Vec<(String, Script)>,
}

impl Working {
    /// Starts playing, once any search is done.
    pub fn new(subject: &Subject) -> Self {
        let rules = Rules::new(subject.rules).ok();
        let Some(rules) =
            rules.filter(|rules| rules.bouton().is_some() || rules.check(subject.position).is_ok())
        else {
            return Self::playing(Script::unworkable(Diagram::heaps(&[])));
        };
        if let Some(script) = bouton_script(&rules, subject, Players::default()) {
            return Self::playing(script);
        }
        let table = Table::new(&rules, subject.position);
        let played = subject
            .played
            .filter(|to| rules.is_move(subject.position, to));
        Self::searching(Task {
            played: played.map(|to| table.after(to)),
            table,
            kind: subject.kind,
            players: Players::default(),
            winning: subject.winning.cloned(),
            part: subject.part,
        })
    }

    /// The working of a move in a game, as it was made. It uses what the solver has already learnt.
    pub fn of_move(from: &Table, made: &Table, players: Players, solver: &mut Solver) -> Self {
        let subject = Subject {
            played: Some(made.position()),
            ..Subject::new(from.rules().spec(), Kind::Move, from.position())
        };
        let task = Task {
            players,
            played: Some(made.clone()),
            ..Task::new(from.clone(), Kind::Move)
        };
        let script = bouton_script(from.rules(), &subject, players)
            .or_else(|| variant::script(&task, solver, Solver::SLICE));
        script.map_or_else(|| Self::searching(task), Self::playing)
    }

    /// The working of a question, about this reply to it.
    pub fn of_question(question: &Question, reply: Option<&Reply>) -> Self {
        let (rules, right) = (question.played_rules(), question.right_reply());
        let part = match right {
            Some(Reply::Part(part)) => Some(*part),
            _ => None,
        };
        Self::new(&Subject {
            played: reply.and_then(Reply::as_move),
            winning: right.and_then(Reply::as_move),
            part,
            ..Subject::new(&rules, question.kind, &question.position)
        })
    }

    pub fn of_answer(answer: &Answer) -> Self {
        Self::of_question(&answer.question, answer.reply.as_ref())
    }

    /// The same with no binary in it, if the question is one that playing on can explain.
    pub fn by_play(answer: &Answer) -> Option<Self> {
        by_play::script(answer).map(Self::playing)
    }

    /// The working of a position in which nothing has been played.
    pub fn of_position(rules: &Rules, position: &Position) -> Self {
        Self::new(&Subject::new(rules.spec(), Kind::Move, position))
    }

    /// The same for whoever is to move, finished at once, with what the solver has already learnt.
    pub fn of_solved(position: &Position, solver: &mut Solver) -> Option<Self> {
        let task = Task::new(Table::new(solver.rules(), position), Kind::Move);
        variant::script(&task, solver, u64::MAX).map(Self::playing)
    }

    fn playing(script: Script) -> Self {
        let (at, pace, pending, above) = (0, Pace::Still, None, Vec::new());
        let mut working = Self {
            script,
            at,
            pace,
            pending,
            above,
        };
        working.play_from(0);
        working
    }

    fn searching(task: Task) -> Self {
        let mut working = Self::playing(Script::waiting(task.table.clone()));
        (working.pending, working.pace) = (Some(Pending::new(task)), Pace::Playing);
        working.update(WorkingAction::Continue);
        working
    }

    /// Finishes any search at once, however long that takes.
    pub fn solved(mut self) -> Self {
        while self.is_searching() {
            self.update(WorkingAction::Continue);
        }
        self
    }

    /// Opens at the last step, standing still.
    pub fn finished(mut self) -> Self {
        self.update(WorkingAction::Skip);
        self
    }

    pub fn update(&mut self, action: WorkingAction) {
        match action {
            WorkingAction::Continue => {
                if let Some(script) = self.pending.as_mut().and_then(Pending::advance) {
                    (self.script, self.pending) = (script, None);
                    self.play_from(if self.pace == Pace::Playing {
                        0
                    } else {
                        usize::MAX
                    });
                }
            }
            WorkingAction::Play if self.is_searching() => self.pace = Pace::Playing,
            WorkingAction::Descend(branch) => _ = self.descend(branch),
            WorkingAction::Ascend => {
                if let Some((_, script)) = self.above.pop() {
                    (self.script, self.pending) = (script, None);
                    self.play_from(usize::MAX);
                }
            }
            WorkingAction::Back => self.step_to(self.at.saturating_sub(1)),
            WorkingAction::Forward => self.step_to(self.at + 1),
            WorkingAction::Play if self.is_at_end() => self.play_from(0),
            WorkingAction::Play => self.play_from(self.at + 1),
            WorkingAction::Pause => self.pace = Pace::Still,
            WorkingAction::Skip => self.play_from(self.last()),
        }
    }

    fn descend(&mut self, branch: usize) -> Option<()> {
        let Branch {
            label, kind, table, ..
        } = self.branches().list.get(branch)?.clone();
        let table = table?;
        let subject = Subject::new(table.rules().spec(), kind, table.position());
        let below = match bouton_script(table.rules(), &subject, Players::ANYONE) {
            Some(script) => Self::playing(script),
            None => Self::searching(Task::new(table, kind)),
        };
        let Self {
            script, mut above, ..
        } = std::mem::replace(self, below);
        above.push((label, script));
        self.above = above;
        Some(())
    }

    /// The options or the parts that the player may step down into.
    pub fn branches(&self) -> &Branches {
        &self.script.branches
    }

    /// The label of each branch that was taken to get here.
    pub fn path(&self) -> impl Iterator<Item = &str> {
        self.above.iter().map(|(label, _)| label.as_str())
    }

    /// Whether [`WorkingAction::Continue`] is due.
    pub fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    /// How long this step stays before [`WorkingAction::Play`] should bring the next, while it plays.
    pub fn hold(&self) -> Option<Duration> {
        (self.pace == Pace::Playing && !self.is_searching()).then(|| self.step().hold)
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
            None if self.is_by_play() => 0,
            None => words(why) + words(also),
        };
        GLANCE + WORD_OR_COLUMN * beyond_a_glance
    }

    /// Whether it plays the game out, in place of binary.
    pub fn is_by_play(&self) -> bool {
        self.script.is_by_play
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

/// The working of Nim or misère Nim, if these are its rules.
fn bouton_script(rules: &Rules, subject: &Subject, players: Players) -> Option<Script> {
    // A misère question can be on plain Nim's ladder.
    Some(match (rules.bouton()?, subject.kind.definition().theory) {
        (Bouton::Normal, Bouton::Normal) => nim::script(subject, players),
        _ => misere::script(subject, players),
    })
}
