//! Settings and standings, fresh and from a save.

use nimsum::model::drill::{Feedback, Kind, Rung, Settings, Standing, TimePressure};

#[test]
fn saved_settings_are_brought_into_range() {
    let saved = r#"{"most_heaps": -3, "options": 1e40, "kinds": [], "answers_judged": 0,
        "judge_every": 18446744073709551616, "move_up_at": 12.5, "move_down_below": 99}"#;
    let expected = Settings {
        most_heaps: 2,
        options: 9,
        answers_judged: 4,
        judge_every: 50,
        move_up_at: 50,
        move_down_below: 50,
        ..Settings::default()
    };
    assert_eq!(serde_json::from_str::<Settings>(saved).unwrap(), expected);
    let again = serde_json::to_string(&expected).unwrap();
    assert_eq!(serde_json::from_str::<Settings>(&again).unwrap(), expected);
}

#[test]
fn a_saved_standing_is_brought_into_range() {
    let window = ["true"; 500].join(",");
    let saved =
        format!(r#"{{"level": 1e300, "best": -1, "window": [{window}], "since_judgement": 1e30}}"#);
    let mut standing: Standing = serde_json::from_str(&saved).unwrap();
    assert_eq!(
        (standing.level(), standing.best(), standing.window().len()),
        (Rung::LAST_LEVEL, 1, 50)
    );
    standing.record(true, &Settings::default());
    let judgement = standing.judge(&Settings::default(), None).unwrap();
    assert_eq!(judgement.judged, 10);
    assert_eq!(
        serde_json::from_str::<Standing>(r#"{"level": 0}"#).unwrap(),
        Standing::default()
    );
}

#[test]
fn only_a_change_of_difficulty_empties_the_window() {
    let empties = |change: fn(&mut Settings)| {
        let mut changed = Settings::default();
        change(&mut changed);
        changed.empties_window(&Settings::default())
    };
    assert!(empties(|settings| settings.most_heaps = 3));
    assert!(empties(|settings| settings.options = 8));
    assert!(empties(|settings| settings.toggle_kind(Kind::Misere)));
    assert!(empties(|settings| settings.freehand = true));
    assert!(empties(
        |settings| settings.time_pressure = TimePressure::Fast
    ));
    assert!(!empties(
        |settings| settings.feedback = Feedback::AtJudgement
    ));
    assert!(!empties(|settings| settings.answers_judged = 20));
}

#[test]
fn the_last_kind_of_question_stays_on() {
    let mut settings = Settings::default();
    for kind in [Kind::Move, Kind::NimSum, Kind::Move, Kind::NimSum] {
        settings.toggle_kind(kind);
    }
    assert_eq!(settings.kinds, [Kind::NimSum].into());
}

#[test]
fn normal_time_is_twenty_seconds_and_five_a_heap() {
    let pressures = [
        TimePressure::Off,
        TimePressure::Relaxed,
        TimePressure::Normal,
        TimePressure::Fast,
    ];
    let limits = pressures.map(|pressure| pressure.limit(3).map(|limit| limit.as_secs_f64()));
    assert_eq!(limits, [None, Some(70.0), Some(35.0), Some(17.5)]);
}
