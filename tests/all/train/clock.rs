//! Time pressure.

use std::time::Duration;

use nimsum::app::states::Presence;
use nimsum::app::view::{Key, MOVE_TIME};
use nimsum::model::drill::{Settings, TimePressure};
use nimsum::rules::RulesSpec;

use super::player::Player;
use crate::driver::Driver;

const SECOND: Duration = Duration::from_secs(1);

fn under(pressure: TimePressure) -> Player {
    Player::with(|settings| settings.time_pressure = pressure).started()
}

fn seconds_left(player: &Player) -> u64 {
    player.bar().countdown.unwrap().left.as_secs()
}

#[test]
fn each_pressure_allows_its_time() {
    use TimePressure::{Fast, Normal, Off, Relaxed};
    let allowed = [Relaxed, Normal, Fast].map(|pressure| seconds_left(&under(pressure)));
    assert_eq!(allowed, [60, 30, 15]);
    assert!(under(Off).bar().countdown.is_none());
    assert_eq!(under(Off).rest(), None);
    assert!(under(Fast).rest() >= Some(SECOND / 8));
}

#[test]
fn running_out_is_a_miss_at_any_frame_rate() {
    for frames in [1, 3, 900] {
        let mut player = under(TimePressure::Fast);
        for _ in 0..frames {
            assert!(player.standing().window().is_empty());
            player.frame(SECOND * 15 / frames + Duration::from_nanos(1));
        }
        assert_eq!(player.standing().window(), [false]);
        player.wait(SECOND * 100);
        player.assert_says("Out of time.");
    }
}

#[test]
fn running_out_submits_a_picked_option() {
    let mut player = under(TimePressure::Fast);
    player.pick(true);
    player.wait(SECOND * 15 + MOVE_TIME);
    player.assert_says("Right.");
    player.hit(Key::Space);
    assert_eq!(seconds_left(&player), 15);
}

#[test]
fn looking_away_stops_the_clock_and_covers_the_heaps() {
    let mut player = under(TimePressure::Normal);
    player.wait(SECOND * 4);
    player.set_presence(Presence::Away);
    player.wait(SECOND * 100);
    assert!(player.screen().scene().unwrap().covered);
    player.assert_says("covered");
    assert_eq!(player.next_wake(), None);
    player.set_presence(Presence::Here);
    assert!(!player.screen().scene().unwrap().covered);
    assert_eq!(seconds_left(&player), 26);

    let mut unhurried = under(TimePressure::Off);
    unhurried.set_presence(Presence::Away);
    assert!(!unhurried.screen().scene().unwrap().covered);
}

#[test]
fn a_time_out_and_escape_in_one_frame_still_show_the_judgement() {
    for (last, headline) in [(true, "Up to level 2."), (false, "Staying at level 1.")] {
        let mut player = under(TimePressure::Fast);
        player.play("++++x++++");
        player.pick(last);
        player.strike(Key::Escape);
        player.frame(SECOND * 16);
        player.frame(Duration::ZERO);
        assert_eq!(player.title(), "Verdict");
        player.tap("Finish");
        player.assert_says(headline);
        assert_eq!(player.profile().history().count(), 10);
        player.hit(Key::Space);
        assert_eq!(player.title(), "Summary");
    }
}

#[test]
fn no_way_out_of_a_question_winds_its_clock_back() {
    fn stopping(mut player: Player) -> Player {
        player.hit(Key::Escape);
        player.tap("Carry on");
        player
    }
    fn by_another_run(mut player: Player) -> Player {
        player.open("#/train/wythoff");
        player.wait(SECOND * 2);
        player.open("#/train/nim");
        player
    }
    fn by_a_setting(mut player: Player) -> Player {
        player.open("#/train/nim?show=settings");
        player.enter("move-up", 95);
        player.hit(Key::Escape);
        player
    }
    for escape in [Player::reloaded, stopping, by_another_run, by_a_setting] {
        let fast = |settings: &mut Settings| settings.time_pressure = TimePressure::Fast;
        let mut player = Player::at_level(30, fast).started();
        let heaps = player.heaps();
        let limit = player.bar().countdown.unwrap().left;
        player.wait(limit - SECOND * 3);
        let mut player = escape(player);
        assert_eq!(player.heaps(), heaps);
        assert!((2..=3).contains(&seconds_left(&player)));
        player.wait(SECOND * 3 + MOVE_TIME);
        player.assert_says("Out of time.");
        let mut player = player.reloaded();
        assert_ne!(player.heaps(), heaps);
        player.wait(SECOND * 4);
        assert_eq!(player.standing().window(), [false]);
    }
}

#[test]
fn a_timed_question_is_in_the_save_and_is_answered_in_one_window_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::driving(Driver::saving(folder.path(), 1));
    first.change_profile(|profile| {
        profile.settings.time_pressure = TimePressure::Fast;
        profile.standing_mut(&RulesSpec::nim()).jump(30, None);
    });
    let mut first = first.started();
    first.wait(SECOND * 5);
    let mut second = Player::driving(Driver::saving(folder.path(), 2)).started();
    let asked = first.heaps();
    assert_eq!(second.heaps(), asked);
    first.answer(false);
    second.refocus();
    assert_ne!(second.heaps(), asked);
}
