//! The two courses, and a place in either.

use std::ops::Range;

use super::{CHAPTERS, grundy};

#[derive(Debug)]
pub struct Chapter<E: 'static> {
    pub id: &'static str,
    pub title: &'static str,
    pub exercises: &'static [E],
}

/// A chapter of either course, without its exercises.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub id: &'static str,
    pub title: &'static str,
    pub length: usize,
}

impl<E> Chapter<E> {
    fn heading(&self) -> Heading {
        let (id, title, length) = (self.id, self.title, self.exercises.len());
        Heading { id, title, length }
    }
}

/// Every chapter. Those of the second course are counted on from those of the first.
pub fn headings() -> impl Iterator<Item = Heading> {
    let second = grundy::CHAPTERS.iter().map(Chapter::heading);
    CHAPTERS.iter().map(Chapter::heading).chain(second)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syllabus {
    Nim,
    Grundy,
}

impl Syllabus {
    pub const ALL: [Self; 2] = [Self::Nim, Self::Grundy];

    /// Its places among the [`headings`].
    pub fn chapters(self) -> Range<usize> {
        match self {
            Self::Nim => 0..CHAPTERS.len(),
            Self::Grundy => CHAPTERS.len()..CHAPTERS.len() + grundy::CHAPTERS.len(),
        }
    }

    pub fn start(self) -> Bookmark {
        Bookmark::start_of(self.chapters().start)
    }
}

/// An exercise's place: its chapter among the [`headings`], and its own in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub chapter: usize,
    pub exercise: usize,
}

impl Bookmark {
    pub fn start_of(chapter: usize) -> Self {
        Self {
            chapter,
            exercise: 0,
        }
    }

    /// An exercise of the chapter with this ID, if there is one.
    pub fn named(chapter: &str, exercise: usize) -> Option<Self> {
        let chapter = headings().position(|known| known.id == chapter)?;
        Some(Self { chapter, exercise }).filter(|it| it.heading().is_some())
    }

    pub fn syllabus(self) -> Syllabus {
        if self.chapter < CHAPTERS.len() {
            Syllabus::Nim
        } else {
            Syllabus::Grundy
        }
    }

    /// The number of its chapter within its course, from 1.
    pub fn chapter_number(self) -> usize {
        self.chapter - self.syllabus().chapters().start + 1
    }

    /// Its chapter, if there is such an exercise.
    pub fn heading(self) -> Option<Heading> {
        headings()
            .nth(self.chapter)
            .filter(|it| self.exercise < it.length)
    }

    /// The exercise, if it is among these chapters of its course.
    pub fn find<E>(self, chapters: &'static [Chapter<E>]) -> Option<&'static E> {
        let chapter = chapters.get(self.chapter_number() - 1)?;
        (chapter.exercises.get(self.exercise))
            .filter(|_| Some(chapter.id) == self.heading().map(|it| it.id))
    }

    /// The next exercise of the same course.
    pub fn next(self) -> Option<Self> {
        let within = Self {
            exercise: self.exercise + 1,
            ..self
        };
        let mut candidates = [within, Self::start_of(self.chapter + 1)].into_iter();
        candidates.find(|next| next.heading().is_some() && next.syllabus() == self.syllabus())
    }

    pub(super) fn previous(self) -> Option<Self> {
        if let Some(exercise) = self.exercise.checked_sub(1) {
            return Some(Self { exercise, ..self });
        }
        let chapter = self
            .chapter
            .checked_sub(1)
            .filter(|_| self.chapter_number() > 1)?;
        let exercise = headings().nth(chapter)?.length.checked_sub(1)?;
        Some(Self { chapter, exercise })
    }

    pub fn ends_chapter(self) -> bool {
        self.next().is_none_or(|next| next.chapter != self.chapter)
    }
}
