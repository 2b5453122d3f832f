//! What a working shows and says, whatever the rules.

use std::time::Duration;

use super::{misere, nim, variant};
use crate::model::drill::Kind;
use crate::rules::{Position, RulesSpec, Solver};
use crate::view::{BinaryTable, Block, Rank, Scene, Tone};

/// Long enough to read a caption.
const READING_TIME: Duration = Duration::from_millis(1700);

/// What to work out. A move is the position that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub rules: &'a RulesSpec,
    pub kind: Kind,
    pub position: &'a Position,
    /// If this move wins, it is the one shown. If not, the working opens with the reply to it.
    pub played: Option<&'a Position>,
    /// Which winning move to show, when there are several.
    pub winning: Option<&'a Position>,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub scene: Scene,
    pub table: Option<BinaryTable>,
    pub caption: String,
    pub hold: Duration,
}

/// The answer, which stands beside every step.
#[derive(Clone, Debug, Default)]
pub(super) struct Conclusion {
    pub answer: String,
    pub why: String,
    /// Empty unless there are other winning moves.
    pub also: String,
}

impl Conclusion {
    pub fn new(answer: impl Into<String>, why: impl Into<String>) -> Self {
        Self {
            answer: answer.into(),
            why: why.into(),
            also: String::new(),
        }
    }

    pub fn also_winning(mut self, others: &[String], separator: &str) -> Self {
        if !others.is_empty() {
            self.also = format!("Also winning: {}.", others.join(separator));
        }
        self
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![
            Block::Heading(self.answer.clone(), Rank::Section, Tone::Right),
            Block::text(&self.why),
        ];
        if !self.also.is_empty() {
            blocks.push(Block::quiet(&self.also));
        }
        blocks
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub steps: Vec<Step>,
    /// What the steps show, in sentences, for someone who cannot see them.
    pub narration: Vec<String>,
    /// How the opponent beats a miss.
    pub reply: String,
    pub conclusion: Conclusion,
    /// The state of the table for the steps added from now on.
    pub table: Option<BinaryTable>,
}

impl Script {
    pub fn of(subject: &Subject, solver: &mut Solver) -> Self {
        match (subject.rules.id.as_str(), subject.kind) {
            ("nim", Kind::Misere) | ("misere-nim", _) => misere::script(subject),
            ("nim", _) => nim::script(subject),
            _ => variant::script(subject, solver),
        }
    }

    pub fn unworkable(scene: Scene) -> Self {
        let mut script = Self::default();
        script.show(scene, "");
        script.conclusion =
            Conclusion::new("No working", "This position is too large to work through.");
        script
    }

    pub fn show(&mut self, scene: Scene, caption: impl Into<String>) {
        self.show_for(READING_TIME, scene, caption);
    }

    pub fn show_for(&mut self, hold: Duration, scene: Scene, caption: impl Into<String>) {
        self.steps.push(Step {
            scene,
            table: self.table.clone(),
            caption: caption.into(),
            hold,
        });
    }

    pub fn spoken(&self) -> String {
        let Conclusion { answer, why, also } = &self.conclusion;
        let narration = self.narration.join(" ");
        format!("{} {narration} {answer}. {why} {also}", self.reply)
            .trim()
            .to_owned()
    }
}
