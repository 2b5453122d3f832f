//! The Learn tab: lessons, the courses, the sandboxes and worksheets.

mod course;
mod course_end;
mod course_frame;
mod course_screen;
mod exercise;
mod grundy_course;
mod index;
mod lesson;
mod sandbox;
mod sums;
mod sums_screen;
mod worksheet;
mod worksheet_screen;

use rand_pcg::Pcg64;

use super::common::demo::{Demo, DemoAction};
use super::common::{Facts, Outbox, copy_link};
use crate::model::course::{Bookmark, Syllabus};
use crate::model::lessons::Page;
use crate::model::worksheet::{Code, QuestionSet};
use crate::profile::Change;
use crate::route::{Navigation, Place};
use crate::rules::{Part, Position, Rules};
use crate::view::{Activity, Control, Icon, Screen, StageId, Wrap};
use course::{Course, CourseAction};
use grundy_course::{GrundyAction, GrundyCourse};
use sandbox::{Sandbox, SandboxAction};
use sums::{Sums, SumsAction};
use worksheet::{Worksheet, WorksheetAction};

#[derive(Clone, Debug)]
pub enum LearnAction {
    /// Opens the list of a course's chapters, or closes it.
    ListChapters(Option<Syllabus>),
    Exercise(CourseAction),
    Grundy(GrundyAction),
    StartDrill(Rules),
    Sums(SumsAction),
    Edit(SandboxAction),
    Demo(DemoAction),
    Worksheet(WorksheetAction),
    JoinClass(Code),
}

#[derive(Default)]
enum View {
    #[default]
    Index,
    Chapters(Syllabus),
    Lesson(Page),
    Sandbox,
    Course(Course),
    Grundy(GrundyCourse),
    CourseDone(Syllabus),
    Sums(Sums),
    Worksheet(Worksheet),
}

#[derive(Default)]
pub struct Learn {
    view: View,
    stage: StageId,
    sandbox: Sandbox,
    /// Stands in front of the page or the sandbox that it came from.
    demo: Demo,
}

impl Learn {
    pub fn place(&self) -> Place {
        match &self.view {
            View::Index | View::Chapters(_) => Place::Learn,
            View::Lesson(page) => Place::Lesson(*page),
            View::Sandbox => Place::Sandbox(self.sandbox.heaps.clone()),
            View::Course(course) => Place::Course(Some(course.bookmark)),
            View::Grundy(course) => Place::Course(Some(course.bookmark)),
            View::CourseDone(Syllabus::Nim) => Place::Course(None),
            View::CourseDone(Syllabus::Grundy) => Place::SecondCourse,
            View::Sums(sums) => Place::Sums(sums.sum()),
            View::Worksheet(sheet) => Place::Worksheet(sheet.set.clone()),
        }
    }

    pub fn open_index(&mut self) {
        self.show(View::Index);
    }

    pub fn open_lesson(&mut self, page: Page) {
        self.show(View::Lesson(page));
    }

    pub fn open_sandbox(&mut self, heaps: Position) {
        self.sandbox.set(heaps);
        self.show(View::Sandbox);
    }

    pub fn open_worksheet(&mut self, set: QuestionSet) {
        self.show(View::Worksheet(Worksheet::new(set)));
    }

    pub fn open_sums(&mut self, sum: &Part) {
        self.show(View::Sums(Sums::new(sum)));
    }

    /// Opens this exercise, or else the one that the player has reached in `course`.
    pub fn open_course(
        &mut self,
        course: Syllabus,
        at: Option<Bookmark>,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) {
        let at = (at.or(facts.profile.course.bookmark(course))).unwrap_or(course.start());
        let view = match at.syllabus() {
            Syllabus::Nim => Course::at(at, rng).map(View::Course),
            Syllabus::Grundy => GrundyCourse::at(at).map(View::Grundy),
        };
        out.change(Change::DismissCourse);
        self.show(view.unwrap_or_default());
    }

    pub fn update(
        &mut self,
        action: LearnAction,
        rng: &mut Pcg64,
        facts: &Facts,
        out: &mut Outbox,
    ) {
        match (action, &mut self.view) {
            (LearnAction::ListChapters(Some(course)), View::Index) => {
                self.view = View::Chapters(course)
            }
            (LearnAction::ListChapters(None), View::Chapters(_)) => self.view = View::Index,
            (LearnAction::Exercise(action), View::Course(course)) => {
                course.update(action, &facts.profile.course, rng, out);
                if course.is_over {
                    self.show(View::CourseDone(Syllabus::Nim));
                }
            }
            (LearnAction::Grundy(action), View::Grundy(course)) => {
                course.update(action, &facts.profile.course, out);
                if course.is_over {
                    self.show(View::CourseDone(Syllabus::Grundy));
                }
            }
            (LearnAction::Sums(action), View::Sums(sums)) => sums.update(action),
            // By way of home, so that the run ends there and not back in the course.
            (LearnAction::StartDrill(rules), _) => {
                out.go(Navigation::Back);
                out.go(Place::Home);
                out.go(Place::drill(&rules));
            }
            (LearnAction::Edit(action), _) => self.sandbox.update(action),
            (LearnAction::Demo(action), _) => self.demo.update(action),
            (LearnAction::Worksheet(action), View::Worksheet(sheet)) => sheet.update(action, out),
            (LearnAction::JoinClass(code), _) => {
                if let Ok(set) = QuestionSet::from_code(code) {
                    out.go(worksheet::run_of(set));
                }
            }
            _ => {}
        }
    }

    pub fn screen(&self, facts: &Facts) -> Screen<LearnAction> {
        if let Some(demo) = self.demo.screen(self.stage) {
            return demo.wrap(LearnAction::Demo);
        }
        let (progress, device) = (&facts.profile.course, facts.environment.device);
        match &self.view {
            View::Index => index::screen(progress, &self.sandbox.heaps, None),
            View::Chapters(course) => index::screen(progress, &self.sandbox.heaps, Some(*course)),
            View::Lesson(page) => lesson::screen(*page, self.stage).wrap(LearnAction::Demo),
            View::Sandbox => self.sandbox.screen(self.stage, device),
            View::Course(course) => course.screen(progress, device).wrap(LearnAction::Exercise),
            View::Grundy(course) => course.screen(progress).wrap(LearnAction::Grundy),
            View::CourseDone(course) => course_end::screen(*course, progress, self.stage),
            View::Sums(sums) => sums.screen(self.stage),
            View::Worksheet(sheet) => sheet.screen(facts).wrap(LearnAction::Worksheet),
        }
    }

    fn show(&mut self, view: View) {
        (self.view, self.stage, self.demo) = (view, StageId::default(), Demo::default());
    }
}

/// A bar with a title, the link to what is on show, and the way back.
fn closable<A>(title: impl Into<String>) -> Activity<A> {
    let close = Control::link("learn-close", "Close", Navigation::Back);
    Activity::new(title, vec![copy_link().icon(Icon::Link), close.exit()])
}
