//! A machine that lacks something, or changes under the game.

use bevy::input::ButtonState;
use bevy::prelude::*;
use chrono::{FixedOffset, TimeDelta};
use nimsum::app::calendar::Calendar;
use nimsum::app::input::Spots;
use nimsum::app::platform::Inbox;
use nimsum::app::platform::native::pads;
use nimsum::app::view::outline::Outline;
use nimsum::model::drill::TimePressure;

use super::harness::Harness;

#[test]
fn with_no_gamepad_service_it_says_so_and_plays() {
    let mut game = Harness::new();
    pads::listen(None, game.resource::<Inbox>(), &pads::Rumble::default());
    game.click("settings");
    let settings = format!("{:?}", Outline::of(game.screen()));
    assert!(settings.contains("gamepads will not respond"), "{settings}");
    game.key(KeyCode::Escape);
    game.key(KeyCode::Space);
    game.play("+x");
    assert_eq!(game.window_of_answers(), [true, false]);
}

#[test]
fn a_window_shrunk_to_nothing_still_plays_and_comes_back() {
    let mut game = Harness::at_level(8, |_| {});
    game.key(KeyCode::Space);
    for (width, height) in [(0.0, 0.0), (1.0, 700.0), (700.0, 1.0)] {
        game.resize(width, height);
        game.play("x");
    }
    game.resize(1280.0, 720.0);
    game.click("option-1");
    game.click("submit");
    assert_eq!(game.window_of_answers().len(), 4);
}

#[test]
fn the_scroll_bar_of_a_list_with_no_height_can_be_dragged() {
    let mut game = Harness::new();
    game.click("settings");
    game.resize(400.0, 60.0);
    game.wait(1.0);
    let list = game.resource::<Spots>().scrolling.unwrap().rect;
    assert!(list.height() < 1.0);
    for (down, state) in [(0.0, ButtonState::Pressed), (20.0, ButtonState::Released)] {
        game.point(vec2(list.right() + 6.0, list.top() + down));
        game.frames(2);
        game.mouse_button(state);
        game.frames(2);
    }
    assert!(game.resource::<Spots>().scrolling.unwrap().above > 0.0);
}

#[test]
fn a_clock_put_back_or_a_new_time_zone_is_named_and_costs_no_time() {
    let now = chrono::Local::now().fixed_offset();
    let elsewhere = FixedOffset::east_opt(now.offset().local_minus_utc() + 1800).unwrap();
    let earlier_readings = [
        (now + TimeDelta::days(400), true),
        (now.with_timezone(&elsewhere), true),
        // As after a night's sleep.
        (now - TimeDelta::hours(9), false),
    ];
    for (reading, is_named) in earlier_readings {
        let mut game = Harness::at_level(4, |settings| settings.time_pressure = TimePressure::Fast);
        game.key(KeyCode::Space);
        game.app.world_mut().resource_mut::<Calendar>().now = reading;
        game.frame();
        let alert = Outline::of(game.screen()).alert;
        assert_eq!(alert.contains("clock or time zone has changed"), is_named);
        game.play("+");
        assert_eq!(game.window_of_answers(), [true]);
    }
}
