//! Describes an exercise of the first course.

use super::course::{Course, CourseAction};
use super::course_frame::{self as frame, REPLY_PAUSE};
use super::exercise;
use crate::model::course::{AttemptAction, Bookmark, CourseProgress, STREAK, Task};
use crate::screens::common::{Device, entry};
use crate::view::{Block, Control, Key, Scene, Screen, Stage, Wrap};
use crate::words::sentences;

impl Course {
    pub fn screen(&self, progress: &CourseProgress, device: Device) -> Screen<CourseAction> {
        let exercise = self.attempt.exercise;
        let done = match exercise.task {
            Task::Streak => (self.attempt.streak, STREAK),
            _ => frame::pages_done(self.bookmark, self.attempt.is_solved()),
        };
        let mut screen = frame::screen(self.bookmark, exercise.prompt, done, self.stage);
        let (scene, teaching) = (self.scene(), self.teaching(device));
        let remark = frame::remark(&self.attempt.remark, exercise.task != Task::TryLost);
        screen.status = match (&self.entry, &remark) {
            (Some(entry), _) if entry.is_begun() => entry.spoken(),
            (_, None) => sentences([
                exercise.prompt.to_owned(),
                self.spoken(&scene),
                teaching.clone(),
            ]),
            (_, Some((remark, _))) => format!("{} {}.", remark.plain(), self.spoken(&scene)),
        };
        screen.show(self.stage, Stage::Table(scene));
        let pause = self.attempt.is_awaiting_reply().then_some(REPLY_PAUSE);
        screen.send_after(pause, CourseAction::Reply);
        screen.body = match remark {
            None => vec![Block::text(teaching)],
            Some((remark, tone)) => vec![Block::quiet(teaching), Block::Text(remark, tone)],
        };
        if let Some(inputs) = exercise::inputs(&self.attempt).wrap(CourseAction::Answer) {
            screen.keys = exercise::digit_keys(&inputs);
            screen.body.push(inputs);
        }
        screen.body.extend(self.extras().wrap(CourseAction::Answer));
        screen.footer = frame::page_turns(self.bookmark, progress);
        screen.footer.push(self.main_button(progress));
        let first = (self.entry.as_ref().map(|_| "heap-0")).or_else(|| {
            let first = screen.body.iter().flat_map(Block::controls).next();
            first.map(|control| control.id.as_str())
        });
        screen.first_focus = Some(first.unwrap_or("course-next").to_owned());
        screen
    }

    fn scene(&self) -> Scene<CourseAction> {
        let Some(entry) = &self.entry else {
            return exercise::scene(&self.attempt).wrap(CourseAction::Answer);
        };
        let mut scene = entry::scene(entry).wrap(CourseAction::Lift);
        if self.attempt.in_blocks {
            exercise::into_blocks(
                &mut scene,
                entry.chosen().as_ref().unwrap_or(&self.attempt.heaps),
            );
        }
        scene
    }

    /// The status for a screen reader, which names the blocks that others can see.
    fn spoken(&self, scene: &Scene<CourseAction>) -> String {
        if self.attempt.in_blocks && self.attempt.exercise.task != Task::Split {
            exercise::spoken_blocks(scene)
        } else {
            scene.spoken()
        }
    }

    /// The first page also says how to make a move.
    fn teaching(&self, device: Device) -> String {
        let teaching = self.attempt.exercise.teaching;
        let how = match device {
            _ if self.bookmark != Bookmark::start_of(0) => return teaching.to_owned(),
            Device::Keyboard | Device::Mouse => {
                "Pick the bottom counter to lift all three, or use ↑."
            }
            Device::Touch => "Tap the bottom counter to lift all three.",
            Device::Gamepad => "Press ↑ until all three are lifted.",
            Device::ScreenReader => "Each press on the heap lifts one more counter.",
        };
        format!("{teaching} {how}")
    }

    fn extras(&self) -> Option<Block<AttemptAction>> {
        let task = self.attempt.exercise.task;
        let concede = Control::new(
            "course-lost",
            "No winning move",
            AttemptAction::NoWinningMove,
        );
        let hint = Control::new("course-hint", "Hint", AttemptAction::Hint)
            .spoken("Hint: show the blocks")
            .quiet();
        let offered = [
            matches!(task, Task::Move | Task::Streak).then_some(concede),
            self.attempt.has_hint().then_some(hint),
        ];
        let buttons: Vec<_> = offered.into_iter().flatten().collect();
        (self.attempt.takes_input() && !buttons.is_empty()).then_some(Block::Buttons(buttons))
    }

    fn main_button(&self, progress: &CourseProgress) -> Control<CourseAction> {
        if let Some(entry) = &self.entry {
            return entry::confirm(entry).wrap(CourseAction::Lift);
        }
        let attempt = &self.attempt;
        if attempt.exercise.task == Task::Leftovers && !attempt.is_solved() {
            let check = Control::new(
                "course-check",
                "Check",
                CourseAction::Answer(AttemptAction::Choose(attempt.chosen)),
            );
            return check.primary().key(Key::Enter).enabled(attempt.chosen != 0);
        }
        let (page, waiting) = (self.bookmark, attempt.is_awaiting_reply());
        let next = frame::next_button(
            page,
            progress,
            waiting,
            attempt.is_complete(),
            CourseAction::Next,
        );
        next.enabled(waiting || attempt.is_solved())
    }
}
