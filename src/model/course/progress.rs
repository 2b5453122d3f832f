//! How far the player has come in the courses. This is saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Bookmark, Syllabus, headings};

/// A chapter's ID, and an exercise of it.
type Reached = Option<(String, u32)>;

/// Chapters are saved by ID, so that a course can change without upsetting a save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CourseProgress {
    /// The first-visit offer was taken or dismissed.
    offer_answered: bool,
    /// The opening games were played or skipped.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    opened: bool,
    finished: BTreeSet<String>,
    /// Where to carry on from, in the first course and in the second.
    reached: Reached,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached_grundy: Reached,
}

impl CourseProgress {
    pub fn is_on_offer(&self) -> bool {
        !self.offer_answered
    }

    pub fn dismiss_offer(&mut self) {
        self.offer_answered = true;
    }

    pub fn has_opened(&self) -> bool {
        self.opened
    }

    pub fn finish_opening(&mut self) {
        self.opened = true;
    }

    /// Whether the chapter that brings in powers of two is done.
    pub fn has_taught_binary(&self) -> bool {
        self.finished.contains("powers")
    }

    pub fn has_begun(&self, course: Syllabus) -> bool {
        self.reached(course).is_some() || course.chapters().any(|it| self.has_finished(it))
    }

    pub fn has_finished(&self, chapter: usize) -> bool {
        headings()
            .nth(chapter)
            .is_some_and(|it| self.finished.contains(it.id))
    }

    pub fn has_finished_any(&self) -> bool {
        headings().any(|it| self.finished.contains(it.id))
    }

    /// The chapters that are still to do.
    pub fn unfinished(&self, course: Syllabus) -> impl Iterator<Item = usize> {
        course
            .chapters()
            .filter(|&chapter| !self.has_finished(chapter))
    }

    /// Where the player left off, or else the first chapter not yet finished.
    pub fn bookmark(&self, course: Syllabus) -> Option<Bookmark> {
        let reached = self.reached(course).as_ref();
        let reached = reached.and_then(|(id, exercise)| Bookmark::named(id, *exercise as usize));
        (reached.filter(|bookmark| bookmark.syllabus() == course))
            .or(self.unfinished(course).next().map(Bookmark::start_of))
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
        let is_all_that_is_left = self.unfinished(page.syllabus()).eq([page.chapter]);
        page.next().is_none() || (page.ends_chapter() && is_all_that_is_left)
    }

    /// Records an exercise as done. Going over an old one leaves the player's place alone.
    pub fn pass(&mut self, page: Bookmark) {
        let (Some(chapter), course) = (page.heading(), page.syllabus()) else {
            return;
        };
        self.offer_answered = true;
        let (place, is_retake) = (
            self.bookmark(course),
            self.unfinished(course).next().is_none(),
        );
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
            let later = self
                .unfinished(course)
                .find(|&chapter| chapter > page.chapter);
            next = later.map(Bookmark::start_of);
        }
        *self.reached_mut(course) =
            next.and_then(|at| Some((at.heading()?.id.to_owned(), at.exercise as u32)));
    }

    /// Keeps every chapter that either has finished, and the further place in any other.
    pub fn join(&mut self, other: &Self) {
        let mine = self.clone();
        self.offer_answered |= other.offer_answered;
        self.opened |= other.opened;
        self.finished = &mine.finished | &other.finished;
        for course in Syllabus::ALL {
            let mut further = [mine.reached(course), other.reached(course)];
            if further[1].is_some() && other.bookmark(course) > mine.bookmark(course) {
                further.reverse();
            }
            let is_retake = self.unfinished(course).next().is_none();
            let is_open = |(id, _): &&(String, u32)| is_retake || !self.finished.contains(id);
            *self.reached_mut(course) = further.into_iter().flatten().find(is_open).cloned();
        }
    }

    fn has_passed(&self, page: Bookmark) -> bool {
        let is_just_behind = |place: Bookmark| place.chapter == page.chapter && page < place;
        self.has_finished(page.chapter)
            || self.bookmark(page.syllabus()).is_some_and(is_just_behind)
    }

    fn reached(&self, course: Syllabus) -> &Reached {
        match course {
            Syllabus::Nim => &self.reached,
            Syllabus::Grundy => &self.reached_grundy,
        }
    }

    fn reached_mut(&mut self, course: Syllabus) -> &mut Reached {
        match course {
            Syllabus::Nim => &mut self.reached,
            Syllabus::Grundy => &mut self.reached_grundy,
        }
    }
}
