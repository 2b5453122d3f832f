//! Each plugin does its own job, so the game without it lacks just that.

use std::time::Duration;

use nimsum::app::{adaptive, clock};
use nimsum::model::drill::{Standing, TimePressure};
use nimsum::profile::Profile;
use nimsum::view::Key;

use super::player::Player;
use crate::driver::Driver;

#[test]
fn without_the_adaptive_plugin_no_level_moves() {
    let climb = |driver| {
        let mut player = Player::driving(driver);
        player.tap("Settings");
        player.enter("level", 3);
        player.hit(Key::Escape);
        player = player.started();
        player.play(&"+".repeat(10));
        assert_eq!(player.profile().history().count(), 10);
        (player.standing(), player.title())
    };
    let (standing, title) = climb(Driver::new(Profile::default(), 1));
    assert_eq!((standing.level(), title.as_str()), (4, "Judgement"));
    let unadapted = climb(Driver::without(adaptive::plugin, Profile::default()));
    assert_eq!(unadapted, (Standing::default(), "Question".to_owned()));
}

#[test]
fn without_the_clock_plugin_time_never_runs_out() {
    let mut profile = Profile::default();
    profile.settings.time_pressure = TimePressure::Fast;
    let dawdle = |driver| {
        let mut player = Player::driving(driver).started();
        player.wait(Duration::from_secs(600));
        player
    };
    dawdle(Driver::new(profile.clone(), 1)).assert_says("Out of time.");

    let mut player = dawdle(Driver::without(clock::plugin, profile));
    assert_eq!(
        (player.title().as_str(), player.marks()),
        ("Question", ".".repeat(10))
    );
    player.play("+");
    assert_eq!(player.standing().window(), [true]);
}
