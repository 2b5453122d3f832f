//! The guided course under way: one exercise after another.

use std::time::Duration;

use super::LearnAction;
use crate::model::course::{Attempt, AttemptAction, Bookmark, Chapter};
use crate::model::play::{Entry, EntryAction, Table};
use crate::rules::Rules;
use crate::session::{Context, Effect, Setter, Sound};

#[derive(Clone, Debug)]
pub enum CourseAction {
    Answer(AttemptAction),
    Lift(EntryAction),
    Next,
}

pub struct Course {
    pub bookmark: Bookmark,
    pub chapter: &'static Chapter,
    pub attempt: Attempt,
    pub deal: u64,
    /// The move being made on the table, in the exercises that ask for one.
    pub entry: Option<Entry>,
    over: bool,
}

impl Course {
    pub fn at(bookmark: Bookmark, cx: &mut Context) -> Option<Self> {
        let (chapter, exercise) = bookmark.find()?;
        cx.profile.course.reach(bookmark);
        let mut course = Self {
            bookmark,
            chapter,
            attempt: Attempt::new(exercise, &mut cx.rng),
            deal: cx.fresh_deal(),
            entry: None,
            over: false,
        };
        course.empty_hand();
        Some(course)
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn update(&mut self, action: CourseAction, cx: &mut Context) {
        match action {
            CourseAction::Answer(action) => self.answer(action, cx),
            CourseAction::Lift(action) => {
                if let Some(table) = self.entry.as_mut().and_then(|entry| entry.update(action)) {
                    self.answer(AttemptAction::Move(table.position().clone()), cx);
                }
            }
            CourseAction::Next if self.attempt.is_complete() => self.advance(cx),
            CourseAction::Next if self.attempt.is_solved() => {
                self.attempt.deal_again(&mut cx.rng);
                self.deal = cx.fresh_deal();
                self.empty_hand();
            }
            CourseAction::Next => {
                while let Some(pause) = self.next_wake() {
                    self.tick(pause);
                }
            }
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.next_wake().is_some() {
            self.attempt.tick(elapsed);
            self.empty_hand();
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.attempt.next_wake()
    }

    fn answer(&mut self, action: AttemptAction, cx: &mut Context) {
        let (open, hinted) = (
            self.attempt.takes_input(),
            matches!(action, AttemptAction::Hint),
        );
        self.attempt.update(action);
        if open && self.attempt.is_solved() {
            cx.emit(Effect::Sound(Sound::Right));
        }
        if !hinted {
            self.empty_hand();
        }
    }

    fn empty_hand(&mut self) {
        let Attempt {
            exercise, heaps, ..
        } = &self.attempt;
        self.entry = (exercise.task.is_a_move() && self.attempt.takes_input()).then(|| {
            let send = Setter::new(|action| LearnAction::Exercise(CourseAction::Lift(action)));
            Entry::new(Table::new(&Rules::nim(), heaps, self.deal), send)
        });
    }

    fn advance(&mut self, cx: &mut Context) {
        cx.profile.course.pass(self.bookmark);
        let Some(mut next) = self.bookmark.next().and_then(|next| Self::at(next, cx)) else {
            self.over = true;
            cx.emit(Effect::Sound(Sound::LevelUp));
            return;
        };
        // Steps through one position leave its heaps standing.
        if next.attempt.heaps == self.attempt.heaps {
            next.deal = self.deal;
            next.empty_hand();
        }
        *self = next;
    }
}
