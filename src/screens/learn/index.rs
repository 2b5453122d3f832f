//! The Learn tab's front page, and its list of the course's chapters.

use super::LearnAction;
use super::lesson::TURN;
use super::worksheet::code_control;
use crate::model::course::{Bookmark, CHAPTERS, CourseProgress};
use crate::model::worksheet::QuestionSet;
use crate::route::Place;
use crate::rules::{Position, Rules};
use crate::screens::common::reading;
use crate::view::{Action, Block, Control, Dialog, DialogSize, Key, Layout, Screen};

pub fn screen(
    progress: &CourseProgress,
    sandbox: &Position,
    lists_chapters: bool,
) -> Screen<LearnAction> {
    let sandbox = Control::link("learn-sandbox", "Sandbox", Place::Sandbox(sandbox.clone()))
        .detail("Set any heaps, and watch the working change.");
    let sheet = Place::Worksheet(QuestionSet::usual(Rules::nim()));
    let sheet = Control::link("learn-worksheet", "Make a worksheet", sheet);
    let mut screen = Screen::new("learn", "Learn");
    screen.layout = Layout::Reading;
    screen.body = vec![
        course_panel(progress),
        Block::section("Read and explore"),
        Block::Cards(reading::contents(TURN).chain([sandbox]).collect()),
        Block::section("For a class"),
        Block::Cards(vec![
            code_control().detail("Answer the questions that your teacher has set."),
            sheet.detail("Print questions and a key, or get a code for your class."),
        ]),
    ];
    screen.status = "Learn: a guided course, lessons and a sandbox.".to_owned();
    if lists_chapters {
        screen.open(chapters(progress));
    }
    screen
}

fn course_panel(progress: &CourseProgress) -> Block<LearnAction> {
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
            Control::link("course-start", label, Place::Course(None))
                .spoken(format!("{label}: the guided course"))
                .primary()
                .key(Key::Space),
            Control::new(
                "course-chapters",
                "Chapters",
                LearnAction::ListChapters(true),
            ),
        ]),
    ])
}

fn chapters(progress: &CourseProgress) -> Dialog<LearnAction> {
    let controls = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        let start = Place::Course(Some(Bookmark::start_of(index)));
        let control = Control::link(format!("chapter-{index}"), chapter.title, start);
        let done = if progress.has_finished(chapter) {
            "✓ Finished"
        } else {
            ""
        };
        control.detail(done).key(Key::Digit(index as u8 + 1))
    });
    let close = Action::Own(LearnAction::ListChapters(false));
    let mut dialog = Dialog::new("chapters", "Chapters", close);
    dialog.size = DialogSize::Narrow;
    dialog.body = vec![Block::Options(controls.collect())];
    dialog.status = "Choose a chapter of the course.".to_owned();
    dialog
}
