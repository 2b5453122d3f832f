//! Sprint and Streak, and the personal bests that they keep.

use std::time::Duration;

use chrono::{DateTime, TimeDelta};
use nimsum::app::states::Presence;
use nimsum::app::view::Key;
use nimsum::model::drill::{Challenge, Feedback, Kind, TimePressure};
use nimsum::profile::records::{Records, SetProgress};
use proptest::prelude::*;

use super::player::Player;

fn at(name: &str, mut player: Player) -> Player {
    player.tap("Challenges");
    player.tap(name);
    player
}

fn seconds_left(player: &Player) -> u64 {
    player.bar().countdown.unwrap().left.as_secs()
}

fn scores(player: &Player, challenge: Challenge) -> Vec<u32> {
    let bests = player.profile().records.bests(challenge).iter();
    bests.map(|best| best.score).collect()
}

#[test]
fn a_first_visit_has_one_entry_for_them_all() {
    let mut player = Player::new();
    let screen = player.screen();
    let body = screen.body.iter().flat_map(|block| block.controls());
    let ids: Vec<&str> = body.chain(&screen.footer).map(|it| &*it.id).collect();
    assert_eq!(
        ids,
        [
            "course",
            "course-dismiss",
            "challenges",
            "start",
            "settings"
        ]
    );
    player.tap("Challenges");
    player.tap("Streak");
    player.play("+");
    player.hit(Key::Escape);
    player.tap("Done");
    assert!(player.find("Streak: best 1").is_some());
    player.hit(Key::Escape);
    assert!(player.find("Daily ten").is_some());
}

#[test]
fn a_sprint_has_one_clock_which_a_miss_cuts_and_a_pause_stops() {
    let mut player = at("Sprint", Player::new());
    assert_eq!(seconds_left(&player), 180);
    player.wait(Duration::from_secs(5));
    player.answer(true);
    assert_eq!((seconds_left(&player), &*player.title()), (175, "Question"));
    player.answer(false);
    assert_eq!(seconds_left(&player), 165);
    player.assert_says("That miss cost 10 seconds.");

    player.tap("Lessons");
    assert!(player.screen().scene().unwrap().covered);
    player.frame(Duration::from_secs(600));
    player.tap("Close");
    player.set_presence(Presence::Away);
    player.frame(Duration::from_secs(600));
    player.set_presence(Presence::Here);
    assert_eq!(seconds_left(&player), 165);

    player.frame(Duration::from_secs(164));
    assert_eq!(player.title(), "Question");
    player.frame(Duration::from_secs(1));
    player.assert_says("Summary. 1 right.");
    assert_eq!(player.profile().history().count(), 2, "the end is no miss");
}

#[test]
fn a_pick_counts_when_the_time_runs_out_and_a_late_miss_ends_the_sprint() {
    let mut player = at("Sprint", Player::new());
    player.pick(true);
    player.frame(Duration::from_secs(500));
    player.hit(Key::Space);
    player.assert_says("Summary. 1 right.");

    player.tap("Go again");
    player.frame(Duration::from_secs(171));
    player.answer(false);
    player.assert_says("Summary. 0 right.");
}

#[test]
fn a_sprint_ends_in_a_review_of_its_misses_alone() {
    let mut player = at("Sprint", Player::new());
    player.play("+x++x+");
    player.frame(Duration::from_secs(500));
    let summary = player.screen().status;
    player.hit(Key::Space);
    for place in 1..=2 {
        player.assert_says(&format!("Review {place} of 2"));
        player.assert_says("Not this one");
        player.hit(Key::Space);
    }
    assert_eq!(player.screen().status, summary);
    assert!(player.find("Review 2 misses").is_some());
    player.hit(Key::Space);
    assert_eq!(seconds_left(&player), 180);
}

#[test]
fn a_streak_rises_whatever_the_settings_and_ends_at_the_first_miss() {
    let player = Player::at_level(40, |settings| {
        settings.kinds = [Kind::NimSum].into();
        settings.feedback = Feedback::AtJudgement;
        settings.time_pressure = TimePressure::Fast;
        (settings.freehand, settings.most_heaps) = (true, 2);
    });
    let standing = player.standing();
    let mut player = at("Streak", player);
    assert!(player.bar().countdown.is_none());
    player.play("+++++++++++x");
    player.assert_says("Summary. 11 in a row.");
    let recent = player.profile().history().recent().iter();
    assert!(recent.clone().all(|answer| answer.kind == Kind::Move));
    assert!(recent.map(|answer| answer.level).eq(1..=12));
    assert_eq!(player.standing(), standing);
    player.tap("Review the miss");
    player.assert_says("Review 1 of 1");
}

#[test]
fn bests_are_kept_even_from_an_attempt_that_is_cut_short() {
    let mut player = at("Streak", Player::new());
    for (results, remark) in [
        ("++x", "Your first Streak"),
        ("+x", "Your best Streak is 2."),
        ("+++x", "Your best Streak yet: it was 2."),
    ] {
        player.play(results);
        player.assert_says(remark);
        player.skip(TimeDelta::minutes(1));
        player.tap("Go again");
    }
    player.play("++++");
    let player = player.reloaded();
    assert_eq!(scores(&player, Challenge::Streak), [4, 3, 2, 1]);
    assert!(scores(&player, Challenge::Sprint).is_empty());
}

fn joined(one: &Records, other: &Records) -> Records {
    let mut both = one.clone();
    both.join(other);
    both
}

fn any_records() -> impl Strategy<Value = Records> {
    let score = (any::<bool>(), 1..9_u32, 0..9_i64).prop_map(|(is_sprint, score, second)| {
        let challenge = [Challenge::Streak, Challenge::Sprint][usize::from(is_sprint)];
        let began = DateTime::from_timestamp(second, 0).unwrap();
        Records::of_score(challenge, score, began.fixed_offset())
    });
    let set = (0..3_u64, prop::collection::vec(any::<bool>(), 0..3));
    let set = set.prop_map(|(number, results)| {
        Records::of_class_set(SetProgress {
            number,
            results,
            ..SetProgress::default()
        })
    });
    let part = prop_oneof![12 => score, 2 => set, 1 => Just(Records::of_placement_offer())];
    prop::collection::vec(part, 0..20)
        .prop_map(|parts| (parts.iter()).fold(Records::default(), |all, part| joined(&all, part)))
}

proptest! {
    #[test]
    fn records_join_alike_in_any_order_and_any_number_of_times(
        a in any_records(), b in any_records(), c in any_records(),
    ) {
        let both = joined(&a, &b);
        prop_assert_eq!(&both, &joined(&b, &a));
        prop_assert_eq!(&both, &joined(&both, &b));
        prop_assert_eq!(joined(&both, &c), joined(&a, &joined(&b, &c)));
        let best = |records: &Records| records.best_score(Challenge::Sprint);
        prop_assert_eq!(best(&both), best(&a).max(best(&b)));
        let saved = serde_json::to_string(&both).unwrap();
        prop_assert_eq!(both, serde_json::from_str::<Records>(&saved).unwrap());
    }
}
