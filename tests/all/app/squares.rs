//! Pieces on squares, as entities and under a real pointer.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use nimsum::app::table::{Motion, PieceEntity};
use nimsum::model::drill::Kind;

use super::harness::Harness;
use super::layout::check_at_every_size;

fn playing(link: &str) -> Harness {
    let mut game = Harness::new();
    game.resize(320.0, 568.0);
    game.open(&format!("#/play/{link}"));
    game.press("play-opponent-3");
    game.press("play-first");
    game.frames(60);
    game.look();
    game
}

fn places(game: &mut Harness) -> Vec<(Entity, f32)> {
    let mut pieces = game
        .app
        .world_mut()
        .query_filtered::<(Entity, &Motion), With<PieceEntity>>();
    let mut places: Vec<_> = pieces
        .iter(game.app.world())
        .map(|(it, at)| (it, at.pose().place.x))
        .collect();
    places.sort_by(|a, b| a.1.total_cmp(&b.1));
    places
}

#[test]
fn a_dragged_coin_slides_to_its_square_as_the_same_entity() {
    let mut game = playing("silver-dollar/0,5");
    let (before, from) = (places(&mut game), game.place_of("square-5").center());
    game.touch(1, TouchPhase::Started, from);
    game.frames(2);
    for squares in [1.0, 2.0, 3.0] {
        game.touch(1, TouchPhase::Moved, from - Vec2::X * 52.0 * squares);
        game.frames(2);
    }
    game.touch(1, TouchPhase::Ended, from - Vec2::X * 156.0);
    game.frames(2);
    game.assert_says("Slide from 5 to 2");
    let goal = game.place_of("square-2").center().x;
    game.tap("move-confirm");
    game.frames(14);
    let midway = places(&mut game)
        .into_iter()
        .find(|it| it.0 == before[1].0)
        .unwrap()
        .1;
    assert!(goal + 5.0 < midway && midway < from.x - 5.0, "{midway}");
    game.frames(30);
    assert_eq!(places(&mut game), [before[0], (before[1].0, goal)]);
}

#[test]
fn tapped_skittles_fall_and_are_cleared_away() {
    let mut game = playing("kayles/6");
    let before = places(&mut game);
    for id in ["square-2", "square-3", "move-confirm"] {
        game.tap(id);
    }
    game.frames(40);
    assert_eq!(
        places(&mut game),
        [before[0], before[1], before[4], before[5]]
    );
}

#[test]
fn keys_reach_a_coin_and_its_square() {
    let mut game = playing("nimble/1,4");
    use KeyCode::{ArrowLeft, ArrowRight, Enter};
    for key in [ArrowRight, ArrowRight, Enter, ArrowLeft, Enter] {
        game.key(key);
    }
    game.assert_says("Move from 4 to 3");
    game.key(Enter);
    game.assert_says("Coins on 1 and 3");
}

#[test]
fn keys_begin_on_the_queen_of_the_blocking_board() {
    let game = playing("blocking-wythoff/6,9");
    let first = game.screen().first_focus.clone();
    assert_eq!(first.as_deref(), Some("square-6-9"));
}

#[test]
fn the_new_screens_fit_at_every_size() {
    for link in [
        "variants",
        "variants/sum",
        "train/sum",
        "learn/sandbox/sum",
        "learn/course/periods/1",
        "learn/course/periods/6",
    ] {
        let mut game = Harness::new();
        game.open(link);
        check_at_every_size(&mut game);
    }
}

#[test]
fn a_crowded_board_is_enlarged_by_a_tap_on_its_title_and_put_back_by_another() {
    let mut game = playing(
        "sum/9+3,4,5+9+2,5,7+0,1,1,0,1,1+5,8?parts=subtraction/nim/kayles/silver-dollar/turning-turtles/wythoff",
    );
    let skittle = |game: &Harness| game.place_of("part-2-square-4").width();
    let tap_title = |game: &mut Harness| {
        let words = game.ink().words;
        let title = words.iter().find(|it| it.text == "III · Kayles").unwrap();
        game.tap_at(Vec2::new(title.rect.center().x, title.rect.center().y));
        game.frames(60);
    };
    let small = skittle(&game);
    tap_title(&mut game);
    assert!(
        skittle(&game) >= 24.0_f32.max(small * 1.4),
        "{}",
        skittle(&game)
    );
    game.tap("part-2-square-4");
    game.assert_says("In III, take 1");
    tap_title(&mut game);
    assert_eq!(skittle(&game), small);
}

#[test]
fn a_tap_on_a_board_picks_it_as_the_part_to_move_in() {
    let mut game = Harness::at_level(1, |settings| settings.kinds = [Kind::Part].into());
    game.open("#/train/kayles");
    game.frames(60);
    for numeral in ["II", "I"] {
        let (words, title) = (game.ink().words, format!("{numeral} · Kayles"));
        let title = words.iter().find(|it| it.text == title).unwrap().rect;
        game.tap_at(Vec2::new(title.center().x, title.bottom() + 30.0));
        game.frames(30);
        let controls = game.screen().controls();
        let picked = controls.iter().filter(|it| it.selected == Some(true));
        let picked: Vec<&str> = picked.map(|it| it.label.as_str()).collect();
        assert_eq!(picked, [format!("Game {numeral}")]);
    }
}

#[test]
fn a_game_of_a_sum_with_no_move_left_says_so_in_its_title() {
    let mut game = playing("sum/1+3,4?parts=dawsons-kayles/nim");
    let words = game.ink().words;
    assert!(words.iter().any(|it| it.text == "I · No move left"));
    assert!(words.iter().any(|it| it.text == "II · Nim"));
}

#[test]
fn coins_that_share_a_square_are_counted_on_it() {
    let mut game = playing("nimble/2,2,2,5");
    let (square, words) = (game.place_of("square-2"), game.ink().words);
    let is_on_square = |centre: egui::Pos2| square.contains(Vec2::new(centre.x, centre.y));
    assert!(
        words
            .iter()
            .any(|it| it.text == "3" && is_on_square(it.rect.center()))
    );
}
