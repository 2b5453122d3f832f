//! Describes an exercise of the course.

use std::time::Duration;

use super::course::{Course, CourseAction};
use super::{closable, exercise};
use crate::model::course::{AttemptAction, Bookmark, CourseProgress, Remark, STREAK, Task};
use crate::route::Place;
use crate::screens::common::{Device, entry};
use crate::view::{Bar, Block, Control, Icon, Key, Mark, Scene, Screen, Stage, Tone, Wrap};
use crate::words::Prose;

/// The opponent waits this long before lifting its counters, and as long again before taking them.
const REPLY_PAUSE: Duration = Duration::from_millis(900);

impl Course {
    pub fn screen(&self, progress: &CourseProgress, device: Device) -> Screen<CourseAction> {
        let exercise = self.attempt.exercise;
        let Bookmark {
            chapter,
            exercise: index,
        } = self.bookmark;
        let id = format!("course-{chapter}-{index}-{}", self.stage.0);
        let mut screen = Screen::new(id, self.chapter.title);
        let mut bar = closable(format!("{}. {}", chapter + 1, self.chapter.title));
        bar.marks = self.marks();
        screen.bar = Bar::Activity(bar);
        screen.heading = vec![Block::title(exercise.prompt)];

        let (scene, teaching, remark) = (self.scene(), self.teaching(device), self.remark());
        screen.status = match (&self.entry, &remark) {
            (Some(entry), _) if entry.is_begun() => entry.spoken(),
            (_, None) => format!("{}. {}. {teaching}", exercise.prompt, self.spoken(&scene)),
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
        screen.footer = self.page_turns(progress);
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

    /// What came of the player's latest step.
    fn remark(&self) -> Option<(Prose, Tone)> {
        let plainly = self.attempt.exercise.task == Task::TryLost;
        Some(match &self.attempt.remark {
            Remark::Open => return None,
            Remark::Going(text) => (text.into(), Tone::Plain),
            Remark::Solved(text) if plainly => (text.into(), Tone::Plain),
            Remark::Solved(text) => (Prose::led("✓ Right. ", text), Tone::Right),
            Remark::Slip(text) => (Prose::led("Not quite. ", text), Tone::Accent),
        })
    }

    fn marks(&self) -> Vec<Mark> {
        let (done, total) = match self.attempt.exercise.task {
            Task::Streak => (self.attempt.streak, STREAK),
            _ => (
                self.bookmark.exercise + usize::from(self.attempt.is_solved()),
                self.chapter.exercises.len(),
            ),
        };
        let mut marks = vec![Mark::Right; done];
        marks.resize(total, Mark::Empty);
        marks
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

    /// The way back, and the way on again over a page that has been passed.
    fn page_turns(&self, progress: &CourseProgress) -> Vec<Control<CourseAction>> {
        let turn = |id, label, icon, to: Option<Bookmark>| {
            let link = Control::link(id, label, Place::Course(to));
            link.icon(icon).enabled(to.is_some())
        };
        let before = progress.page_before(self.bookmark);
        let mut turns = vec![turn("course-back", "Previous page", Icon::StepBack, before)];
        if let after @ Some(_) = progress.page_after(self.bookmark) {
            turns.push(turn("course-on", "Next page", Icon::StepOn, after));
        }
        turns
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
        // While the opponent moves, this button holds the focus, which would else fall on Close.
        let waiting = attempt.is_awaiting_reply();
        let label = match progress.closes_after(self.bookmark) {
            _ if waiting => "Skip",
            true if attempt.is_complete() => "Finish",
            false if self.bookmark.ends_chapter() => "Next chapter",
            _ => "Next",
        };
        let next = Control::new("course-next", label, CourseAction::Next).primary();
        next.key(Key::Space).enabled(waiting || attempt.is_solved())
    }
}
