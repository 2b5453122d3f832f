//! The Learn text, read from the Markdown in `assets/learn`.
//!
//! A file is a lesson: a title, a line for the index, then sections of one short page each.
//! Text before the first section opens a page of contents. A quotation is an [`Example`].

use std::mem::take;
use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::Example;
use crate::model::drill::Trap;
use crate::words::{Prose, Span};

/// Each lesson's ID, which links use, and its text.
const SOURCES: [(&str, &str); 8] = [
    ("rule", include_str!("../../../assets/learn/rule.md")),
    ("routine", include_str!("../../../assets/learn/routine.md")),
    (
        "techniques",
        include_str!("../../../assets/learn/techniques.md"),
    ),
    (
        "climbing",
        include_str!("../../../assets/learn/climbing.md"),
    ),
    ("traps", include_str!("../../../assets/learn/traps.md")),
    (
        "practice",
        include_str!("../../../assets/learn/practice.md"),
    ),
    ("levels", include_str!("../../../assets/learn/levels.md")),
    ("grundy", include_str!("../../../assets/learn/grundy.md")),
];

#[derive(Debug, Default)]
pub struct Lesson {
    pub id: &'static str,
    pub title: String,
    pub summary: String,
    pub sections: Vec<Section>,
}

#[derive(Debug, Default)]
pub struct Section {
    pub title: String,
    pub is_contents: bool,
    pub passages: Vec<Passage>,
}

#[derive(Debug)]
pub enum Passage {
    Paragraph(Prose),
    List { numbered: bool, items: Vec<Prose> },
    Example(Example),
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<[Lesson; 8]> = LazyLock::new(|| SOURCES.map(Lesson::parse));
    &*LESSONS
}

/// One page of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    lesson: usize,
    section: usize,
}

impl Page {
    /// Every page, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        lessons().iter().enumerate().flat_map(|(lesson, text)| {
            (0..text.sections.len()).map(move |section| Self { lesson, section })
        })
    }

    pub fn of_trap(trap: Trap) -> Option<Self> {
        Self::all().find(|page| page.section().title == trap.name())
    }

    pub fn lesson(self) -> &'static Lesson {
        &lessons()[self.lesson]
    }

    pub fn section(self) -> &'static Section {
        &self.lesson().sections[self.section]
    }

    /// Its number within its lesson, from 1.
    pub fn number(self) -> usize {
        self.section + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&page| page != self).nth(1)
    }

    /// The page before, within the same lesson.
    pub fn previous(self) -> Option<Self> {
        let section = self.section.checked_sub(1)?;
        Some(Self { section, ..self })
    }
}

impl Section {
    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.passages.iter().filter_map(|passage| match passage {
            Passage::Example(example) => Some(example),
            _ => None,
        })
    }
}

impl Lesson {
    fn parse((id, markdown): (&'static str, &str)) -> Self {
        let mut lesson = Self {
            id,
            ..Self::default()
        };
        let mut prose = Prose::default();
        let mut items = Vec::new();
        let (mut strong, mut quoted) = (false, false);
        for event in Parser::new(markdown) {
            match event {
                Event::Text(text) => prose.0.push(Span {
                    text: text.into_string(),
                    strong,
                }),
                Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => strong = !strong,
                Event::Start(Tag::BlockQuote(_)) | Event::End(TagEnd::BlockQuote(_)) => {
                    quoted = !quoted;
                }
                Event::Start(Tag::Heading {
                    level: HeadingLevel::H2,
                    ..
                }) => lesson.sections.push(Section::default()),
                Event::End(TagEnd::Heading(_)) => lesson.name(take(&mut prose).plain()),
                Event::End(TagEnd::Paragraph) => lesson.add_paragraph(take(&mut prose), quoted),
                Event::End(TagEnd::Item) => items.push(take(&mut prose)),
                Event::End(TagEnd::List(numbered)) => lesson.add(Passage::List {
                    numbered,
                    items: take(&mut items),
                }),
                _ => {}
            }
        }
        lesson
    }

    fn name(&mut self, title: String) {
        match self.sections.last_mut() {
            Some(section) => section.title = title,
            None => self.title = title,
        }
    }

    fn add_paragraph(&mut self, prose: Prose, quoted: bool) {
        if self.summary.is_empty() {
            self.summary = prose.plain();
            return;
        }
        let example = quoted.then(|| Example::parse(&prose.plain())).flatten();
        self.add(example.map_or(Passage::Paragraph(prose), Passage::Example));
    }

    fn add(&mut self, passage: Passage) {
        match self.sections.last_mut() {
            Some(section) => section.passages.push(passage),
            None => self.sections.push(Section {
                title: self.title.clone(),
                is_contents: true,
                passages: vec![passage],
            }),
        }
    }
}
