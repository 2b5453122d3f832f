//! Questions, verdicts and judgements, with instant feedback.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::app::input::{Device, Intent};
use nimsum::app::platform::Outside;
use nimsum::app::view::{Block, Key, MOVE_TIME};
use nimsum::model::drill::Kind;
use nimsum::screens::TabAction::Train;
use nimsum::screens::common::Sound;
use nimsum::screens::train::TrainAction;

use super::player::Player;

const LONG: Duration = Duration::from_secs(600);

#[test]
fn nine_right_of_ten_moves_up() {
    let mut player = Player::new().started();
    player.play("++x++++++");
    assert_eq!(player.marks(), "++x++++++.");
    player.answer(true);
    assert_eq!(player.standing().level(), 1, "it must not move unseen");
    assert_eq!(player.bar().title, "Level 1");
    assert_eq!(player.marks(), "++x+++++++");
    player.hit(Key::Space);
    player.assert_says("9 of 10 right. Up to level 2.");
    assert_eq!(player.standing().level(), 2);
    assert_eq!(player.sounds().last(), Some(&Sound::LevelUp));
    player.hit(Key::Space);
    assert_eq!(player.bar().title, "Level 2");
    assert_eq!(player.marks(), "..........");
    assert_eq!(player.heaps().len(), 3);
    player.hit(Key::Escape);
    player.assert_says("Up 1 level. 9 of 10 right.");
}

#[test]
fn eight_stays_and_seven_moves_down() {
    let mut player = Player::at_level(4, |_| {}).started();
    player.play("xx++++++++");
    player.assert_says("Staying at level 4. So close: 9 of 10 moves you up.");
    player.hit(Key::Space);
    assert_eq!(player.marks(), "..........");
    player.play("xxx+++++++");
    player.assert_says("Easing to level 3.");
    assert_eq!(
        (player.standing().level(), player.standing().best()),
        (3, 1)
    );
    assert!(!player.sounds().contains(&Sound::LevelUp));
}

#[test]
fn marks_show_what_the_next_judgement_will_count() {
    let mut player = Player::with(|settings| {
        settings.answers_judged = 5;
        settings.judge_every = 2;
    })
    .started();
    player.play("+xx++");
    player.tap("Continue");
    assert_eq!(player.marks(), "x++..");

    let mut player = Player::with(|settings| {
        settings.answers_judged = 4;
        settings.judge_every = 9;
    })
    .started();
    player.play("++x+");
    player.answer(false);
    assert_eq!(player.marks(), "+x+x");
    player.hit(Key::Space);
    assert_eq!(player.marks(), "+x+x");
}

#[test]
fn a_pick_previews_and_the_move_plays_out_before_the_verdict() {
    let mut player = Player::at_level(6, |_| {}).started();
    let (heaps, status) = (player.heaps(), player.screen().status);
    player.hit(Key::Digit(1));
    let after = player.preview();
    assert_ne!(after, heaps);
    assert_eq!(player.heaps(), heaps);
    assert_eq!(player.screen().status, status, "read out only once");
    assert!(player.options()[0].confirm.is_some() && player.options()[1].confirm.is_none());

    player.hit(Key::Enter);
    assert_eq!(player.standing().window().len(), 1);
    player.wait(MOVE_TIME - Duration::from_millis(20));
    assert_eq!((player.heaps(), player.marks()), (after, ".".repeat(10)));
    assert!(player.sounds().is_empty());
    player.wait(Duration::from_millis(20));
    assert_eq!(player.title(), "Verdict");
    assert_eq!(player.sounds().len(), 1);
}

#[test]
fn space_and_enter_leave_an_open_question_alone() {
    let mut player = Player::new().started();
    let question = player.screen().id;
    assert!(!player.key(Key::Enter));
    player.force(Train(TrainAction::Submit));
    player.pick(true);
    assert!(!player.key(Key::Space));
    player.force(Train(TrainAction::Next));
    assert_eq!(player.screen().id, question);
    assert!(player.standing().window().is_empty());
}

#[test]
fn double_presses_do_not_spill() {
    let mut player = Player::new().started();
    player.pick(false);
    player.tap("Submit");
    assert!(!player.key(Key::Enter) && !player.key(Key::Digit(1)) && !player.press("Submit"));
    player.force(Train(TrainAction::Submit));
    player.wait(MOVE_TIME);
    player.hit(Key::Space);
    assert!(!player.key(Key::Enter) && !player.key(Key::Space));
    assert_eq!(player.standing().window(), [false]);
}

#[test]
fn a_right_answer_moves_on_and_a_miss_waits() {
    let mut player = Player::new().started();
    let heaps = player.screen().scene().unwrap().spoken();
    player.answer(true);
    player.assert_says(&format!("Level 1. {heaps}. Right. "));
    player.wait(Duration::from_millis(1400));
    assert_eq!(player.title(), "Verdict");
    player.wait(Duration::from_millis(100));
    assert_eq!(player.title(), "Question");

    player.answer(false);
    player.wait(LONG);
    player.assert_says("Not this one.");
    assert_eq!(player.next_wake(), None);
    assert_eq!(player.sounds(), [Sound::Right, Sound::Wrong]);
}

