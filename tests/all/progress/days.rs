//! The calendar, the run of days and the daily goal.

use chrono::{DateTime, TimeDelta};
use nimsum::app::view::outline::Outline;
use nimsum::app::view::{Block, Played};
use nimsum::model::drill::Purpose;
use nimsum::profile::{Attendance, Profile, Time};

use super::pupil::{Pupil, noon};
use crate::driver::Driver;

fn answered_at(times: impl IntoIterator<Item = Time>) -> Profile {
    let (answer, mut profile) = (Pupil::new(1).answer(), Profile::default());
    times.into_iter().for_each(|at| profile.record(&answer, at));
    profile
}

fn played_days_ago(days: &[i64]) -> Profile {
    answered_at(days.iter().map(|&ago| noon() - TimeDelta::days(ago)))
}

fn time(text: &str) -> Time {
    DateTime::parse_from_rfc3339(text).unwrap()
}

fn read_out(driver: &Driver) -> String {
    serde_json::to_string(&Outline::of(&driver.screen())).unwrap()
}

#[test]
fn a_run_lasts_until_a_whole_day_is_missed() {
    for (days, run, longest) in [
        (&[][..], 0, 0),
        (&[2, 1, 0, 0], 3, 3),
        (&[2, 1], 2, 2),
        (&[3, 2], 0, 2),
        (&[9, 8, 7, 0], 1, 3),
        // A clock that was a year fast, and one that was put back.
        (&[2, -365, 1], 2, 2),
        (&[0, 2, 1], 3, 3),
        // Tomorrow has been played already, further east.
        (&[1, 0, -1], 3, 3),
    ] {
        let attendance = Attendance::of(&played_days_ago(days), noon());
        let found = (attendance.run(), attendance.longest_run());
        assert_eq!(found, (run, longest), "{days:?}");
    }
}

#[test]
fn practice_and_a_placement_count_towards_the_day() {
    let (mut answer, mut profile) = (Pupil::new(1).answer(), Profile::default());
    for purpose in [Purpose::Practice, Purpose::Placement] {
        answer.purpose = purpose;
        profile.record(&answer, noon());
    }
    let attendance = Attendance::of(&profile, noon());
    assert_eq!(attendance.answers_on(noon().date_naive()), 2);
}

#[test]
fn a_date_lost_to_a_change_of_zone_breaks_no_run() {
    let before = ["2027-01-12T20:00:00-08:00", "2027-01-13T20:00:00-08:00"].map(time);
    let (landing, late) = (
        time("2027-01-15T09:00:00+13:00"),
        time("2027-01-16T09:00:00+13:00"),
    );
    assert_eq!(Attendance::of(&answered_at(before), landing).run(), 2);
    for (next, run) in [(landing, 3), (late, 1)] {
        let profile = answered_at(before.into_iter().chain([next]));
        assert_eq!(Attendance::of(&profile, next).run(), run);
    }
}

#[test]
fn the_calendar_shows_and_says_the_days_played_and_the_goals_reached() {
    let mut profile = played_days_ago(&[40, 3, 1, 1, 1, 1, 1]);
    profile.hold(Pupil::new(1).answer(), noon());
    profile.daily_goal = Some(5);
    let mut driver = Driver::new(profile, 1);
    driver.open("#/progress");
    let calendar = (driver.screen().body.into_iter()).find_map(|block| match block {
        Block::Columns(groups) => match &groups[0][0] {
            Block::Calendar(calendar) => Some(calendar.clone()),
            _ => None,
        },
        _ => None,
    });
    let days = calendar.unwrap().days;
    let played = [0, 1, 2, 3, 40].map(|ago| days[ago].1);
    let (yes, no) = (Played::Yes, Played::No);
    assert_eq!(played, [yes, Played::ToGoal, no, yes, yes]);
    for words in [
        "played on 3 days, and reached your goal on 1 day",
        "Tuesday, Thursday and today",
        "Days in a row: 2",
        "Today: 1 of 5",
    ] {
        assert!(read_out(&driver).contains(words), "{words}");
    }
}

#[test]
fn home_speaks_of_a_goal_only_while_the_player_has_one() {
    let mut driver = Driver::new(played_days_ago(&[1, 0, 0, 0, 0, 0, 0]), 1);
    let home = |driver: &mut Driver| {
        driver.open("#/train");
        let words = read_out(driver);
        driver.open("#/progress");
        words
    };
    assert!(!home(&mut driver).contains("goal"));
    driver.tap("goal-1");
    assert!(home(&mut driver).contains("Today’s goal: 6 of 20"));
    driver.enter("goal-size", 6);
    assert!(home(&mut driver).contains("Today’s goal reached"));
    driver.skip(TimeDelta::days(1));
    assert!(home(&mut driver).contains("Today’s goal: 0 of 6"));
    driver.tap("goal-0");
    assert_eq!(driver.profile().daily_goal, None);
    assert!(!home(&mut driver).contains("goal"));
}
