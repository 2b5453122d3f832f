//! What a ruleset's positions and moves look like.

use std::ops::RangeInclusive;

use super::{Graph, Scoring, Track};
use crate::words::{capitalised, heap_name, part_name};

/// The most heaps that a search takes on.
pub(super) const MOST_SEARCHED_HEAPS: usize = 10;

/// Which rearrangements of the heaps leave the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Reordering the heaps changes nothing.
    Free,
    Row,
    /// Turning or mirroring the ring changes nothing.
    Ring,
}

/// The numbers that follow the heaps in a position, such as the number of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    initial: &'static [u64],
    /// What they mean, as the end of "2 heaps…".
    pub(super) format: &'static str,
    /// How many heaps there are, where the numbers after them come and go.
    after: Option<usize>,
}

impl State {
    pub const NONE: Self = Self::new(&[], "");
    pub const PASS: Self = Self::new(&[1], ", then 1 if the pass is unspent or 0 if not");

    pub const fn new(initial: &'static [u64], format: &'static str) -> Self {
        Self {
            initial,
            format,
            after: None,
        }
    }

    /// A state that follows so many heaps, and that a game's first position leaves out.
    pub(super) const fn optional(heaps: usize, format: &'static str) -> Self {
        Self {
            initial: &[],
            format,
            after: Some(heaps),
        }
    }

    /// The state in which a game begins.
    pub fn initial(self) -> &'static [u64] {
        self.initial
    }
}

/// Who wins when play stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A player who cannot move loses. Only these games have Grundy values.
    Normal,
    /// A player who cannot move wins.
    Misere,
    /// Who wins depends on the position in which play stopped.
    Seeded,
    /// A player who cannot move loses, and each forbids some of the other's moves.
    Blocked,
    Scored(Scoring),
    /// Misère play, in which a move chooses one of the [dice](Shape::dice) and its roll does the rest.
    Chance,
}

/// What a move does to the heaps, and so how it is made on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStyle {
    /// One heap shrinks.
    OneHeap,
    /// One or both of two heaps shrink, which can be shown as a queen on a board.
    Queen,
    /// Several heaps may shrink at once.
    Several,
    /// Any of this many neighbouring heaps in a ring may shrink at once.
    Neighbours(usize),
    /// Exactly this many heaps lose one counter each.
    OneEach(usize),
    /// A heap shrinks, and another may grow.
    Transfer,
    /// A heap breaks into pieces, which stand where it stood.
    Cut,
    /// One heap is thrown away and another breaks in two. The pieces take their two places.
    DeleteAndSplit,
    /// A heap shrinks, and leaves the table if it is emptied; or else it breaks in two.
    TakeOrCut,
    /// A heap shrinks, or all the heaps merge into one that then does.
    TakeOrMerge,
    /// The queen moves, and then some of her next squares are blocked.
    Block,
    /// A die is chosen and rolled.
    Roll,
    /// Counters go from one step of a staircase to the step below.
    Downstairs,
    /// Each heap is a row of skittles, of which some neighbours are knocked down.
    Knock,
    /// Each number is the square of a coin on a strip, and a coin moves.
    Slide,
    /// Each number is a turtle, and one or two turn over.
    Flip,
    /// Any move of one of the [`games`](super::Ruleset::games).
    InOnePart,
}

impl MoveStyle {
    /// What each of a position's [`sizes`](super::Rules::sizes) is the size or the place of.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Downstairs => "step",
            Self::Knock => "row",
            Self::Slide => "coin",
            Self::Flip => "turtle",
            Self::InOnePart => "game",
            _ => "heap",
        }
    }

    /// What one of them is called, counting from 0: `A`, or `1` for a step.
    pub fn name(self, index: usize) -> String {
        match self {
            Self::Downstairs | Self::Slide | Self::Flip => (index + 1).to_string(),
            Self::InOnePart => part_name(index),
            _ => heap_name(index),
        }
    }

    /// The same in full: `Heap A`, `Step 1`.
    pub fn full_name(self, index: usize) -> String {
        format!("{} {}", capitalised(self.noun()), self.name(index))
    }

    /// Whether the pieces stand on squares, and not in heaps.
    pub fn has_squares(self) -> bool {
        matches!(self, Self::Knock | Self::Slide | Self::Flip | Self::Block)
    }

    /// Whether each number of a position is an amount, which plain Nim would let one shrink.
    pub fn has_amounts(self) -> bool {
        !matches!(self, Self::Flip | Self::InOnePart)
    }
}

/// What the size limits apply to. Play never raises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    EachHeap,
    /// The counters a heap, where they pass from one heap to another.
    Average,
    /// All the counters, however many heaps they are in.
    Total,
    /// The heaps multiplied together.
    Product,
}

/// The facts about a ruleset that hold in every position.
#[derive(Clone, Debug)]
pub struct Shape {
    /// How many heaps a position may have.
    pub counts: RangeInclusive<usize>,
    /// The fewest heaps that make a game worth offering.
    pub fewest_offered: usize,
    pub most_offered: usize,
    /// The fewest heaps of a drill, where fewer always have the same answer.
    pub fewest_drilled: usize,
    /// The most heaps of a drill. Seeded questions rest on it.
    pub most_drilled: usize,
    pub bound: Bound,
    /// The smallest heap that a position may have.
    pub smallest: u64,
    pub order: Order,
    pub state: State,
    pub ending: Ending,
    /// Play may end with counters still on the table.
    pub leaves_counters: bool,
    pub style: MoveStyle,
    /// Which heights hold a red counter, counting from 1, if any do.
    pub red: Option<fn(u64) -> bool>,
    /// How many pieces a heap may break into, ascending.
    pub piece_counts: Vec<usize>,
    /// The board of a game of coins, where that is more than one strip.
    pub track: Option<Track>,
    /// The graph that the heaps stand on.
    pub graph: Option<Graph>,
    /// Each die's weights for a roll of 1, 2 and so on.
    pub dice: Vec<Vec<u64>>,
    /// How many squares a player may block.
    pub blocks: usize,
    /// The heaps of a good first game.
    pub opening: Vec<u64>,
}

impl Shape {
    /// Normal play on any number of heaps.
    pub fn any(style: MoveStyle, opening: &[u64]) -> Self {
        Self {
            counts: 1..=MOST_SEARCHED_HEAPS,
            fewest_offered: 2,
            most_offered: 8,
            fewest_drilled: 1,
            most_drilled: usize::MAX,
            bound: match style {
                MoveStyle::Transfer => Bound::Average,
                MoveStyle::Cut => Bound::Total,
                MoveStyle::TakeOrMerge => Bound::Product,
                _ => Bound::EachHeap,
            },
            smallest: 0,
            order: Order::Free,
            state: State::NONE,
            ending: Ending::Normal,
            leaves_counters: false,
            style,
            red: None,
            piece_counts: Vec::new(),
            track: None,
            graph: None,
            dice: Vec::new(),
            blocks: 0,
            opening: opening.to_vec(),
        }
    }

    /// Normal play on exactly as many heaps as the opening has.
    pub fn fixed(style: MoveStyle, opening: &[u64]) -> Self {
        Self {
            counts: opening.len()..=opening.len(),
            fewest_offered: opening.len(),
            ..Self::any(style, opening)
        }
    }

    pub fn ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// A position's heaps, and the state that follows them.
    pub fn split<'a>(&self, position: &'a [u64]) -> (&'a [u64], &'a [u64]) {
        let before_state = position.len().saturating_sub(self.state.initial().len());
        position.split_at(before_state.min(self.state.after.unwrap_or(usize::MAX)))
    }
}
