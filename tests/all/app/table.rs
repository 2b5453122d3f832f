//! The table's entities, the palette, and the game's sleep.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiManagedTextures, EguiRenderOutput};
use egui::{Color32, TextureId, epaint::Primitive};
use nimsum::app::draw::Palette;
use nimsum::app::events::Act;
use nimsum::app::pacing::NextFrame;
use nimsum::app::table::{Counter, HeapEntity, Leaving, Motion, Queen};
use nimsum::app::view::{Action, AnyAction, Stage};
use nimsum::model::drill::TimePressure;
use nimsum::model::play::{EntryAction, Opponent};
use nimsum::screens::TabAction;
use nimsum::screens::play::PlayAction;

use super::harness::Harness;

/// What each heap's children add up to, smallest first.
fn counted(game: &mut Harness) -> Vec<u64> {
    let world = game.app.world_mut();
    let mut counters = world.query::<&Counter>();
    let mut heaps = world.query_filtered::<Option<&Children>, With<HeapEntity>>();
    let total = |children: Option<&Children>| {
        counters
            .iter_many(world, children.into_iter().flatten())
            .map(Counter::value)
            .sum()
    };
    let mut totals: Vec<u64> = heaps.iter(world).map(total).collect();
    totals.sort_unstable();
    totals
}

fn leaving(game: &mut Harness) -> usize {
    let world = game.app.world_mut();
    world
        .query_filtered::<(), With<Leaving>>()
        .iter(world)
        .count()
}

fn sorted(mut sizes: Vec<u64>) -> Vec<u64> {
    sizes.sort_unstable();
    sizes
}

#[test]
fn each_heap_holds_its_counters_as_children_at_any_level() {
    for level in [1, 14, 40, 1_000_000, 1_000_000_000] {
        let mut game = Harness::at_level(level, |settings| settings.most_heaps = 8);
        game.key(KeyCode::Space);
        assert_eq!(counted(&mut game), sorted(game.heaps()), "level {level}");
        game.pick(false);
        game.key(KeyCode::Enter);
        for _ in 0..12 {
            assert!(
                game.entities() < 1000,
                "{} entities at level {level}",
                game.entities()
            );
            game.wait(0.5);
        }
    }
}

#[test]
fn taken_counters_fly_off_and_are_gone() {
    let mut game = Harness::at_level(6, |_| {});
    game.key(KeyCode::Space);
    let before: u64 = game.heaps().iter().sum();
    game.key(KeyCode::Digit1);
    game.wait(1.0);
    game.key(KeyCode::Enter);
    let taken = before - game.heaps().iter().sum::<u64>();
    assert!(taken > 0);
    game.wait(0.3);
    assert_eq!(leaving(&mut game) as u64, taken);
    game.wait(0.31);
    assert_eq!(leaving(&mut game), 0);
}

#[test]
fn with_reduced_motion_nothing_flies() {
    let mut game = Harness::at_level(6, |_| {});
    game.profile().preferences.reduced_motion = Some(true);
    [KeyCode::Space, KeyCode::Digit1, KeyCode::Enter]
        .into_iter()
        .for_each(|key| game.key(key));
    assert_eq!(counted(&mut game), sorted(game.heaps()));
}

/// Starts Wythoff's game on its board, and moves the queen from (7, 10) to (4, 7).
fn move_the_queen(game: &mut Harness) {
    let play = &mut game.profile().play;
    (play.board, play.opponent) = (true, Opponent::Friend);
    game.open("#/play/wythoff/7,10");
    game.press("play-first");
    play_action(game, PlayAction::Entry(EntryAction::Aim([4, 7])));
    play_action(game, PlayAction::Entry(EntryAction::Confirm));
}

fn play_action(game: &mut Harness, action: PlayAction) {
    let action = Action::Own(AnyAction::Tab(TabAction::Play(action)));
    game.app.world_mut().trigger(Act(action));
    game.frame();
}

/// Where the queen is drawn, in squares, if she is on the table.
fn queen(game: &mut Harness) -> Option<[f32; 2]> {
    let world = game.app.world_mut();
    let mut queens = world.query_filtered::<&Motion, With<Queen>>();
    Some(queens.iter(world).next()?.pose().place.into())
}

#[test]
fn the_queen_slides_until_space_skips_her_move() {
    let mut game = Harness::new();
    move_the_queen(&mut game);
    assert_eq!(queen(&mut game), Some([7.0, 10.0]));
    game.wait(0.3);
    assert_eq!(queen(&mut game), Some([5.5, 8.5]));
    assert_eq!(game.resource::<NextFrame>().delay(), Duration::ZERO);
    game.key(KeyCode::Space);
    assert_eq!(queen(&mut game), Some([4.0, 7.0]));
    assert!(game.resource::<NextFrame>().delay() > Duration::ZERO);
}

#[test]
fn with_reduced_motion_the_queen_does_not_slide() {
    let mut game = Harness::new();
    game.profile().preferences.reduced_motion = Some(true);
    move_the_queen(&mut game);
    assert_eq!(queen(&mut game), Some([4.0, 7.0]));
}

#[test]
fn a_tap_aims_the_queen_only_on_her_board() {
    let mut game = Harness::new();
    move_the_queen(&mut game);
    let aim = |game: &Harness| match &game.screen().stage {
        Some(Stage::Board(board)) => board.aim,
        _ => panic!("no board"),
    };
    let board = game.place_of("board");
    let corner = vec2(board.min.x, board.max.y);
    game.tap_at(corner + vec2(-60.0, -20.0));
    assert_eq!(aim(&game), None);
    game.tap_at(corner + vec2(20.0, -20.0));
    assert_eq!(aim(&game), Some([0, 0]));
}

