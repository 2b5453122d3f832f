//! Making a set in the game, and handing it to a class.

use std::time::Duration;

use nimsum::model::drill::Kind;
use nimsum::model::worksheet::Sheet;
use nimsum::screens::common::Effect;

use super::set;
use crate::driver::Driver;

#[test]
fn the_sheet_that_is_printed_has_the_teachers_choices() {
    let mut teacher = Driver::at("#/learn");
    teacher.tap("Make a worksheet");
    teacher.enter("sheet-level", 8);
    teacher.enter("sheet-count", 6);
    teacher.tap(Kind::NimSum.name());
    teacher.tap("Other questions");
    teacher.tap("Save to print");
    teacher.wait(Duration::from_secs(1));

    let html = Sheet::new(set("nim", 8, 6, Kind::NimSum, 2).questions()).html();
    let name = "nimsum-nim-8-6-2-nim-sum.html".to_owned();
    assert_eq!(teacher.effects, [Effect::Print { name, html }]);
    assert_eq!(teacher.rest(), None);
    assert_eq!(
        Driver::at(&teacher.link()).appearance(),
        teacher.appearance()
    );
}

#[test]
fn another_game_keeps_the_count_and_takes_the_nearest_level() {
    let mut teacher = Driver::at("#/learn/worksheet/nim/1000000-7-3-who-wins");
    teacher.tap("Another game");
    teacher.tap("sheet-game-cut");
    let top = set("cut", 1, 7, Kind::Move, 3).with_level(u64::MAX);
    assert!(top.level() < 1_000_000);
    assert_eq!(
        teacher.link(),
        format!("#/learn/worksheet/cut/{}", top.slug())
    );
}

#[test]
fn a_card_brings_its_parameters() {
    let mut teacher = Driver::at("#/variants/subtraction?takes=2,5");
    teacher.tap("Worksheet");
    teacher.tap("Class code");
    teacher.tap("sheet-link");
    assert_eq!(
        teacher.copied(),
        Some("#/train/subtraction/set/5-20-1-move?takes=2,5")
    );
}

#[test]
fn the_code_on_the_teachers_screen_opens_the_set_for_a_pupil() {
    let mut teacher = Driver::at("#/learn/worksheet/wythoff");
    let heaps = teacher.heaps();
    teacher.tap("Class code");
    let mut code = teacher.screen().dialog.unwrap().status;
    code.retain(|letter| letter.is_ascii_digit());

    let mut pupil = Driver::at("#/learn");
    pupil.enter("Type a class code", code.parse().unwrap());
    assert_eq!(pupil.link(), "#/train/wythoff/set/5-20-1-move");
    assert_eq!(pupil.heaps(), heaps);
}

#[test]
fn a_mistyped_code_stays_to_be_put_right() {
    let code = set("nim", 5, 20, Kind::Move, 1).code().unwrap().0;
    for (typed, cause) in [
        (code / 10, "9, 12, 15 or 18 digits"),
        (code ^ 1, "check each digit"),
    ] {
        let mut pupil = Driver::at("#/learn");
        pupil.enter("Type a class code", typed);
        let status = pupil.screen().dialog.unwrap().status;
        assert!(status.contains(cause), "{status}");
        assert!(
            status.replace(' ', "").contains(&typed.to_string()),
            "{status}"
        );
    }
}
