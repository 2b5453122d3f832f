//! One page of a lesson, with its first example on the table.

use super::closable;
use crate::model::lessons::Page;
use crate::route::Place;
use crate::screens::common::demo::DemoAction;
use crate::screens::common::reading::{self, Turn};
use crate::view::{Bar, Block, Layout, Scene, Screen, Stage, StageId};

pub const TURN: Turn = |page| page.map_or(Place::Learn, Place::Lesson).into();

pub fn screen(page: Page, stage: StageId) -> Screen<DemoAction> {
    let section = page.section();
    let mut screen = Screen::new(reading::id(page), &section.title);
    screen.bar = Bar::Activity(closable(reading::caption(page)));
    screen.layout = Layout::Reading;
    screen.status = reading::status(page);
    screen.heading = vec![Block::title(&section.title)];
    if let Some(example) = section.examples().next() {
        screen.show(stage, Stage::Table(Scene::new(&example.position)));
    }
    screen.body = reading::body(page, TURN);
    screen.footer = reading::footer(page, TURN);
    screen
}
