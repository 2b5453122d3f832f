//! The set of questions that a teacher gives a class.

use std::time::Duration;

use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, Kind, TimePressure};
use nimsum::model::worksheet::QuestionSet;
use nimsum::rules::Rules;

use super::player::Player;

const LINK: &str = "#/train/nim/set/5-4-42-move";

fn set() -> QuestionSet {
    QuestionSet::new(Rules::nim(), 5, 4, Kind::Move, 42).unwrap()
}

#[test]
fn every_pupil_gets_the_same_questions_and_keeps_their_level() {
    let unusual = Player::at_level(30, |settings| {
        settings.kinds = [Kind::Misere].into();
        settings.feedback = Feedback::AtJudgement;
        settings.time_pressure = TimePressure::Fast;
        (settings.freehand, settings.most_heaps, settings.options) = (true, 2, 9);
    });
    let by_code = format!("#/train/set/{}", set().code().unwrap());
    for (mut player, link) in [(Player::new(), LINK), (unusual, &by_code)] {
        let standing = player.standing();
        player.open(link);
        assert_eq!(player.link(), LINK);
        for question in set().questions() {
            assert_eq!(player.heaps(), *question.position);
            let shown = player.options().into_iter().map(|option| option.label);
            assert!(shown.eq((question.options.iter()).map(|offer| question.label(&offer.reply))));
            assert!(player.bar().countdown.is_none());
            player.play("+");
        }
        player.assert_says("The set is done.");
        assert_eq!(player.standing(), standing);
    }
}

#[test]
fn the_place_and_the_result_line_outlive_a_stop_and_a_reload() {
    let mut player = Player::new();
    player.open(LINK);
    player.frame(Duration::from_secs(65));
    player.play("+x");
    player.hit(Key::Escape);
    player.assert_says("2 questions to go");
    player.tap("Carry on");
    player.play("+");
    let mut player = player.reloaded();
    assert_eq!(player.marks(), "+x+.");
    player.play("+");
    let mut player = player.reloaded();
    player.tap("Copy result");
    let code = set().code().unwrap();
    let line = format!("Nimsum {code}: 3/4 ✓✗✓✓ in 1:05");
    assert_eq!(player.copied(), Some(&*line));

    player.tap("Try it again");
    player.play("x");
    assert_eq!(player.reloaded().marks(), "x...");
}

#[test]
fn another_set_starts_at_its_beginning() {
    let mut player = Player::new();
    player.open(LINK);
    player.play("++");
    player.open("#/train/nim/set/5-4-43-move");
    assert_eq!(player.marks(), "....");
    player.play("x");
    assert_eq!(player.reloaded().marks(), "x...");
}
