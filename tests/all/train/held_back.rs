//! Feedback at the judgement, and the review.

use std::time::Duration;

use nimsum::app::view::Key;
use nimsum::model::drill::Feedback;

use super::player::Player;

fn holding() -> Player {
    Player::at_level(3, |settings| settings.feedback = Feedback::AtJudgement).started()
}

#[test]
fn nothing_tells_right_from_wrong_before_the_review() {
    let seen_after = |results| {
        let mut player = holding();
        player.play(results);
        assert_eq!(player.marks(), "???.......");
        assert!(player.sounds().is_empty());
        let in_the_run = player.appearance();
        let mut player = player.restarted();
        assert_eq!(player.marks(), "???.......");
        let at_home = player.appearance();
        player.tap("Progress");
        (in_the_run, at_home, player.appearance())
    };
    assert_eq!(seen_after("+++"), seen_after("xxx"));
}

#[test]
fn the_judgement_reviews_every_answer() {
    let mut player = holding();
    let results = "+++x++++++";
    player.play(results);
    assert_eq!(player.marks(), results);
    for (index, result) in results.chars().enumerate() {
        player.wait(Duration::from_secs(60));
        player.assert_says(&format!("Review {} of 10.", index + 1));
        player.assert_says(if result == '+' {
            "Right."
        } else {
            "Not this one."
        });
        assert_eq!(player.screen().status.contains("You chose"), result != '+');
        player.hit(Key::Space);
    }
    player.assert_says("Up to level 4.");
    assert!(player.profile().unreviewed.is_empty());
    player.hit(Key::Space);
    assert_eq!(player.marks(), "..........");
}

#[test]
fn stopping_reviews_and_then_sums_up() {
    let mut player = holding();
    player.play("++x++");
    player.hit(Key::Escape);
    player.tap("Next miss");
    player.assert_says("Review 3 of 5.");
    player.tap("Step on");
    player.assert_says("Step 2 of");
    player.tap("Previous");
    player.assert_says("Review 2 of 5.");
    player.tap("Next miss");
    player.tap("Skip the rest");
    player.assert_says("4 of 5 right.");
    player.tap("Done");
    assert_eq!(player.marks(), "++x++.....");
    assert!(player.find("Practise my mistakes").is_some());
}

#[test]
fn a_pending_review_survives_quitting() {
    let mut player = holding();
    player.play("+x");
    let mut player = player.restarted().started();
    player.play("+");
    assert_eq!(player.marks(), "???.......");
    let mut player = player.restarted();
    player.tap("Review 3 answers");
    assert_eq!(player.marks(), "+x+");
    player.hit(Key::Escape);
    player.assert_says("The review can wait.");
    player.tap("Done");
    for button in ["Review 3 answers", "Next miss", "Skip the rest"] {
        player.tap(button);
    }
    player.assert_says("2 of 3 right.");
    assert!(player.profile().unreviewed.is_empty());
}

#[test]
fn a_review_cut_off_by_quitting_comes_before_more_questions() {
    let mut player = holding();
    player.play("++++++++xx");
    let player = player.restarted().started();
    player.assert_says("Review 1 of 10.");
}

#[test]
fn a_run_that_holds_nothing_back_reviews_first() {
    let mut player = holding();
    player.play("x");
    let mut daily = Player::resuming(player.profile().clone());
    daily.tap("Challenges");
    daily.tap("Daily ten");
    daily.assert_says("Review 1 of 1.");

    let mut player = player.restarted();
    player.tap("Settings");
    player.tap("Instant");
    player.hit(Key::Escape);
    player.tap("Start");
    player.tap("Finish");
    assert_eq!(player.marks(), "x.........");
}

#[test]
fn a_damaged_saved_answer_is_left_out() {
    let mut player = holding();
    player.play("+x");
    let mut profile = player.profile().clone();
    profile.unreviewed[0].question.answer = 99;
    let mut player = Player::resuming(profile.clone());
    player.tap("review");
    player.assert_says("Review 1 of 1.");

    profile.unreviewed.truncate(1);
    let mut player = Player::resuming(profile);
    player.tap("review");
    assert_eq!(player.title(), "Train");
    assert!(player.find("review").is_none());
}

#[test]
fn nothing_tells_how_the_last_answer_went_until_the_judgement_shows() {
    let seen_after = |results, interrupt: fn(&mut Player)| {
        let mut player = holding();
        player.play(results);
        interrupt(&mut player);
        assert!(player.sounds().is_empty());
        let mut player = player.restarted();
        let at_home = player.appearance();
        player.tap("Progress");
        (at_home, player.appearance())
    };
    for interrupt in [|_: &mut Player| {}, |it: &mut Player| it.hit(Key::Escape)] {
        let good = seen_after("++++++++++", interrupt);
        assert_eq!(good, seen_after("xxxxxxxxxx", interrupt));
        assert!(good.0.contains("Level 3"));
    }
}

#[test]
fn a_move_takes_as_long_whether_it_is_right_or_wrong() {
    let pause_after = |right| {
        let mut player = holding();
        loop {
            player.pick(right);
            let is_a_move = player.preview() != player.heaps();
            player.hit(Key::Enter);
            if is_a_move {
                return player.screen().after.unwrap().0;
            }
            player.hit(Key::Space);
        }
    };
    assert_eq!(pause_after(true), pause_after(false));
}

#[test]
fn the_judgement_waits_through_a_reload_or_a_stop_in_the_review() {
    let stopped = |mut player: Player| {
        player.hit(Key::Escape);
        player.assert_says("The review can wait.");
        player.tap("Carry on");
        player
    };
    for interrupt in [Player::reloaded, stopped] {
        let mut player = holding();
        player.play("++++++++++");
        let mut player = interrupt(player);
        player.tap("Skip the rest");
        player.assert_says("10 of 10 right. Up to level 4.");
    }
}

#[test]
fn changing_the_answers_judged_midway_keeps_the_marks_right_and_hidden() {
    for (judged, hidden, shown) in [(4, "????", "x++x"), (12, "??????......", "++x++x......")] {
        let mut player = holding();
        player.play("++x++x");
        player.open("#/train?show=settings");
        player.enter("answers-judged", judged);
        player.hit(Key::Escape);
        assert_eq!(player.marks(), hidden);
        player.tap("Review 6 answers");
        for button in ["Next miss", "Next miss", "Finish", "Done"] {
            player.tap(button);
        }
        assert_eq!(player.marks(), shown);
    }
}