#[test]
fn a_miss_gives_the_right_answer_above_the_binary_table() {
    let mut player = Player::at_level(3, |_| {}).started();
    player.pick(true);
    let mut options = player.options().into_iter();
    let right = options.find(|option| option.selected == Some(true));
    player.answer(false);
    let Block::Panel(panel) = &player.screen().body[0] else {
        panic!("the verdict has no panel")
    };
    let [_, _, Block::Heading(answer, ..), Block::Binary(_), ..] = &panel[..] else {
        panic!("{panel:?}")
    };
    assert_eq!(answer.replace("all ", ""), right.unwrap().label);
}

#[test]
fn a_right_answer_stays_for_a_player_who_wants_it() {
    let holds: [fn(&mut Player); 3] = [
        |player| {
            let touch = player.screen().on_touch.unwrap();
            player.send(touch);
        },
        |player| player.tap("Step back"),
        |player| {
            player.post(Outside::Intent(
                Device::ScreenReader,
                Intent::Focus("next".into()),
            ))
        },
    ];
    for hold in holds {
        let mut player = Player::new().started();
        player.answer(true);
        hold(&mut player);
        player.wait(LONG);
        assert_eq!(player.title(), "Verdict");
    }
    let mut player = Player::with(|settings| settings.move_on = false).started();
    player.answer(true);
    player.wait(LONG);
    assert_eq!(player.title(), "Verdict");
}

#[test]
fn a_miss_links_to_its_lesson_and_to_a_game_and_is_still_there_afterwards() {
    let mut player = Player::at_level(3, |_| {}).started();
    player.answer(false);
    let verdict = player.screen().id;
    for (link, way_back) in [("lesson", "Close"), ("play-position", "Train")] {
        player.tap(link);
        assert_ne!(player.screen().front_id(), verdict);
        player.tap(way_back);
        assert_eq!(player.screen().front_id(), verdict);
    }
}

#[test]
fn stopping_keeps_the_window_and_does_not_count_the_open_question() {
    let mut player = Player::new().started();
    player.wait(Duration::from_secs(9));
    player.play("+x+");
    player.pick(false);
    player.hit(Key::Escape);
    player.assert_says("2 of 3 right. 3.0 s an answer.");
    player.assert_says("7 answers to the next judgement");
    player.hit(Key::Escape);
    assert_eq!(player.marks(), "+x+.......");
    assert_eq!(player.restarted().started().marks(), "+x+.......");
}

#[test]
fn all_kinds_are_asked_and_marked() {
    let mut player = Player::at_level(7, |settings| {
        settings.kinds = Kind::ALL.into();
        settings.answers_judged = 50;
    })
    .started();
    let mut asked = BTreeSet::new();
    for right in [true, false].repeat(24) {
        let status = player.screen().status;
        asked.extend(
            Kind::ALL
                .iter()
                .filter(|kind| status.contains(kind.prompt())),
        );
        player.answer(right);
        player.assert_says(if right { "Right." } else { "Not this one." });
        player.hit(Key::Space);
    }
    assert_eq!(asked, Kind::ALL.iter().collect::<BTreeSet<&Kind>>());
}

#[test]
fn the_course_is_offered_until_it_is_dismissed() {
    let mut player = Player::new();
    assert!(player.find("course").is_some());
    player.tap("No thanks");
    assert!(player.restarted().find("course").is_none());
}

#[test]
fn a_hard_time_at_level_one_offers_the_course() {
    for (results, offered) in [("xxx+++++++", true), ("xx++++++++", false)] {
        let mut player = Player::new().started();
        player.play(results);
        player.assert_says("Staying at level 1.");
        assert_eq!(player.find("course").is_some(), offered);
    }
}

#[test]
fn the_judgement_waits_through_a_reload_or_a_change_of_settings_on_the_last_verdict() {
    let with_more_options = |mut player: Player| {
        player.open("#/train?show=settings");
        player.enter("options", 5);
        player.open("#/train/nim");
        player.hit(Key::Space);
        player
    };
    for interrupt in [Player::reloaded, with_more_options] {
        let mut player = Player::new().started();
        player.play("+++++++++");
        player.answer(true);
        interrupt(player).assert_says("Up to level 2.");
    }
}

#[test]
fn stopping_while_a_move_plays_out_still_shows_its_verdict() {
    let mut player = Player::new().started();
    player.pick(false);
    player.hit(Key::Enter);
    player.hit(Key::Escape);
    player.assert_says("Not this one.");
    player.tap("Finish");
    assert_eq!(player.title(), "Summary");
}

#[test]
fn a_right_answer_stays_until_a_long_working_can_be_read() {
    let stay = |mut player: Player| {
        player.answer(true);
        player.screen().after.unwrap().0
    };
    assert_eq!(stay(Player::new().started()).as_millis(), 1500);
    let wide = stay(Player::at_level(1_000_000, |_| {}).started());
    assert!(wide.as_secs() >= 4, "{wide:?} for 20 columns");

    let mut player = Player::driving(crate::driver::Driver::at("#/train/wythoff"));
    while !player.screen().status.contains("Right.") {
        let _ = player.key(Key::Digit(1)) && player.key(Key::Enter);
        player.hit(Key::Space);
    }
    let screen = player.screen();
    assert!(screen.after.unwrap().0.as_secs() >= 3, "{}", screen.status);
}
