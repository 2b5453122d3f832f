//! The Learn tab's front page, and its list of a course's chapters.

use super::LearnAction;
use super::lesson::TURN;
use super::worksheet::code_control;
use crate::model::course::{Bookmark, CourseProgress, Syllabus, headings};
use crate::model::worksheet::QuestionSet;
use crate::route::Place;
use crate::rules::{Position, Rules, RulesSpec};
use crate::screens::common::reading;
use crate::view::{Action, Block, Control, Dialog, DialogSize, Key, Layout, Screen};
use crate::words::sentences;

pub fn screen(
    progress: &CourseProgress,
    sandbox: &Position,
    listed: Option<Syllabus>,
) -> Screen<LearnAction> {
    let sandbox = Control::link("learn-sandbox", "Sandbox", Place::Sandbox(sandbox.clone()))
        .detail("Set any heaps, and watch the working change.");
    let sums = Rules::new(&RulesSpec::new("sum")).ok().map(|rules| {
        Control::link("learn-sums", "Sandbox for sums", Place::sums(rules))
            .detail("Set any games side by side, and see what each is worth.")
    });
    let sheet = Place::Worksheet(QuestionSet::usual(Rules::nim()));
    let sheet = Control::link("learn-worksheet", "Make a worksheet", sheet);
    let mut screen = Screen::new("learn", "Learn");
    screen.layout = Layout::Reading;
    screen.body = vec![
        Block::Columns(
            Syllabus::ALL
                .map(|course| vec![course_panel(course, progress)])
                .into(),
        ),
        Block::section("Read and explore"),
        Block::Cards(
            reading::contents(TURN)
                .chain([sandbox])
                .chain(sums)
                .collect(),
        ),
        Block::section("For a class"),
        Block::Cards(vec![
            code_control().detail("Answer the questions that your teacher has set."),
            sheet.detail("Print questions and a key, or get a code for your class."),
        ]),
    ];
    screen.status = "Learn: a guided course and its sequel, lessons and sandboxes.".to_owned();
    if let Some(course) = listed {
        screen.open(chapters(course, progress));
    }
    screen
}

fn course_panel(course: Syllabus, progress: &CourseProgress) -> Block<LearnAction> {
    let (id, name, place, promise) = match course {
        Syllabus::Nim => (
            "course",
            "The guided course",
            Place::Course(None),
            "From nothing to winning with three heaps, in six short chapters. You make every step.",
        ),
        Syllabus::Grundy => (
            "second-course",
            "The second course",
            Place::SecondCourse,
            "Once you can win at Nim: find the Nim heap hidden in any game, and win several at once.",
        ),
    };
    let next =
        (progress.bookmark(course)).and_then(|at| Some((at.chapter_number(), at.heading()?.title)));
    let (text, label) = match next {
        Some(_) if !progress.has_begun(course) => (promise.to_owned(), "Start"),
        Some((chapter, title)) => {
            let all = course.chapters().len();
            (
                sentences([format!("You are on chapter {chapter} of {all}: {title}")]),
                "Continue",
            )
        }
        None => ("You have finished every chapter.".to_owned(), "Start again"),
    };
    let start = Control::link(format!("{id}-start"), label, place)
        .spoken(format!("{label}: {}", name.to_lowercase()));
    let list = LearnAction::ListChapters(Some(course));
    let list = Control::new(format!("{id}-chapters"), "Chapters", list)
        .spoken(format!("Chapters of {}", name.to_lowercase()));
    let is_due = (progress.unfinished(Syllabus::Nim).next().is_some()) == (course == Syllabus::Nim);
    let start = if is_due {
        start.primary().key(Key::Space)
    } else {
        start
    };
    Block::Panel(vec![
        Block::title(name),
        Block::quiet(text),
        Block::Buttons(vec![start, list]),
    ])
}

fn chapters(course: Syllabus, progress: &CourseProgress) -> Dialog<LearnAction> {
    let own = headings()
        .enumerate()
        .filter(|(index, _)| course.chapters().contains(index));
    let controls = own.map(|(index, chapter)| {
        let start = Bookmark::start_of(index);
        let control = Control::link(
            format!("chapter-{index}"),
            chapter.title,
            Place::Course(Some(start)),
        );
        let done = if progress.has_finished(index) {
            "✓ Finished"
        } else {
            ""
        };
        control
            .detail(done)
            .key(Key::Digit(start.chapter_number() as u8))
    });
    let close = Action::Own(LearnAction::ListChapters(None));
    let mut dialog = Dialog::new("chapters", "Chapters", close);
    dialog.size = DialogSize::Narrow;
    dialog.body = vec![Block::Options(controls.collect())];
    dialog.status = "Choose a chapter of the course.".to_owned();
    dialog
}
