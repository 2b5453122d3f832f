//! How far the player has come in the course. This is saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{CHAPTERS, Chapter, Exercise};

/// An exercise's place in the course.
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

    fn previous(self) -> Option<Self> {
        if let Some(exercise) = self.exercise.checked_sub(1) {
            return Some(Self { exercise, ..self });
        }
        let chapter = self.chapter.checked_sub(1)?;
        let exercise = CHAPTERS.get(chapter)?.exercises.len().checked_sub(1)?;
        Some(Self { chapter, exercise })
    }

    pub fn ends_chapter(self) -> bool {
        self.next().is_none_or(|next| next.chapter != self.chapter)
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

    /// The chapters that are still to do, by index.
    pub fn unfinished(&self) -> impl Iterator<Item = usize> {
        (0..CHAPTERS.len()).filter(|&chapter| !self.has_finished(&CHAPTERS[chapter]))
    }

    /// Where the player left off, or else the first chapter not yet finished.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let reached = self.reached.as_ref().and_then(|(id, exercise)| {
            Some(Bookmark {
                chapter: CHAPTERS.iter().position(|chapter| chapter.id == id)?,
                exercise: usize::try_from(*exercise).ok()?,
            })
        });
        (reached.filter(|bookmark| bookmark.find().is_some()))
            .or(self.unfinished().next().map(Bookmark::start_of))
    }

    /// The page to turn back to. The end of a skipped chapter is none, as passing it would finish that chapter.
    pub fn page_before(&self, page: Bookmark) -> Option<Bookmark> {
        (page.previous())
            .filter(|&before| before.chapter == page.chapter || self.has_passed(before))
    }

    /// The page to turn on to without doing this one, which must have been done before.
    pub fn page_after(&self, page: Bookmark) -> Option<Bookmark> {
        page.next().filter(|_| self.has_passed(page))
    }

    /// Whether the course closes after this page: the very last, or the last that was left to do.
    pub fn closes_after(&self, page: Bookmark) -> bool {
        page.next().is_none() || (page.ends_chapter() && self.unfinished().eq([page.chapter]))
    }

    /// Records an exercise as done. Going over an old one leaves the player's place alone.
    pub fn pass(&mut self, page: Bookmark) {
        let Some((chapter, _)) = page.find() else {
            return;
        };
        self.offer_answered = true;
        let (place, is_retake) = (self.bookmark(), self.unfinished().next().is_none());
        let is_old = match place {
            Some(place) if is_retake => page < place,
            Some(place) => page != place && self.has_passed(page),
            None => false,
        };
        if is_old {
            return;
        }
        let mut next = page.next();
        if page.ends_chapter() && !is_retake {
            self.finished.insert(chapter.id.to_owned());
            let later = self.unfinished().find(|&chapter| chapter > page.chapter);
            next = later.map(Bookmark::start_of);
        }
        self.reached = next.and_then(|at| Some((at.find()?.0.id.to_owned(), at.exercise as u32)));
    }

    /// Keeps every chapter that either has finished, and the further place in any other.
    pub fn join(&mut self, other: &Self) {
        let further = if other.reached.is_some() && other.bookmark() > self.bookmark() {
            [&other.reached, &self.reached]
        } else {
            [&self.reached, &other.reached]
        };
        let finished = &self.finished | &other.finished;
        let is_retake = CHAPTERS.iter().all(|it| finished.contains(it.id));
        let is_open = |(id, _): &&(String, u32)| is_retake || !finished.contains(id);
        let reached = further.into_iter().flatten().find(is_open).cloned();
        *self = Self {
            offer_answered: self.offer_answered || other.offer_answered,
            reached,
            finished,
        };
    }

    fn has_passed(&self, page: Bookmark) -> bool {
        let is_just_behind = |place: Bookmark| place.chapter == page.chapter && page < place;
        page.find()
            .is_some_and(|(chapter, _)| self.has_finished(chapter))
            || self.bookmark().is_some_and(is_just_behind)
    }
}
