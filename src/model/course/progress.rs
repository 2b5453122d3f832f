//! How far the player has come in the course. This is saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CHAPTERS, Chapter, Exercise};

/// An exercise's place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn find(self) -> Option<(&'static Chapter, &'static Exercise)> {
        let chapter = CHAPTERS.get(self.chapter)?;
        Some((chapter, chapter.exercises.get(self.exercise)?))
    }

    pub fn next(self) -> Option<Self> {
        let within = Self {
            exercise: self.exercise + 1,
            ..self
        };
        let candidates = [within, Self::start_of(self.chapter + 1)];
        candidates.into_iter().find(|next| next.find().is_some())
    }
}

/// Chapters are saved by ID, so that the course can change without upsetting a save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CourseProgress {
    /// The first-visit offer was taken or dismissed.
    offer_answered: bool,
    finished: BTreeSet<String>,
    /// The chapter and the exercise to carry on from.
    reached: Option<(String, u32)>,
}

impl CourseProgress {
    pub fn is_on_offer(&self) -> bool {
        !self.offer_answered
    }

    pub fn dismiss_offer(&mut self) {
        self.offer_answered = true;
    }

    pub fn has_begun(&self) -> bool {
        self.reached.is_some() || !self.finished.is_empty()
    }

    pub fn has_finished(&self, chapter: &Chapter) -> bool {
        self.finished.contains(chapter.id)
    }

    /// Where the player left off, or else the first chapter not yet finished.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let reached = self.reached.as_ref().and_then(|(id, exercise)| {
            Some(Bookmark {
                chapter: CHAPTERS.iter().position(|chapter| chapter.id == id)?,
                exercise: usize::try_from(*exercise).ok()?,
            })
        });
        let unfinished = CHAPTERS
            .iter()
            .position(|chapter| !self.has_finished(chapter));
        (reached.filter(|bookmark| bookmark.find().is_some()))
            .or(unfinished.map(Bookmark::start_of))
    }

    pub fn reach(&mut self, bookmark: Bookmark) {
        self.offer_answered = true;
        self.reached =
            (bookmark.find()).map(|(chapter, _)| (chapter.id.to_owned(), bookmark.exercise as u32));
    }

    /// Records an exercise as done.
    pub fn pass(&mut self, bookmark: Bookmark) {
        let next = bookmark.next();
        if next.is_none_or(|next| next.chapter != bookmark.chapter) {
            let chapter = bookmark.find().map(|(chapter, _)| chapter.id.to_owned());
            self.finished.extend(chapter);
        }
        match next {
            Some(next) => self.reach(next),
            None => self.reached = None,
        }
    }
}
