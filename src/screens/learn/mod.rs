//! The Learn tab: lessons, the course and the sandbox.

mod course;
mod course_screen;
mod demo;
mod exercise;
mod index;
mod reading;
mod sandbox;

use std::time::Duration;

use crate::model::course::Bookmark;
use crate::model::drill::Trap;
use crate::model::explain::WorkingAction;
use crate::model::lessons::Place;
use crate::model::sandbox::{fits, limits};
use crate::rules::{Position, RulesSpec};
use crate::screens::train::TrainAction;
use crate::session::{Action, Context, Page, Tab};
use crate::view::{Activity, Control, Key, Screen};
use course::{Course, CourseAction};
use demo::Demo;
use sandbox::{Sandbox, SandboxAction};

#[derive(Clone, Debug)]
pub enum LearnAction {
    /// Opens the part of the lessons about this trap.
    ReadAbout(Trap),
    /// Starts or resumes the guided course.
    Course,
    Sandbox(Position),
    Index,
    /// Leaves a lesson, the course or the sandbox.
    Close,
    ListChapters,
    Chapter(usize),
    Exercise(CourseAction),
    StartDrill,
    Read(Place),
    Edit(SandboxAction),
    /// Plays the sandbox's heaps, or this example of the page.
    ShowMe(usize),
    Working(WorkingAction),
    StopShowing,
}

#[derive(Default)]
enum View {
    #[default]
    Index,
    Chapters,
    Reading(Place),
    Sandbox,
    Course(Course),
    CourseDone,
}

#[derive(Default)]
pub struct Learn {
    view: View,
    deal: u64,
    sandbox: Sandbox,
    /// Stands in front of the page or the sandbox that it came from.
    demo: Option<Demo>,
    /// The control that led away, to which the focus returns.
    came_by: Option<String>,
    /// The tab whose link opened the lessons, to which closing them returns.
    linked_from: Option<Tab>,
}

impl Learn {
    fn open(&mut self, view: View, cx: &mut Context) {
        self.came_by = match (&self.view, &view) {
            (View::Reading(place), View::Index) => Some(index::lesson_id(place.lesson)),
            (View::Sandbox, View::Index) => Some(index::SANDBOX_ID.to_owned()),
            _ => None,
        };
        if !matches!(view, View::Reading(_)) {
            self.linked_from = None;
        }
        self.view = view;
        self.demo = None;
        self.deal = cx.fresh_deal();
    }

    fn open_course(&mut self, bookmark: Bookmark, cx: &mut Context) {
        if let Some(course) = Course::at(bookmark, cx) {
            self.open(View::Course(course), cx);
        }
    }

    fn show(&mut self, example: usize) {
        self.demo = match self.view {
            View::Reading(place) => reading::demo(place, example, self.deal),
            View::Sandbox => Some(self.sandbox.demo(self.deal)),
            _ => return,
        };
        self.came_by = Some(demo::button_id(example));
    }
}

impl Page for Learn {
    type Action = LearnAction;

    fn update(&mut self, action: LearnAction, cx: &mut Context) {
        match action {
            LearnAction::Index => self.open(View::Index, cx),
            LearnAction::Close => {
                if let Some(tab) = self.linked_from {
                    cx.send(Action::Open(tab));
                }
                self.open(View::Index, cx);
            }
            LearnAction::ListChapters => self.open(View::Chapters, cx),
            LearnAction::Read(place) => self.open(View::Reading(place), cx),
            LearnAction::ReadAbout(trap) => {
                self.linked_from = Some(cx.came_from);
                self.open(Place::of_trap(trap).map_or(View::Index, View::Reading), cx);
            }
            LearnAction::Course => {
                let bookmark = cx.profile.course.bookmark();
                self.open_course(bookmark.unwrap_or(Bookmark::start_of(0)), cx);
            }
            LearnAction::Chapter(chapter) => self.open_course(Bookmark::start_of(chapter), cx),
            LearnAction::Exercise(action) => {
                if let View::Course(course) = &mut self.view {
                    course.update(action, cx);
                    if course.is_over() {
                        self.open(View::CourseDone, cx);
                    }
                }
            }
            LearnAction::StartDrill => {
                self.open(View::Index, cx);
                cx.send(TrainAction::Drill(RulesSpec::nim()));
            }
            LearnAction::Sandbox(heaps) if fits(&heaps) => {
                self.sandbox.heaps = heaps;
                self.open(View::Sandbox, cx);
            }
            LearnAction::Sandbox(_) => cx.notify(limits()),
            LearnAction::Edit(action) => self.sandbox.update(action),
            LearnAction::ShowMe(example) => self.show(example),
            LearnAction::Working(action) => {
                if let Some(demo) = &mut self.demo {
                    demo.working.update(action);
                }
            }
            LearnAction::StopShowing => self.demo = None,
        }
    }

    fn screen(&self, cx: &Context) -> Screen {
        if let Some(demo) = &self.demo {
            return demo.screen();
        }
        let index = || index::screen(&cx.profile.course, &self.sandbox.heaps);
        let mut screen = match &self.view {
            View::Index => index(),
            View::Chapters => Screen {
                overlay: Some(index::chapters(&cx.profile.course)),
                ..index()
            },
            View::Reading(place) => reading::screen(*place, self.deal).unwrap_or_else(index),
            View::Sandbox => self.sandbox.screen(self.deal),
            View::Course(course) => course.screen(),
            View::CourseDone => course_screen::done_screen(self.deal),
        };
        screen.first_focus = self.came_by.clone().or(screen.first_focus);
        screen
    }

    fn tick(&mut self, elapsed: Duration, _cx: &mut Context) {
        match (&mut self.demo, &mut self.view) {
            (Some(demo), _) => demo.working.tick(elapsed),
            (None, View::Course(course)) => course.tick(elapsed),
            _ => {}
        }
    }

    fn next_wake(&self, _cx: &Context) -> Option<Duration> {
        match (&self.demo, &self.view) {
            (Some(demo), _) => demo.working.next_wake(),
            (None, View::Course(course)) => course.next_wake(),
            _ => None,
        }
    }
}

/// A bar with a title and the way back to the index.
fn closable(title: impl Into<String>) -> Activity {
    let close = Control::new("learn-close", "Close", LearnAction::Close);
    Activity::new(title, vec![close.quiet().key(Key::Escape)])
}