#[test]
fn another_board_clears_the_table() {
    let mut game = Harness::new();
    move_the_queen(&mut game);
    assert!(counted(&mut game).is_empty());
    play_action(&mut game, PlayAction::Board(false));
    assert_eq!((queen(&mut game), counted(&mut game)), (None, vec![4, 7]));
}

/// A palette with no green or blue in it, so that any colour from elsewhere stands out.
fn all_red() -> Palette {
    let red = Color32::RED;
    Palette {
        ground: red,
        light_pool: red,
        panel: red,
        raised: red,
        line: red,
        scroll_bar: red,
        backdrop: red,
        text: red,
        quiet: red,
        faint: red,
        accent: red,
        on_accent: red,
        picked: red,
        picked_fill: red,
        right: red,
        glow: red,
        wrong: red,
        cancelled: red,
        brass: red,
        on_brass: red,
        lost: red,
        picked_counter: red,
        cancelled_counter: red,
        blocks: [red; 8],
        red_counter: red,
        on_counter: red,
        shine: red,
        shadow: red,
        powers: [red; 8],
        places: [red; 3],
        grundy: [red; 3],
        surplus: [[red; 5]; 2],
    }
}

/// The colours of the last frame. An untinted picture counts as the colours of its pixels.
fn painted(game: &mut Harness) -> Vec<Color32> {
    let world = game.app.world_mut();
    let mut outputs = world.query::<(Entity, &EguiRenderOutput)>();
    let (camera, output) = outputs.single(world).unwrap();
    let textures = world.resource::<EguiManagedTextures>();
    let mut colours = Vec::new();
    for job in &output.paint_jobs {
        let Primitive::Mesh(mesh) = &job.primitive else {
            continue;
        };
        let tints = mesh.vertices.iter().map(|vertex| vertex.color);
        match mesh.texture_id {
            TextureId::Managed(id @ 1..) if tints.clone().all(|tint| tint == Color32::WHITE) => {
                colours.extend(&textures[&(camera, id)].color_image.pixels);
            }
            _ => colours.extend(tints),
        }
    }
    colours
}

#[test]
fn a_new_palette_recolours_everything() {
    let screens: [(&str, fn(&mut Harness)); 5] = [
        ("resting counters", |_| {}),
        ("the queen", move_the_queen),
        ("a miss's working", |game| {
            game.key(KeyCode::Space);
            game.pick(false);
            game.key(KeyCode::Enter);
            game.key(KeyCode::Space);
        }),
        ("an overlay with a scroll bar", |game| {
            game.resize(390.0, 720.0);
            game.click("settings");
        }),
        ("a map's texture", |game| {
            game.open("#/variants/wythoff/map");
            (0..3).for_each(|_| game.key(KeyCode::Minus));
            game.frames(60);
        }),
    ];
    let is_red =
        |colour: &Color32| colour.g() == 0 && colour.b() == 0 && colour.r() >= colour.a() / 2;
    for (name, open) in screens {
        let mut game = Harness::new();
        open(&mut game);
        (0..3).for_each(|_| game.wait(0.5));
        assert!(!painted(&mut game).iter().all(is_red), "{name}");
        game.app.insert_resource(all_red());
        (0..2).for_each(|_| game.wait(0.5));
        let stray = painted(&mut game)
            .into_iter()
            .find(|colour| !is_red(colour));
        assert_eq!(stray, None, "{name}");
        assert_eq!(game.resource::<ClearColor>().0, Color::srgb_u8(255, 0, 0));
    }
}

#[test]
fn the_game_sleeps_once_nothing_moves() {
    for (clock, least) in [(TimePressure::Off, 500), (TimePressure::Normal, 100)] {
        let mut game = Harness::at_level(5, |settings| settings.time_pressure = clock);
        game.key(KeyCode::Space);
        assert_eq!(
            game.resource::<NextFrame>().delay(),
            Duration::ZERO,
            "the counters are dropping in"
        );
        (0..5).for_each(|_| game.wait(0.5));
        assert!(game.resource::<NextFrame>().delay() >= Duration::from_millis(least));
        assert!(game.resource::<Messages<RequestRedraw>>().is_empty());
    }
}

/// Where each heap stands, in an order that lasts as long as the heaps do.
fn bases(game: &mut Harness) -> Vec<egui::Vec2> {
    game.frames(60);
    let world = game.app.world_mut();
    let mut heaps = world.query_filtered::<(Entity, &Motion), With<HeapEntity>>();
    let mut bases: Vec<_> = heaps.iter(world).collect();
    bases.sort_by_key(|&(heap, _)| heap);
    bases.iter().map(|(_, it)| it.pose().place).collect()
}

#[test]
fn heaps_of_neighbouring_games_stand_on_one_floor() {
    let mut game = Harness::new();
    game.open("#/learn/course/side-by-side/1");
    for (width, height) in [(360.0, 680.0), (1280.0, 720.0)] {
        game.resize(width, height);
        let bases = bases(&mut game);
        assert!((bases[0].y - bases[1].y).abs() < 0.5, "{bases:?}");
    }
}

#[test]
fn games_keep_their_rows_when_a_remark_appears_under_them() {
    let mut game = Harness::new();
    game.resize(360.0, 680.0);
    game.open("#/learn/course/sums/2");
    let across = |game: &mut Harness| bases(game).iter().map(|it| it.x).collect::<Vec<_>>();
    let before = across(&mut game);
    game.press("choice-0");
    game.assert_says("Not quite");
    assert_eq!(across(&mut game), before);
}
