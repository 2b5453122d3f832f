//! What a working shows and says, whatever the rules.

use std::time::Duration;

use super::{BinaryTable, Pairing, Players};
use crate::model::drill::Kind;
use crate::model::play::Table;
use crate::rules::{Position, RulesSpec, Take};

/// Long enough to read a caption.
const READING_TIME: Duration = Duration::from_millis(1700);
/// Long enough to see a move, or new heaps, come to rest.
const SETTLING_TIME: Duration = Duration::from_millis(1200);

/// What to work out. A move is the position that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub rules: &'a RulesSpec,
    pub kind: Kind,
    pub position: &'a Position,
    /// The player's move. If it wins, it is the one shown; if not, the reply to it comes first.
    pub played: Option<&'a Position>,
    /// Which winning move to show, when there are several.
    pub winning: Option<&'a Position>,
}

/// What a step puts on the table.
#[derive(Clone, Debug)]
pub enum Diagram {
    Heaps(Position),
    /// Heaps with the counters of a move lifted.
    Lifting(Position, Take),
    Pairing(Pairing),
    /// A position under any rules, with the move that leads to another table lifted if one is given.
    Table(Table, Option<Box<Table>>),
}

impl Diagram {
    pub(super) fn heaps(heaps: &[u64]) -> Self {
        Self::Heaps(Position::new(heaps))
    }

    pub(super) fn lifting(heaps: &[u64], take: Take) -> Self {
        Self::Lifting(Position::new(heaps), take)
    }
}

impl From<Pairing> for Diagram {
    fn from(pairing: Pairing) -> Self {
        Self::Pairing(pairing)
    }
}

impl From<Table> for Diagram {
    fn from(table: Table) -> Self {
        Self::Table(table, None)
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub diagram: Diagram,
    pub table: Option<BinaryTable>,
    pub caption: String,
    pub hold: Duration,
}

/// The answer, which stands beside every step.
#[derive(Clone, Debug, Default)]
pub struct Conclusion {
    pub answer: String,
    pub why: String,
    /// A sentence on the other winning moves, or nothing if there are none.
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
}

#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub players: Players,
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
    pub fn about(players: Players) -> Self {
        Self {
            players,
            ..Self::default()
        }
    }

    pub fn unworkable(diagram: impl Into<Diagram>) -> Self {
        let mut script = Self::default();
        script.show(diagram, "");
        script.conclusion =
            Conclusion::new("No working", "This position is too large to work through.");
        script
    }

    pub fn show(&mut self, diagram: impl Into<Diagram>, caption: impl Into<String>) {
        self.show_for(READING_TIME, diagram, caption);
    }

    /// Shows heaps that need no reading, only time to land.
    pub fn settle(&mut self, diagram: impl Into<Diagram>, caption: impl Into<String>) {
        self.show_for(SETTLING_TIME, diagram, caption);
    }

    pub fn show_for(
        &mut self,
        hold: Duration,
        diagram: impl Into<Diagram>,
        caption: impl Into<String>,
    ) {
        self.steps.push(Step {
            diagram: diagram.into(),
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
