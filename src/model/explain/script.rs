//! What a working shows and says, whatever the rules.

use std::ops::Range;
use std::time::Duration;

use super::{BinaryTable, Naming, Pairing, Players};
use crate::model::drill::Kind;
use crate::model::play::{Side, Table};
use crate::rules::{Position, RulesSpec, Take};

/// Long enough to read a caption.
const READING_TIME: Duration = Duration::from_millis(1700);
const WORD_TIME: Duration = Duration::from_millis(220);
/// Long enough to see a move, or new heaps, come to rest.
const SETTLING_TIME: Duration = Duration::from_millis(1200);

/// Long enough to follow one move of a game that is played out.
const GLIMPSE_TIME: Duration = Duration::from_millis(750);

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
    /// Or else in which part of the position.
    pub part: Option<usize>,
}

impl<'a> Subject<'a> {
    /// A position in which nothing has been played.
    pub fn new(rules: &'a RulesSpec, kind: Kind, position: &'a Position) -> Self {
        Self {
            rules,
            kind,
            position,
            played: None,
            winning: None,
            part: None,
        }
    }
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
    /// A sum whose first games have turned into Nim heaps of these sizes.
    Valued(Table, Vec<u64>),
    /// The Nim heaps that a position is worth, one of which may be about to change to a new size.
    Worths {
        sizes: Position,
        /// How many of them have been made so far.
        made: usize,
        naming: Naming,
        change: Option<(usize, u64)>,
    },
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

/// The real board, which stays in view over the Nim heaps that it is worth.
#[derive(Clone, Debug)]
pub struct Original {
    pub table: Table,
    /// The squares, or the heaps, that are about to give a Nim heap.
    pub lit: Range<u64>,
}

/// An option or a part, which has a working of its own.
#[derive(Clone, Debug)]
pub struct Branch {
    pub label: String,
    pub detail: String,
    pub(super) kind: Kind,
    /// `None` where there is nothing further to see.
    pub table: Option<Table>,
}

#[derive(Clone, Debug, Default)]
pub struct Branches {
    pub heading: String,
    pub list: Vec<Branch>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub diagram: Diagram,
    pub original: Option<Original>,
    pub table: Option<BinaryTable>,
    pub caption: String,
    pub hold: Duration,
    /// Whose side any counters leave for.
    pub taker: Side,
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
    pub is_by_play: bool,
    pub steps: Vec<Step>,
    /// What the steps show, in sentences, for someone who cannot see them.
    pub narration: Vec<String>,
    /// How the opponent beats a miss.
    pub reply: String,
    pub conclusion: Conclusion,
    pub branches: Branches,
    /// The board, the binary table and the mover of the steps added from now on.
    pub original: Option<Original>,
    pub table: Option<BinaryTable>,
    pub taker: Side,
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

    /// What stands in for a working while its searches go on.
    pub fn waiting(table: Table) -> Self {
        let mut script = Self::default();
        script.show(table, "");
        script.conclusion = Conclusion::new("Working it out…", "");
        script
    }

    pub fn show(&mut self, diagram: impl Into<Diagram>, caption: impl Into<String>) {
        let caption = caption.into();
        let words = caption.split_whitespace().count() as u32;
        // Nim's captions are the same each time, and soon need no reading.
        let is_new = self.table.is_none() || self.original.is_some();
        let hold = READING_TIME.max(WORD_TIME * if is_new { words } else { 0 });
        self.show_for(hold, diagram, caption);
    }

    /// Shows heaps that need no reading, only time to land.
    pub fn settle(&mut self, diagram: impl Into<Diagram>, caption: impl Into<String>) {
        self.show_for(SETTLING_TIME, diagram, caption);
    }

    pub fn glimpse(&mut self, diagram: impl Into<Diagram>, caption: impl Into<String>) {
        self.show_for(GLIMPSE_TIME, diagram, caption);
    }

    pub fn show_for(
        &mut self,
        hold: Duration,
        diagram: impl Into<Diagram>,
        caption: impl Into<String>,
    ) {
        self.steps.push(Step {
            diagram: diagram.into(),
            original: self.original.clone(),
            table: self.table.clone(),
            caption: caption.into(),
            hold,
            taker: self.taker,
        });
    }

    pub fn spoken(&self) -> String {
        let Conclusion { answer, why, also } = &self.conclusion;
        let narration = self.narration.join(" ");
        let stop = if answer.ends_with('…') { "" } else { "." };
        format!("{} {narration} {answer}{stop} {why} {also}", self.reply)
            .trim()
            .to_owned()
    }
}
