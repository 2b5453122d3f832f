//! The lessons' text, laid out alike in the Learn tab and in the overlay.

use super::demo::{self, DemoAction};
use crate::model::lessons::{Page, Passage};
use crate::route::{Navigation, Place, Programme};
use crate::view::{Block, Control, Key};
use crate::words::sentences;

/// The way to a page, or to the list of lessons.
pub type Turn = fn(Option<Page>) -> Navigation;

/// A card for each lesson.
pub fn contents<A>(turn: Turn) -> impl Iterator<Item = Control<A>> {
    let first_pages = Page::all().filter(|page| page.number() == 1);
    first_pages.map(move |page| {
        let (lesson, id) = (page.lesson(), format!("lesson-{}", page.lesson().id));
        Control::link(id, &lesson.title, turn(Some(page))).detail(&lesson.summary)
    })
}

/// Unique to the page, so that each starts at its top.
pub fn id(page: Page) -> String {
    format!("lesson-{}-{}", page.lesson().id, page.number())
}

/// `The traps · 2 of 11`.
pub fn caption(page: Page) -> String {
    format!("{} · {}", page.lesson().title, numbering(page))
}

pub fn status(page: Page) -> String {
    let (lesson, title) = (&page.lesson().title, &page.section().title);
    sentences([format!("{lesson}, page {}: {title}", numbering(page))])
}

fn numbering(page: Page) -> String {
    format!("{} of {}", page.number(), page.lesson().sections.len())
}

/// The words, then a card for each example or, on a page of contents, for each page.
/// A page with something to practise ends in the way to do so.
pub fn body(page: Page, turn: Turn) -> Vec<Block<DemoAction>> {
    let (mut blocks, mut cards) = (Vec::new(), Vec::new());
    for passage in &page.section().passages {
        match passage {
            Passage::Paragraph(prose) => blocks.push(Block::text(prose.clone())),
            &Passage::List {
                numbered,
                ref items,
            } => {
                let items = items.clone();
                blocks.push(Block::List { numbered, items });
            }
            Passage::Example(example) => {
                let sentence = &example.sentence;
                let button = demo::button(cards.len(), sentence.clone(), example.working());
                cards.push(
                    button
                        .spoken(format!("Show me: {sentence}"))
                        .detail(sentence),
                );
            }
        }
    }
    if page.section().is_contents {
        let pages = Page::all().filter(|other| other.lesson().id == page.lesson().id);
        let card = |page: Page| Control::link(id(page), &page.section().title, turn(Some(page)));
        cards.extend(pages.skip(1).map(card));
    }
    blocks.extend((!cards.is_empty()).then_some(Block::Cards(cards)));
    blocks.extend(page.aim().map(|aim| {
        let place = Place::Run(Programme::Aimed(aim));
        let link = Control::link("practise-this", "Practise this", place);
        Block::Buttons(vec![link.spoken(format!("Practise this: {}", aim.name()))])
    }));
    blocks
}

pub fn footer<A>(page: Page, turn: Turn) -> Vec<Control<A>> {
    let onward = match page.next().map(Page::number) {
        Some(1) => "Next lesson",
        Some(_) => "Next",
        None => "Done",
    };
    let next = Control::link("page-next", onward, turn(page.next()));
    vec![
        Control::link("page-back", "Back", turn(page.previous())),
        next.primary().key(Key::Space),
    ]
}
