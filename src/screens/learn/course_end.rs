//! The screen after the course's last page, with or without chapters still to do.

use super::{LearnAction, closable};
use crate::model::course::{CHAPTERS, CourseProgress};
use crate::route::Place;
use crate::view::{Bar, Block, Control, Key, Layout, Scene, Screen, Stage, StageId};
use crate::words::count;

pub fn screen(progress: &CourseProgress, stage: StageId) -> Screen<LearnAction> {
    let drill = Control::new("course-drill", "Start the drill", LearnAction::StartDrill);
    let left = progress.unfinished().count() as u64;
    let (title, hero, text, footer) = match progress.bookmark().filter(|_| left > 0) {
        None => (
            "Course finished",
            "You can win at Nim.",
            "Split, cancel, flip: that solves any position. The drill starts small, and grows as you get quicker.".to_owned(),
            vec![drill.primary().key(Key::Space)],
        ),
        Some(place) => {
            let rest = Control::link("course-rest", "Continue", Place::Course(Some(place)));
            (
                "Chapter finished",
                "Five in a row.",
                format!(
                    "You have {} of the course still to do. Continue with “{}”, or go straight to the drill.",
                    count(left, "chapter"),
                    CHAPTERS[place.chapter].title
                ),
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
