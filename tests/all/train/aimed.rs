//! Ten questions on what the player chose.

use nimsum::app::view::Key;
use nimsum::model::drill::{Feedback, Purpose, TimePressure};
use nimsum::model::lessons::{Page, lessons};
use nimsum::route::{Place, Route};

use super::player::Player;

#[test]
fn ten_questions_end_in_a_summary_and_leave_the_level_alone() {
    let mut player = Player::at_level(5, |settings| {
        settings.feedback = Feedback::AtJudgement;
        settings.time_pressure = TimePressure::Fast;
    });
    let standing = player.standing();
    player.open("#/train/practice/3-heaps");
    assert!(player.bar().countdown.is_none());
    player.play("+++x+++++");
    assert_eq!(
        (player.heaps().len(), player.marks()),
        (3, "+++x+++++.".into())
    );
    player.play("+");
    player.assert_says("9 of 10 right");
    assert_eq!(player.standing(), standing);
    let recent = player.profile().history().recent();
    assert_eq!(recent.len(), 10);
    assert!(recent.iter().all(|answer| answer.purpose == Purpose::Aimed));

    player.tap("Ten more");
    assert_eq!(player.marks(), "..........");
}

#[test]
fn it_does_not_pass_for_the_practice_that_is_due() {
    let mut player = Player::at_level(5, |_| {}).started();
    player.play("x");
    player.open("#/train/practice/take-one");
    player.play("++++++++++");
    assert_eq!(player.profile().practice_due(player.now()), 1);
}

#[test]
fn a_trap_is_offered_even_to_someone_who_answers_on_the_heaps() {
    let mut player = Player::with(|settings| settings.freehand = true);
    player.open("#/train/practice/clear-biggest");
    assert!(player.options().len() > 1);
    player.open("#/train/practice/3-heaps");
    assert_eq!(player.options().len(), 1);
}

#[test]
fn every_page_with_an_example_can_be_practised_and_done_returns_to_it() {
    for lesson in lessons() {
        let mut pages = Page::all().filter(|page| page.lesson().id == lesson.id);
        assert!(pages.any(|page| page.aim().is_some()), "{}", lesson.id);
    }
    let mut player = Player::new();
    for page in Page::all().filter(|page| page.section().examples().next().is_some()) {
        let link = Route::from(Place::Lesson(page)).link();
        player.open(&link);
        player.tap("Practise this");
        assert_eq!(player.bar().title, page.aim().unwrap().name());
        player.hit(Key::Escape);
        player.tap("Done");
        assert_eq!(player.link(), link);
    }
}

#[test]
fn the_lesson_on_a_miss_leads_to_practice_of_that_trap() {
    let mut player = Player::at_level(5, |_| {}).started();
    player.answer(false);
    let trap = player.profile().history().recent()[0].trap.unwrap();
    player.tap("Read about this");
    player.tap("Practise this");
    assert!(player.screen().dialog.is_none());
    assert_eq!(player.bar().title, trap.name());
}
