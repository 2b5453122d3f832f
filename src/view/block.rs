//! The pieces that a column of text and controls is made of.

use std::ops::Range;

use chrono::NaiveDate;

use super::{Choices, Control, Stepper, TextField};
use crate::model::explain::BinaryTable;
use crate::words::Prose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    /// A heading in this tone is drawn with a tick.
    Right,
    /// A heading in this tone is drawn with a cross.
    Wrong,
    Accent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Hero,
    Title,
    Section,
}

/// One answer's place in a row of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
    /// An answer whose result is held back.
    Hidden,
    Empty,
}

/// A big number over its caption.
#[derive(Clone, Debug)]
pub struct Figure {
    pub value: String,
    pub label: String,
}

/// A line over days.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    /// Written straight after each value: `%`, ` s`.
    pub unit: &'static str,
    pub points: Vec<(NaiveDate, f64)>,
    /// The top of the scale, where it has a natural one.
    pub top: Option<f64>,
    /// What a screen reader says in place of the picture.
    pub spoken: String,
}

/// Dots over whole numbers. The text beside it says what it shows.
#[derive(Clone, Debug)]
pub struct Plot {
    pub title: String,
    /// Written straight after each value.
    pub unit: &'static str,
    pub points: Vec<[f64; 2]>,
    /// A line runs through the dots.
    pub is_joined: bool,
    /// A stretch to pick out.
    pub band: Option<Range<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Played {
    No,
    Yes,
    ToGoal,
}

/// The days played, week by week.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub title: String,
    /// Every day from today backwards. A narrow screen shows fewer.
    pub days: Vec<(NaiveDate, Played)>,
    /// What a screen reader says in place of the picture.
    pub spoken: String,
}

/// A labelled horizontal bar.
#[derive(Clone, Debug)]
pub struct Meter {
    pub label: String,
    /// How full it is, from 0 to 1.
    pub fraction: f32,
    /// The figure in words: `3 of 12`.
    pub value: String,
    pub tone: Tone,
}

impl Meter {
    pub fn spoken(&self) -> String {
        format!("{}: {}", self.label, self.value)
    }
}

#[derive(Clone, Debug)]
pub enum Block<A> {
    Heading(String, Rank, Tone),
    Text(Prose, Tone),
    List {
        numbered: bool,
        items: Vec<Prose>,
    },
    /// Side by side, wrapping when they must.
    Buttons(Vec<Control<A>>),
    /// The options of a question: one under another, or in columns when room is short.
    Options(Vec<Control<A>>),
    /// A grid of large buttons, each with its detail.
    Cards(Vec<Control<A>>),
    /// Three keys a row.
    Keypad(Vec<Control<A>>),
    /// The keys of the letter pad, as many to a row as fit.
    Letters(Vec<Control<A>>),
    TextField(Box<TextField<A>>),
    Choices(Choices<A>),
    Stepper(Box<Stepper<A>>),
    Marks(Vec<Mark>),
    Binary(BinaryTable),
    /// Short cells under a header row.
    Table {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Figures(Vec<Figure>),
    /// A number as it is typed, over a caption in this tone.
    Readout(Figure, Tone),
    Chart(Chart),
    Plot(Plot),
    Calendar(Calendar),
    Meters(Vec<Meter>),
    /// Meters that can be pressed. A screen reader meets only their controls.
    MeterLinks(Vec<(Meter, Control<A>)>),
    /// A raised card around other blocks.
    Panel(Vec<Block<A>>),
    /// Groups that stand side by side on a wide screen.
    Columns(Vec<Vec<Block<A>>>),
}

impl<A> Block<A> {
    pub fn hero(text: impl Into<String>) -> Self {
        Self::Heading(text.into(), Rank::Hero, Tone::Plain)
    }

    pub fn title(text: impl Into<String>) -> Self {
        Self::Heading(text.into(), Rank::Title, Tone::Plain)
    }

    pub fn section(text: impl Into<String>) -> Self {
        Self::Heading(text.into(), Rank::Section, Tone::Plain)
    }

    pub fn text(text: impl Into<Prose>) -> Self {
        Self::Text(text.into(), Tone::Plain)
    }

    pub fn quiet(text: impl Into<Prose>) -> Self {
        Self::Text(text.into(), Tone::Quiet)
    }

    pub fn controls(&self) -> Vec<&Control<A>> {
        match self {
            Self::Buttons(controls)
            | Self::Options(controls)
            | Self::Cards(controls)
            | Self::Keypad(controls)
            | Self::Letters(controls)
            | Self::Choices(Choices { controls, .. }) => controls.iter().collect(),
            Self::TextField(field) => vec![&field.control],
            Self::Stepper(stepper) => vec![&stepper.less, &stepper.value, &stepper.more],
            Self::MeterLinks(links) => links.iter().map(|(_, control)| control).collect(),
            Self::Panel(blocks) => blocks.iter().flat_map(Self::controls).collect(),
            Self::Columns(groups) => groups.iter().flatten().flat_map(Self::controls).collect(),
            _ => Vec::new(),
        }
    }
}
