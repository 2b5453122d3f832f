//! The first course under way: one exercise after another.

use rand_pcg::Pcg64;

use super::course_frame as frame;
use crate::model::course::{Attempt, AttemptAction, Bookmark, CHAPTERS, CourseProgress};
use crate::model::play::{EntryAction, MoveEntry, Table};
use crate::rules::Rules;
use crate::screens::common::{Outbox, Sound};
use crate::view::StageId;

#[derive(Clone, Debug)]
pub enum CourseAction {
    Answer(AttemptAction),
    Lift(EntryAction),
    /// The opponent's pause is over.
    Reply,
    /// Moves on, or skips what is left of the opponent's turn.
    Next,
}

pub struct Course {
    pub bookmark: Bookmark,
    pub attempt: Attempt,
    pub stage: StageId,
    /// The move being made on the table, in the exercises that ask for one.
    pub entry: Option<MoveEntry>,
    pub is_over: bool,
}

impl Course {
    pub fn at(bookmark: Bookmark, rng: &mut Pcg64) -> Option<Self> {
        let attempt = Attempt::new(bookmark.find(&CHAPTERS)?, rng);
        Some(Self {
            bookmark,
            entry: entry_for(&attempt),
            attempt,
            stage: StageId::default(),
            is_over: false,
        })
    }

    pub fn update(
        &mut self,
        action: CourseAction,
        progress: &CourseProgress,
        rng: &mut Pcg64,
        out: &mut Outbox,
    ) {
        match action {
            // A hint leaves any lifted counters where they are.
            CourseAction::Answer(hint @ AttemptAction::Hint) => return self.answer(hint, out),
            CourseAction::Answer(action) => self.answer(action, out),
            CourseAction::Lift(action) => {
                match self.entry.as_mut().and_then(|it| it.update(action)) {
                    Some(table) => self.answer(AttemptAction::Move(table.position().clone()), out),
                    None => return,
                }
            }
            CourseAction::Reply => self.attempt.advance_reply(),
            CourseAction::Next if self.attempt.is_complete() => self.advance(progress, rng, out),
            CourseAction::Next if self.attempt.is_solved() => {
                self.attempt.draw_position(rng);
                self.stage = StageId::default();
            }
            CourseAction::Next => {
                while self.attempt.is_awaiting_reply() {
                    self.attempt.advance_reply();
                }
            }
        }
        self.entry = entry_for(&self.attempt);
    }

    fn answer(&mut self, action: AttemptAction, out: &mut Outbox) {
        let was_open = self.attempt.takes_input();
        self.attempt.update(action);
        if was_open && self.attempt.is_solved() {
            out.play(Sound::Right);
        }
    }

    fn advance(&mut self, progress: &CourseProgress, rng: &mut Pcg64, out: &mut Outbox) {
        let next = frame::pass(self.bookmark, progress, out);
        let Some(mut next) = next.and_then(|next| Self::at(next, rng)) else {
            self.is_over = true;
            return;
        };
        // Steps through one position leave its heaps standing.
        if next.attempt.heaps == self.attempt.heaps {
            next.stage = self.stage;
        }
        *self = next;
    }
}

fn entry_for(attempt: &Attempt) -> Option<MoveEntry> {
    let wants_move = attempt.exercise.task.is_a_move() && attempt.takes_input();
    wants_move.then(|| MoveEntry::new(Table::new(&Rules::nim(), &attempt.heaps)))
}
