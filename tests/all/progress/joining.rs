//! "Add to mine": two devices' play as one history.

use chrono::TimeDelta;
use nimsum::model::course::Syllabus;
use nimsum::model::course::{Bookmark, CHAPTERS};
use nimsum::model::drill::{Answer, Purpose, daily};
use nimsum::profile::roster::Roster;
use nimsum::profile::{Day, Profile, Time, export};
use nimsum::rules::RulesSpec;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::fixtures::EXPORT_1;
use super::pupil::{Pupil, noon};
use super::saving::game;

/// The other device's progress comes as a file.
fn join(mine: &Profile, theirs: &Profile) -> Profile {
    let file = export::read(export::write(theirs).as_bytes()).unwrap();
    Roster::from(mine.clone()).joined_with(&file, noon())
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Answer(usize, Purpose),
    Game {
        won: bool,
    },
    /// The device takes in the other's export.
    Import,
}

/// Each event with its device and its minute of the week.
fn week() -> impl Strategy<Value = Vec<(u32, bool, Event)>> {
    let purpose = prop_oneof![4 => Just(Purpose::Ladder), 1 => Just(Purpose::Practice)];
    let event = prop_oneof![
        20 => (0..STOCK, purpose).prop_map(|(answer, purpose)| Event::Answer(answer, purpose)),
        4 => any::<bool>().prop_map(|won| Event::Game { won }),
        1 => Just(Event::Import),
    ];
    vec((0..7 * 24 * 60u32, any::<bool>(), event), 0..150).prop_map(|mut events| {
        events.sort_by_key(|event| event.0);
        events
    })
}

const STOCK: usize = 12;

fn stock() -> Vec<Answer> {
    let mut pupil = Pupil::new(1);
    pupil.miss_rate = 0.4;
    let at_level = |level| {
        pupil.level = level as u64 + 1;
        pupil.answer()
    };
    (0..STOCK).map(at_level).collect()
}

/// All that must add up. A day's level is the higher of the two devices', not the later.
fn figures(profile: &Profile) -> impl PartialEq + std::fmt::Debug + use<> {
    let history = profile.history();
    let days = history.days().into_iter();
    let days: Vec<_> = days.map(|day| Day { level: None, ..day }).collect();
    let totals = (
        history.count(),
        history.totals().clone(),
        profile.games().clone(),
    );
    (totals, days, history.answers())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_week_on_two_devices_joins_into_one_history_in_both_orders_and_twice_over(week in week()) {
        let stock = stock();
        let (mut devices, mut as_one) = (<[Profile; 2]>::default(), Profile::default());
        for (id, (minute, device, event)) in (0..).zip(week) {
            let now = noon() + TimeDelta::minutes(minute.into()) + TimeDelta::seconds(id.into());
            let here = usize::from(device);
            if let Event::Import = event {
                devices[here] = join(&devices[here], &devices[1 - here]);
            }
            for profile in [&mut devices[here], &mut as_one] {
                match event {
                    Event::Answer(answer, purpose) => {
                        profile.record(&Answer { purpose, ..stock[answer].clone() }, now);
                    }
                    Event::Game { won } => profile.record_game(&game(id, won)),
                    Event::Import => {}
                }
            }
        }
        let [phone, laptop] = &devices;
        let (on_phone, on_laptop) = (join(phone, laptop), join(laptop, phone));
        prop_assert_eq!(figures(&on_phone), figures(&as_one));
        prop_assert_eq!(on_phone.history(), on_laptop.history());
        prop_assert_eq!(on_phone.games(), on_laptop.games());
        prop_assert!(join(&on_phone, laptop) == on_phone);
        prop_assert!(join(&on_laptop, phone) == on_laptop);
        prop_assert_eq!(figures(&join(laptop, &on_phone)), figures(&as_one));
        prop_assert_eq!(figures(&join(&on_phone, &on_laptop)), figures(&as_one));
    }
}

/// One answer an hour.
fn play(profile: &mut Profile, from: Time, answers: i64) {
    let stock = stock();
    for (hour, answer) in (0..answers).zip(stock.iter().cycle()) {
        profile.record(answer, from + TimeDelta::hours(hour));
    }
}

/// As version 1 would export it: with so few single answers, and no game's own result.
fn as_version_1(profile: &Profile, singles: usize) -> Profile {
    let mut file: Value = serde_json::from_str(&export::write(profile)).unwrap();
    let recent = file["progress"]["history"]["recent"]
        .as_array_mut()
        .unwrap();
    recent.drain(..recent.len() - singles);
    file["progress"].as_object_mut().unwrap().remove("results");
    file["nimsum"] = json!(1);
    export::read(file.to_string().as_bytes()).unwrap()
}

fn answers_and_games(profile: &Profile) -> [u64; 3] {
    let history = profile.history();
    let in_totals: u32 = history.totals().by_heaps.values().map(|it| it.1).sum();
    let in_days = history.first_tries().1;
    [in_days.into(), in_totals.into(), profile.games_played()]
}

