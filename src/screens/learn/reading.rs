//! One page of a lesson, with its first example on the table.

use super::demo::{self, Demo};
use super::{LearnAction, closable};
use crate::model::lessons::{Lesson, Passage, Place};
use crate::view::{Bar, Block, Control, Key, Layout, Scene, Screen, Stage};

pub fn screen(place: Place, deal: u64) -> Option<Screen> {
    let (lesson, section) = place.text()?;
    let id = format!("lesson-{}-{}", place.lesson, place.section);
    let mut screen = Screen::new(id, &section.title);
    let page = format!("{} of {}", place.section + 1, lesson.sections.len());
    screen.bar = Bar::Activity(closable(format!("{} · {page}", lesson.title)));
    screen.layout = Layout::Reading;
    screen.status = format!("{}, page {page}: {}.", lesson.title, section.title);
    screen.heading = vec![Block::title(&section.title)];
    screen.stage = (section.examples().next())
        .map(|example| Stage::Table(Scene::new(deal, &example.position)));
    let words = section.passages.iter().filter_map(|passage| match passage {
        Passage::Words(block) => Some(block.clone()),
        Passage::Example(_) => None,
    });
    screen.body = words.collect();
    let examples = section.examples().enumerate().map(|(index, example)| {
        let button = demo::button(index).spoken(format!("Show me: {}", example.sentence));
        button.detail(&example.sentence)
    });
    let cards = if section.is_contents {
        contents(place.lesson, lesson)
    } else {
        examples.collect()
    };
    if !cards.is_empty() {
        screen.body.push(Block::Cards(cards));
    }
    screen.footer = footer(place);
    Some(screen)
}

pub fn demo(place: Place, index: usize, deal: u64) -> Option<Demo> {
    let example = place.text()?.1.examples().nth(index)?;
    Some(Demo {
        title: example.sentence.clone(),
        working: example.working(deal),
    })
}

fn contents(lesson: usize, text: &Lesson) -> Vec<Control> {
    let sections = text.sections.iter().enumerate().skip(1);
    sections
        .map(|(section, text)| {
            let read = LearnAction::Read(Place { lesson, section });
            Control::new(format!("section-{section}"), &text.title, read)
        })
        .collect()
}

fn footer(place: Place) -> Vec<Control> {
    let turn = |place: Option<Place>| place.map_or(LearnAction::Index, LearnAction::Read);
    let onward = match place.next() {
        Some(next) if next.lesson == place.lesson => "Next",
        Some(_) => "Next lesson",
        None => "Done",
    };
    let previous = place
        .previous()
        .filter(|previous| previous.lesson == place.lesson);
    vec![
        Control::new("page-back", "Back", turn(previous)),
        Control::new("page-next", onward, turn(place.next()))
            .primary()
            .key(Key::Space),
    ]
}
