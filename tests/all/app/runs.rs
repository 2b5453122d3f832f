//! Whole runs, by keyboard.

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::{ArrowDown, ArrowUp, Digit1, Enter, Escape, Numpad2, Space};
use nimsum::app::view::{Bar, Mark};
use nimsum::model::drill::{Feedback, TimePressure};

use super::harness::Harness;

fn started(mut game: Harness) -> Harness {
    game.key(Space);
    assert_eq!(game.screen().title, "Question");
    game
}

fn timed() -> Harness {
    started(Harness::at_level(1, |settings| {
        settings.time_pressure = TimePressure::Normal
    }))
}

fn seconds_left(game: &Harness) -> f32 {
    let Bar::Activity(bar) = &game.screen().bar else {
        panic!("no run is under way")
    };
    bar.countdown.unwrap().left.as_secs_f32()
}

#[test]
fn nine_of_ten_goes_up_a_level() {
    let mut game = started(Harness::new());
    game.play("++++x+++++");
    assert_eq!(
        (
            game.screen().title.as_str(),
            game.screen().status.contains("level 2")
        ),
        ("Judgement", true)
    );
    game.key(Space);
    assert_eq!((game.level(), game.heaps().len()), (2, 3));
}

#[test]
fn seven_of_ten_goes_down_a_level() {
    let mut game = started(Harness::at_level(4, |_| {}));
    game.play("+x++x+++x+");
    assert_eq!(game.screen().title, "Judgement");
    assert_eq!((game.level(), game.window_of_answers()), (3, vec![]));
}

#[test]
fn a_right_answer_moves_on_and_a_miss_waits() {
    for (right, then) in [(true, "Question"), (false, "Verdict")] {
        let mut game = started(Harness::at_level(3, |_| {}));
        game.pick(right);
        game.key(Enter);
        (0..10).for_each(|_| game.wait(0.3));
        assert_eq!(game.screen().title, then);
    }
}

#[test]
fn running_out_of_time_is_a_miss_unless_an_option_is_picked() {
    let mut game = timed();
    game.wait(29.0);
    assert_eq!(game.screen().title, "Question");
    game.wait(1.5);
    game.wait(1.0);
    game.assert_says("Out of time");
    game.key(Space);
    game.pick(true);
    game.wait(31.0);
    assert_eq!(game.window_of_answers(), [false, true]);
}

#[test]
fn the_clock_runs_the_same_at_any_frame_rate() {
    let (mut rare, mut often) = (timed(), timed());
    rare.wait(5.0);
    (0..50).for_each(|_| often.wait(0.1));
    assert!((seconds_left(&rare) - 25.0).abs() < 0.01);
    assert!((seconds_left(&often) - 25.0).abs() < 0.01);
}

#[test]
fn looking_away_stops_the_clock_and_covers_the_heaps() {
    let mut game = timed();
    game.set_focus(false);
    game.wait(2.0);
    game.wait(600.0);
    assert!(game.screen().scene().unwrap().covered);
    game.set_focus(true);
    game.wait(600.0);
    assert!(!game.screen().scene().unwrap().covered);
    assert!((seconds_left(&game) - 28.0).abs() < 0.01);
}

#[test]
fn held_back_answers_are_reviewed_even_after_a_restart() {
    let mut game = started(Harness::at_level(3, |settings| {
        settings.feedback = Feedback::AtJudgement
    }));
    game.play("+x");
    let Bar::Activity(bar) = &game.screen().bar else {
        panic!("no run is under way")
    };
    assert_eq!(bar.marks[..3], [Mark::Hidden, Mark::Hidden, Mark::Empty]);
    let mut game = started(game.restarted());
    game.key(Escape);
    for verdict in ["Right", "Not this one"] {
        assert_eq!(game.screen().title, "Review");
        game.assert_says(verdict);
        game.key(Space);
    }
    assert!(game.profile().unreviewed.is_empty());
}

#[test]
fn a_restart_resumes_the_level_the_window_and_the_settings() {
    let mut game = started(Harness::at_level(5, |settings| settings.options = 6));
    game.play("++x++++++");
    let mut game = started(game.restarted());
    assert_eq!(game.profile().settings.options, 6);
    game.play("+");
    assert_eq!(game.restarted().level(), 6);
}

#[test]
fn space_and_a_bare_enter_leave_a_question_open() {
    let mut game = started(Harness::new());
    let question = game.screen().id.clone();
    game.key(Space);
    game.key(Enter);
    assert_eq!(
        (game.screen().id.clone(), game.window_of_answers()),
        (question, vec![])
    );
}

#[test]
fn arrows_and_the_number_pad_pick_and_never_leave_the_options() {
    let mut game = started(Harness::at_level(8, |_| {}));
    for (key, option) in [
        (ArrowDown, "option-1"),
        (ArrowUp, "option-4"),
        (Numpad2, "option-2"),
        (ArrowDown, "option-3"),
    ] {
        game.key(key);
        assert_eq!(
            game.screen().control(option).unwrap().selected,
            Some(true),
            "after {key:?}"
        );
    }
    game.key(Enter);
    assert_eq!(game.window_of_answers().len(), 1);
}

#[test]
fn keys_that_arrive_in_one_frame_count_in_order() {
    let mut game = Harness::new();
    [Space, Digit1, Enter]
        .into_iter()
        .for_each(|key| game.strike(key));
    game.frame();
    assert_eq!(game.window_of_answers().len(), 1);
}

#[test]
fn held_keys_do_not_spill_into_the_next_question() {
    let mut game = started(Harness::at_level(3, |settings| {
        settings.feedback = Feedback::AtJudgement
    }));
    game.key(Digit1);
    game.key(Enter);
    for key in [Enter, Digit1, ArrowDown].repeat(8) {
        game.key_event(key, ButtonState::Pressed, true);
        game.wait(0.1);
    }
    assert_eq!(game.window_of_answers().len(), 1);
    assert!(!game.screen().control("submit").unwrap().enabled);
}
