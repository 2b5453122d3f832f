//! The Variants tab and its maps.

mod cards;
mod exploring;
mod maps;

use nimsum::profile::Profile;
use nimsum::rules::RulesSpec;
use nimsum::screens::variants::VariantsAction;
use nimsum::view::Block;

use crate::driver::Driver;

fn on_card(key: &str) -> Driver {
    let mut driver = Driver::new(Profile::default(), 1);
    driver.send(VariantsAction::Open(RulesSpec::from_key(key)));
    driver
}

#[track_caller]
fn tap(driver: &mut Driver, names: &[&str]) {
    for name in names {
        assert!(driver.press(name), "nothing to press called {name}");
    }
}

/// Sets a stepper through the number pad.
#[track_caller]
fn enter(driver: &mut Driver, stepper: &str, value: u64) {
    tap(driver, &[stepper]);
    for digit in value.to_string().chars() {
        tap(driver, &[&format!("keypad-{digit}")]);
    }
    tap(driver, &["keypad-accept"]);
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
    words_of(&screen.overlay.map_or(screen.body, |overlay| overlay.body))
}

#[track_caller]
fn assert_says(driver: &Driver, expected: &str) {
    let words = words(driver);
    assert!(words.contains(expected), "{expected:?} is not in {words:?}");
}

fn heaps(driver: &Driver) -> Vec<u64> {
    let screen = driver.screen();
    let heaps = screen.scene().unwrap().heaps.iter();
    heaps.map(|heap| heap.size()).collect()
}
