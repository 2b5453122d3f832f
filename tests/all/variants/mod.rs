//! The Variants tab and its maps.

mod cards;
mod exploring;
mod maps;
mod path;

use nimsum::app::view::Block;

use crate::driver::Driver;

fn on_card(rules: &str) -> Driver {
    Driver::at(&format!("#/variants/{rules}"))
}

#[track_caller]
fn tap(driver: &mut Driver, names: &[&str]) {
    for name in names {
        driver.tap(name);
    }
}

fn words_of(blocks: &[Block]) -> String {
    let words = |block: &Block| match block {
        Block::Heading(text, ..) => text.clone(),
        Block::Text(prose, _) => prose.plain(),
        Block::Panel(blocks) => words_of(blocks),
        _ => String::new(),
    };
    blocks.iter().map(words).collect::<Vec<_>>().join("\n")
}

/// The text of whatever is in front.
fn words(driver: &Driver) -> String {
    let screen = driver.screen();
    words_of(&screen.dialog.map_or(screen.body, |overlay| overlay.body))
}

#[track_caller]
fn assert_says(driver: &Driver, expected: &str) {
    let words = words(driver);
    assert!(words.contains(expected), "{expected:?} is not in {words:?}");
}
