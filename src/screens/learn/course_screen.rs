//! Describes an exercise of the course, and its ending.

use std::time::Duration;

use super::course::{Course, CourseAction};
use super::{LearnAction, closable, exercise};
use crate::model::course::{AttemptAction, Bookmark, Remark, STREAK, Task};
use crate::screens::common::entry;
use crate::view::{
    Bar, Block, Control, Key, Layout, Mark, Scene, Screen, Stage, StageId, Tone, Wrap,
};
use crate::words::Prose;

/// The opponent waits this long before lifting its counters, and as long again before taking them.
const REPLY_PAUSE: Duration = Duration::from_millis(900);

impl Course {
    pub fn screen(&self) -> Screen<CourseAction> {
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

        let (scene, message) = (self.scene(), self.message());
        screen.status = match (&self.entry, &self.attempt.remark) {
            (Some(entry), _) if entry.is_begun() => entry.spoken(),
            (_, Remark::Open) => format!(
                "{}. {}. {}",
                exercise.prompt,
                self.spoken(&scene),
                message.0.plain()
            ),
            _ => format!("{} {}.", message.0.plain(), self.spoken(&scene)),
        };
        screen.show(self.stage, Stage::Table(scene));
        let pause = self.attempt.is_awaiting_reply().then_some(REPLY_PAUSE);
        screen.send_after(pause, CourseAction::Reply);
        screen.body = vec![Block::Text(message.0, message.1)];
        if let Some(inputs) = exercise::inputs(&self.attempt).wrap(CourseAction::Answer) {
            screen.keys = exercise::digit_keys(&inputs);
            screen.body.push(inputs);
        }
        screen.body.extend(self.extras().wrap(CourseAction::Answer));
        screen.footer = self.footer();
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

    /// The teaching, or else what came of the player's step.
    fn message(&self) -> (Prose, Tone) {
        let plainly = self.attempt.exercise.task == Task::TryLost;
        match &self.attempt.remark {
            Remark::Open => (self.attempt.exercise.teaching.into(), Tone::Plain),
            Remark::Going(text) => (text.into(), Tone::Plain),
            Remark::Solved(text) if plainly => (text.into(), Tone::Plain),
            Remark::Solved(text) => (Prose::led("✓ Right. ", text), Tone::Right),
            Remark::Slip(text) => (Prose::led("Not quite. ", text), Tone::Accent),
        }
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

    fn footer(&self) -> Vec<Control<CourseAction>> {
        if let Some(entry) = &self.entry {
            return vec![entry::confirm(entry).wrap(CourseAction::Lift)];
        }
        let attempt = &self.attempt;
        if attempt.exercise.task == Task::Leftovers && !attempt.is_solved() {
            let check = Control::new(
                "course-check",
                "Check",
                CourseAction::Answer(AttemptAction::Choose(attempt.chosen)),
            );
            return vec![check.primary().key(Key::Enter).enabled(attempt.chosen != 0)];
        }
        // While the opponent moves, this button holds the focus, which would else fall on Close.
        let waiting = attempt.is_awaiting_reply();
        let label = match self.bookmark.next() {
            _ if waiting => "Skip",
            Some(next) if next.chapter != self.bookmark.chapter => "Next chapter",
            None if attempt.is_complete() => "Finish",
            _ => "Next",
        };
        let next = Control::new("course-next", label, CourseAction::Next);
        vec![
            next.primary()
                .key(Key::Space)
                .enabled(waiting || attempt.is_solved()),
        ]
    }
}

pub fn done_screen(stage: StageId) -> Screen<LearnAction> {
    const TITLE: &str = "You can win at Nim.";
    const TEXT: &str = "Split, cancel, flip: that solves any position. The drill starts small, and grows as you get quicker.";
    let mut screen = Screen::new("course-done", "Course finished");
    screen.bar = Bar::Activity(closable("Course finished"));
    screen.layout = Layout::Hero;
    screen.show(stage, Stage::Table(Scene::new(&[3, 5, 6])));
    screen.heading = vec![Block::hero(TITLE), Block::quiet(TEXT)];
    let start = Control::new("course-drill", "Start the drill", LearnAction::StartDrill);
    screen.footer = vec![start.primary().key(Key::Space)];
    screen.status = format!("{TITLE} {TEXT}");
    screen
}
