//! The Learn tab's front page, and its list of the course's chapters.

use super::LearnAction;
use crate::model::course::CHAPTERS;
use crate::model::course::CourseProgress;
use crate::model::lessons::{Lesson, Place, lessons};
use crate::rules::Position;
use crate::view::{Block, Control, Key, Layout, Overlay, Screen};

pub const SANDBOX_ID: &str = "learn-sandbox";

pub fn lesson_id(lesson: usize) -> String {
    format!("lesson-{lesson}")
}

pub fn screen(progress: &CourseProgress, sandbox: &Position) -> Screen {
    let card = |(lesson, text): (usize, &Lesson)| {
        let first = LearnAction::Read(Place { lesson, section: 0 });
        Control::new(lesson_id(lesson), &text.title, first).detail(&text.summary)
    };
    let sandbox = Control::new(SANDBOX_ID, "Sandbox", LearnAction::Sandbox(sandbox.clone()))
        .detail("Set any heaps, and watch the working change.");
    let mut screen = Screen::new("learn", "Learn");
    screen.layout = Layout::Reading;
    screen.body = vec![
        course_panel(progress),
        Block::section("Read and explore"),
        Block::Cards(
            lessons()
                .iter()
                .enumerate()
                .map(card)
                .chain([sandbox])
                .collect(),
        ),
    ];
    screen.status = "Learn: a guided course, lessons and a sandbox.".to_owned();
    screen
}

fn course_panel(progress: &CourseProgress) -> Block {
    let next = (progress.bookmark()).and_then(|at| Some((at.chapter + 1, at.find()?.0.title)));
    let (text, label) = match next {
        Some(_) if !progress.has_begun() => (
            "From nothing to winning with three heaps, in six short chapters. You make every step."
                .to_owned(),
            "Start",
        ),
        Some((chapter, title)) => (
            format!(
                "You are on chapter {chapter} of {}: {title}.",
                CHAPTERS.len()
            ),
            "Continue",
        ),
        None => ("You have finished every chapter.".to_owned(), "Start again"),
    };
    Block::Panel(vec![
        Block::title("The guided course"),
        Block::quiet(text),
        Block::Buttons(vec![
            Control::new("course-start", label, LearnAction::Course)
                .spoken(format!("{label}: the guided course"))
                .primary()
                .key(Key::Space),
            Control::new("course-chapters", "Chapters", LearnAction::ListChapters),
        ]),
    ])
}

pub fn chapters(progress: &CourseProgress) -> Overlay {
    let controls = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        let control = Control::new(
            format!("chapter-{index}"),
            chapter.title,
            LearnAction::Chapter(index),
        );
        let done = if progress.has_finished(chapter) {
            "✓ Finished"
        } else {
            ""
        };
        control.detail(done).key(Key::Digit(index as u8 + 1))
    });
    let mut overlay = Overlay::new("chapters", "Chapters", LearnAction::Index);
    overlay.narrow = true;
    overlay.body = vec![Block::Options(controls.collect())];
    overlay.status = "Choose a chapter of the course.".to_owned();
    overlay
}