#[test]
fn a_shared_past_that_is_only_in_the_totals_counts_once() {
    let mut past = Profile::default();
    play(&mut past, noon(), 200);
    (0..5).for_each(|id| past.record_game(&game(id, true)));
    let mut devices = [as_version_1(&past, 50), as_version_1(&past, 80)];
    for (index, device) in (1..).zip(&mut devices) {
        let later = TimeDelta::days(20) + TimeDelta::minutes(index);
        play(device, noon() + later, 10 * index);
        device.record_game(&game(100 + index as u32, false));
    }
    let [phone, laptop] = &devices;
    assert!(phone.may_overlap_unseen(laptop));
    let joined = join(phone, laptop);
    assert_eq!(answers_and_games(&joined), [230, 230, 7]);
    assert_eq!(joined.history(), join(laptop, phone).history());
    assert!(join(&join(&joined, laptop), phone) == joined);
    // The whole past gives back its single answers, and no figure moves.
    assert_eq!(
        answers_and_games(&join(&joined, &as_version_1(&past, 200))),
        [230, 230, 7]
    );
}

#[test]
fn where_totals_cannot_be_told_apart_the_larger_stands() {
    let [mut phone, mut laptop] = <[Profile; 2]>::default();
    play(&mut phone, noon(), 10);
    play(&mut laptop, noon() + TimeDelta::minutes(1), 6);
    (0..3).for_each(|id| phone.record_game(&game(id, false)));
    (3..5).for_each(|id| laptop.record_game(&game(id, true)));
    let (phone, laptop) = (as_version_1(&phone, 0), as_version_1(&laptop, 0));
    for joined in [join(&phone, &laptop), join(&laptop, &phone)] {
        assert_eq!(answers_and_games(&joined), [10, 10, 3]);
        assert_eq!(joined.games()["nim"]["Perfect"].unaided.won, Some(2));
    }
}

#[test]
fn the_same_answer_given_twice_in_a_second_stays_two() {
    let (mut profile, answer) = (Profile::default(), Pupil::new(1).answer());
    (0..2).for_each(|_| profile.record(&answer, noon()));
    assert_eq!(join(&profile, &profile).history().count(), 2);
}

#[test]
fn an_answer_that_awaited_review_when_exported_counts_once() {
    let mut phone = Profile::default();
    phone.hold(Pupil::new(1).answer(), noon());
    let laptop = join(&Profile::default(), &phone);
    assert_eq!(join(&phone, &laptop).history().count(), 1);
    phone.finish_review(noon() + TimeDelta::days(1));
    assert_eq!(join(&laptop, &phone).history().count(), 1);
}

#[test]
fn levels_chapters_and_dailies_take_the_further_of_the_two() {
    let [mut phone, mut laptop] = <[Profile; 2]>::default();
    let (nim, wythoff, today) = (
        RulesSpec::nim(),
        RulesSpec::new("wythoff"),
        noon().date_naive(),
    );
    for (profile, levels, chapter, answered) in
        [(&mut phone, [9, 2], 0, 2), (&mut laptop, [4, 5], 1, 3)]
    {
        profile.standing_mut(&nim).jump(levels[0], None);
        profile.standing_mut(&wythoff).jump(levels[1], None);
        for exercise in 0..CHAPTERS[chapter].exercises.len() {
            profile.course.pass(Bookmark { chapter, exercise });
        }
        for question in daily::questions(today).into_iter().take(answered) {
            profile.record_daily(
                today,
                &question.judge(None, Purpose::Daily, false, 1),
                noon(),
            );
        }
    }
    (phone.settings.options, laptop.settings.options) = (5, 6);
    for (joined, options) in [(join(&phone, &laptop), 5), (join(&laptop, &phone), 6)] {
        assert_eq!(
            [&nim, &wythoff].map(|it| joined.standing(it).level()),
            [9, 5]
        );
        assert_eq!(
            joined.course.bookmark(Syllabus::Nim),
            Some(Bookmark::start_of(2))
        );
        assert_eq!(joined.daily(today).results.len(), 3);
        assert_eq!(joined.settings.options, options);
    }
}

#[test]
fn a_file_of_version_1_added_to_a_new_device_brings_everything_once() {
    let mut file = export::read(EXPORT_1.as_bytes()).unwrap();
    let joined = join(&Profile::default(), &file);
    assert!(join(&joined, &file) == joined);
    file.finish_review(noon());
    assert_eq!(answers_and_games(&joined), answers_and_games(&file));
    assert_eq!(joined.history().count(), file.history().count());
    assert_eq!(joined.practice_due(noon()), file.practice_due(noon()));
    assert_eq!(
        (joined.settings, joined.standings),
        (file.settings, file.standings)
    );
    assert_eq!((joined.course, joined.play), (file.course, file.play));
}
