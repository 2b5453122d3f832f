//! The sandbox.

use std::time::Duration;

use nimsum::app::view::Key;

use super::{on_learn_tab, words};

#[test]
fn the_working_follows_the_steppers_the_number_pad_and_the_table() {
    let mut driver = on_learn_tab();
    driver.tap("Sandbox");
    assert!(words(&driver).contains("Take 2 from A"));

    driver.tap("Heap C: more");
    assert!(words(&driver).contains("Take 1 from A"));

    driver.tap("Heap C: 6");
    assert!(driver.key(Key::Digit(7)) && driver.key(Key::Enter));
    assert!(words(&driver).contains("No winning move"));

    let grab = driver.screen().scene().unwrap().heaps[0]
        .grab
        .clone()
        .unwrap();
    driver.send(grab.to(0));
    assert_eq!(driver.heaps(), [1, 4, 7]);
    driver.send(grab.to(1));
    assert_eq!(driver.heaps(), [2, 4, 7]);
}

#[test]
fn it_keeps_between_one_and_eight_heaps() {
    let mut driver = on_learn_tab();
    driver.tap("Sandbox");
    while driver.press("Add heap") {}
    assert_eq!(driver.heaps().len(), 8);
    while driver.press("Remove heap") {}
    assert_eq!(driver.heaps(), [3]);
}

#[test]
fn showing_the_working_leaves_the_heaps_to_play_from() {
    let mut driver = on_learn_tab();
    driver.tap("Sandbox");
    driver.tap("Heap C: more");
    driver.tap("Show me");
    driver.wait(Duration::from_secs(30));
    assert_eq!(driver.heaps(), [2, 4, 6]);
    driver.tap("Done");
    assert_eq!(driver.heaps(), [3, 4, 6]);
    driver.tap("Play from here");
    assert_eq!(driver.heaps(), [3, 4, 6]);
    assert!(
        driver.screen().id.starts_with("play"),
        "{}",
        driver.screen().id
    );
}
