//! The map's screen.

use std::time::Duration;

use nimsum::app::view::{Direction, Key, Map, Stage};

use super::*;

fn on_map(key: &str) -> Driver {
    let mut driver = on_card(key);
    tap(&mut driver, &["card-map"]);
    driver
}

fn map(driver: &Driver) -> Map {
    match driver.screen().stage {
        Some(Stage::Map(map)) => map,
        other => panic!("not a map: {other:?}"),
    }
}

fn frames(driver: &mut Driver, count: usize) {
    (0..count).for_each(|_| _ = driver.frame(Duration::from_millis(50)));
}

#[test]
fn a_cell_is_read_out_and_a_second_tap_plays_from_it() {
    let mut driver = on_map("wythoff");
    assert!(
        map(&driver)
            .spoken()
            .contains("(0, 0), (2, 1), (1, 2), (5, 3)")
    );
    driver.send(map(&driver).pick.to([0, 0]));
    assert!(!driver.press("map-play"));
    driver.send(map(&driver).pick.to([3, 5]));
    assert_eq!(driver.screen().status, "3, 5: lost for the mover.");
    tap(&mut driver, &["Grundy values", "map-heap-0-more"]);
    assert_eq!(driver.screen().status, "4, 5: won, Grundy value 6.");
    driver.send(map(&driver).pick.to([4, 5]));
    assert_eq!(driver.heaps(), [4, 5]);
    assert!(driver.find("play-first").is_some());
}

#[test]
fn the_arrows_are_taken_only_on_request_and_escape_gives_them_back() {
    let mut driver = on_map("wythoff");
    assert!(map(&driver).control.arrows.is_empty());
    driver.enter("map-heap-1", 20);
    tap(&mut driver, &["map"]);
    for _ in 0..10 {
        let arrows = map(&driver).control.arrows;
        let (_, up) = arrows
            .into_iter()
            .find(|arrow| arrow.0 == Direction::Up)
            .unwrap();
        driver.send(up);
    }
    assert_eq!(map(&driver).cursor[1], 30);
    assert!(map(&driver).viewport.range(1).contains(&30));
    driver.hit(Key::Escape);
    assert!(map(&driver).control.arrows.is_empty());
    driver.hit(Key::Escape);
    assert!(driver.find("card-map").is_some());
}

#[test]
fn long_work_shows_progress_and_can_be_stopped_and_resumed() {
    let mut driver = on_map("maharaja-nim");
    assert_says(&driver, "can be solved only up to");
    tap(&mut driver, &["Grundy values", "map-out", "map-out"]);
    frames(&mut driver, 5);
    tap(&mut driver, &["Stop"]);
    let early = map(&driver).work.unwrap().fraction;
    assert_eq!(driver.rest(), None);
    frames(&mut driver, 5);
    assert_eq!(map(&driver).work.unwrap().fraction, early);
    tap(&mut driver, &["Go on"]);
    frames(&mut driver, 5);
    assert!(map(&driver).work.unwrap().fraction > early);
    frames(&mut driver, 100);
    assert!(map(&driver).work.is_none());
    assert_eq!(driver.next_wake(), None);
}

#[test]
fn more_heaps_are_slices_and_one_is_a_strip() {
    let mut driver = on_map("nim");
    assert_eq!(driver.screen().status, "3, 4, 5: won for the mover.");
    driver.enter("map-heap-2", 7);
    assert_eq!(driver.screen().status, "3, 4, 7: lost for the mover.");
    tap(&mut driver, &["map-heaps-more", "map-play"]);
    assert_eq!(driver.heaps(), [3, 4, 7, 8]);

    let driver = on_map("bachet");
    assert!(map(&driver).cells.is_strip());
    assert!(map(&driver).spoken().contains("1, 5, 9, 13"));
    assert!(driver.find("Grundy values").is_none());
}
