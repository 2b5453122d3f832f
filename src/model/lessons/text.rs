//! The Learn text, read from the Markdown in `assets/learn`.
//!
//! A file is a lesson: a title, a line for the index, then sections of one short page each.
//! Text before the first section opens a page of contents. A quotation is an [`Example`].

use std::mem::take;
use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::Example;
use crate::model::drill::Trap;
use crate::view::{Block, Prose, Span};

const SOURCES: [&str; 7] = [
    include_str!("../../../assets/learn/rule.md"),
    include_str!("../../../assets/learn/routine.md"),
    include_str!("../../../assets/learn/techniques.md"),
    include_str!("../../../assets/learn/climbing.md"),
    include_str!("../../../assets/learn/traps.md"),
    include_str!("../../../assets/learn/practice.md"),
    include_str!("../../../assets/learn/levels.md"),
];

#[derive(Debug, Default)]
pub struct Lesson {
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
    Words(Block),
    Example(Example),
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<[Lesson; 7]> = LazyLock::new(|| SOURCES.map(Lesson::parse));
    &*LESSONS
}

/// One page of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub lesson: usize,
    pub section: usize,
}

impl Place {
    /// Every page, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        lessons().iter().enumerate().flat_map(|(lesson, text)| {
            (0..text.sections.len()).map(move |section| Self { lesson, section })
        })
    }

    pub fn of_trap(trap: Trap) -> Option<Self> {
        Self::all().find(|place| {
            place
                .text()
                .is_some_and(|(_, section)| section.title == trap.name())
        })
    }

    pub fn text(self) -> Option<(&'static Lesson, &'static Section)> {
        let lesson = lessons().get(self.lesson)?;
        Some((lesson, lesson.sections.get(self.section)?))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&place| place != self).nth(1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().take_while(|&place| place != self).last()
    }
}

impl Section {
    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.passages.iter().filter_map(|passage| match passage {
            Passage::Example(example) => Some(example),
            Passage::Words(_) => None,
        })
    }
}

impl Lesson {
    fn parse(markdown: &str) -> Self {
        let mut lesson = Self::default();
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
                Event::End(TagEnd::List(numbered)) => lesson.add(Passage::Words(Block::List {
                    numbered,
                    items: take(&mut items),
                })),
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
        self.add(example.map_or_else(|| Passage::Words(Block::text(prose)), Passage::Example));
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
