//! Whatever Progress shows a figure for, it starts ten questions on.

use nimsum::model::drill::{Aim, Kind, Trap};
use nimsum::profile::Profile;
use nimsum::route::{Place, Programme, Route};

use super::pupil::Pupil;
use crate::driver::Driver;
use crate::play::player::Player;

fn link_to(aim: Aim) -> String {
    Route::from(Place::Run(Programme::Aimed(aim))).link()
}

fn buttons(driver: &Driver) -> Vec<String> {
    let screen = driver.screen();
    let aims = screen.controls().into_iter();
    let aims = aims.filter(|control| control.id.starts_with("aim-"));
    aims.map(|control| control.name().to_owned()).collect()
}

#[test]
fn every_bar_starts_questions_on_what_it_names() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    pupil.weakness = Some(Trap::FalseLoss);
    for level in [3, 10] {
        pupil.level = level;
        pupil.play(&mut profile, 40);
    }
    let mut driver = Driver::new(profile, 1);
    driver.open("#/progress/mistakes");
    let mut reached = Vec::new();
    for name in buttons(&driver) {
        let aim = match name.split_once(": ") {
            Some((label, _)) => Aim::all().find(|aim| aim.name() == label).unwrap(),
            None => Aim::Trap(Trap::FalseLoss),
        };
        driver.open("#/progress/mistakes");
        driver.tap(&name);
        assert_eq!(
            (driver.link(), driver.title()),
            (link_to(aim), "Question".into())
        );
        reached.push(aim);
    }
    let shown = (Trap::NIM.map(Aim::Trap).into_iter())
        .chain(Kind::ALL.map(Aim::Kind))
        .chain([Aim::Heaps(3), Aim::Heaps(6), Aim::Power(3)]);
    shown.for_each(|aim| assert!(reached.contains(&aim), "{aim:?}"));
    assert_eq!(reached[0], Aim::Trap(Trap::FalseLoss), "the coach’s advice");
}

#[test]
fn accuracy_by_kind_is_a_count_of_the_answers() {
    let (mut pupil, mut profile) = (Pupil::new(1), Profile::default());
    pupil.settings.kinds = [Kind::NimSum].into();
    for (miss_rate, answers) in [(0.0, 3), (1.0, 1)] {
        pupil.miss_rate = miss_rate;
        pupil.play(&mut profile, answers);
    }
    let mut driver = Driver::new(profile, 1);
    driver.open("#/progress/mistakes");
    for (kind, figure) in [(Kind::NimSum, "75% of 4"), (Kind::Move, "None yet")] {
        let name = format!("{}: {figure}. Practise this", kind.name());
        assert!(buttons(&driver).contains(&name), "{name}");
    }
}

#[test]
fn slips_in_games_alone_lead_the_coach_to_a_trap() {
    let mut player = Player::at("nim", None);
    for start in ["2,9", "3,7", "4,12", "2,6"] {
        player.0.open(&format!("#/play/nim/{start}"));
        player.press(&["Perfect", "Go first"]);
        player.leave(1, 0);
        player.wait();
        assert!(player.is_finished());
    }
    player.0.open("#/progress/mistakes");
    player
        .hears("weakest point is clearing the biggest heap: lately it caught you 4 times out of 4");
    player.press(&["aim-game-0"]);
    assert_eq!(player.0.link(), link_to(Aim::Trap(Trap::ClearBiggest)));
}
