//! The lessons, over a question, a verdict or a game.

use crate::model::lessons::Page;
use crate::route::{Navigation, Overlay};
use crate::screens::common::demo::DemoAction;
use crate::screens::common::reading::{self, Turn};
use crate::view::{Action, Block, Dialog, DialogSize};

const TURN: Turn = |page| Overlay::Lessons(page).into();

/// A page, or else the list of lessons.
pub fn dialog(page: Option<Page>) -> Dialog<DemoAction> {
    let close = Action::Navigate(Navigation::Back);
    let Some(page) = page else {
        let mut dialog = Dialog::new("lessons", "Lessons", close);
        dialog.body = vec![Block::Cards(reading::contents(TURN).collect())];
        dialog.status = "Choose a lesson.".to_owned();
        return dialog;
    };
    let id = format!("over-{}", reading::id(page));
    let mut dialog = Dialog::new(&id, &page.section().title, close);
    dialog.body = vec![Block::quiet(reading::caption(page))];
    dialog.body.extend(reading::body(page, TURN));
    dialog.footer = reading::footer(page, TURN);
    dialog.size = DialogSize::Page;
    dialog.status = reading::status(page);
    dialog
}
