//! The screen after a course's last page, with or without chapters still to do.

use super::{LearnAction, closable};
use crate::model::course::{CourseProgress, Syllabus};
use crate::route::Place;
use crate::rules::{Rules, RulesSpec};
use crate::view::{Bar, Block, Control, Key, Layout, Scene, Screen, Stage, StageId};
use crate::words::count;

pub fn screen(course: Syllabus, progress: &CourseProgress, stage: StageId) -> Screen<LearnAction> {
    let sums = Rules::new(&RulesSpec::new("sum")).unwrap_or_else(|_| Rules::nim());
    let (drilled, feat, finished, method) = match course {
        Syllabus::Nim => (
            Rules::nim(),
            "Five in a row.",
            "You can win at Nim.",
            "Split, cancel, flip: that solves any position. The drill starts small, and grows as you get quicker.",
        ),
        Syllabus::Grundy => (
            sums,
            "You beat a perfect player.",
            "Every game is Nim.",
            "Value each part by mex, cancel, and turn the move back. That wins any game in which both sides have the same moves, and the last move wins.",
        ),
    };
    let drill = Control::new(
        "course-drill",
        "Start the drill",
        LearnAction::StartDrill(drilled),
    );
    let left = progress.unfinished(course).count() as u64;
    let (title, hero, text, footer) = match progress.bookmark(course).filter(|_| left > 0) {
        None => {
            let onward = match course {
                Syllabus::Nim => {
                    Control::link("course-second", "Second course", Place::SecondCourse)
                }
                Syllabus::Grundy => Control::link("course-games", "More games", Place::Variants),
            };
            (
                "Course finished",
                finished,
                method.to_owned(),
                vec![onward, drill.primary().key(Key::Space)],
            )
        }
        Some(place) => {
            let rest = Control::link("course-rest", "Continue", Place::Course(Some(place)));
            let text = format!(
                "You have {} of the course still to do. Continue with “{}”, or go straight to the drill.",
                count(left, "chapter"),
                place.heading().map_or("", |chapter| chapter.title)
            );
            (
                "Chapter finished",
                feat,
                text,
                vec![drill, rest.primary().key(Key::Space)],
            )
        }
    };
    let mut screen = Screen::new("course-done", title);
    screen.bar = Bar::Activity(closable(title));
    screen.layout = Layout::Hero;
    screen.show(stage, Stage::Table(Scene::new(&[3, 5, 6])));
    screen.status = format!("{hero} {text}");
    screen.heading = vec![Block::hero(hero), Block::quiet(text)];
    screen.footer = footer;
    screen
}
