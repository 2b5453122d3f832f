//! Advice on how to work a screen suits the device in the player's hands.

use nimsum::app::input::Device;
use nimsum::app::platform::Outside;

use super::words;
use crate::driver::Driver;

#[test]
fn no_screen_tells_a_device_to_do_what_it_cannot() {
    let links = include_str!("../route/published.txt").lines();
    let links = links.filter_map(|line| Some(line.split_once(" | ")?.0));
    // The lesson on the controls describes every device, and says which is which.
    let links: Vec<&str> = links.filter(|link| !link.contains("/levels")).collect();
    for (device, foreign) in [
        (Device::Touch, &["↑", "arrow", "Enter", "Space", "lick"][..]),
        (Device::Gamepad, &["Drag", "drag", "Tap", "Enter", "Space"]),
        (
            Device::ScreenReader,
            &["↑", "Drag", "drag", "bottom counter"],
        ),
    ] {
        let mut driver = Driver::at("#/train");
        driver.post(Outside::LikelyDevice(device));
        for link in &links {
            driver.open(link);
            let words = words(&driver);
            let found = foreign.iter().find(|word| words.contains(**word));
            assert_eq!(found, None, "{device:?} at {link}: {words}");
        }
    }
}

#[test]
fn the_first_page_of_the_course_says_how_to_lift_counters_with_this_device() {
    let mut driver = Driver::at("#/learn/course");
    for (device, advice) in [
        (Device::Touch, "Tap the bottom counter"),
        (Device::Gamepad, "↑"),
        (Device::Mouse, "Pick the bottom counter"),
        (Device::Keyboard, "↑"),
        (Device::ScreenReader, "Each press"),
    ] {
        driver.post(Outside::LikelyDevice(device));
        assert!(words(&driver).contains(advice), "{device:?}");
        driver.assert_says(advice);
    }
}

#[test]
fn a_game_says_how_to_begin_a_move_with_this_device() {
    for (link, device, advice) in [
        ("#/play/nim", Device::Touch, "Pick a counter"),
        ("#/play/nim", Device::Gamepad, "↑ to lift"),
        ("#/play/nim", Device::ScreenReader, "Each press"),
        ("#/play/cut", Device::Gamepad, "↑ to break"),
    ] {
        let mut driver = Driver::at(link);
        driver.tap("Go first");
        driver.post(Outside::LikelyDevice(device));
        let caption = driver.screen().scene().unwrap().caption.clone().unwrap();
        assert!(caption.contains(advice), "{device:?}: {caption}");
    }
}
