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
        player.assert_says("You chose");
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
