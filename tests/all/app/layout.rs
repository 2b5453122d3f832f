//! What must hold of any screen at any size.

use bevy::prelude::KeyCode;
use bevy_egui::EguiContext;
use nimsum::app::input::Spots;
use nimsum::app::view::outline::{Node, Outline};
use nimsum::route::Tab;

use super::harness::Harness;

const SIZES: [(f32, f32); 6] = [
    (320.0, 568.0),
    (568.0, 320.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

/// Every control is drawn once, inside the window, large enough for a finger, and clear of the others.
pub fn check_controls(game: &Harness, size: (f32, f32)) {
    let spots = game.resource::<Spots>();
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::from(size) / spots.zoom)
        .expand(1.0);
    let place = format!("{} at {size:?}", game.screen().front_id());
    let on_stage = game
        .screen()
        .stage
        .as_ref()
        .map(|stage| stage.controls())
        .unwrap_or_default();
    assert!(!game.screen().controls().is_empty(), "{place}");
    for control in game.screen().controls() {
        let id = &control.id;
        if on_stage.iter().any(|staged| staged.id == *id) {
            continue;
        }
        let drawn: Vec<_> = spots
            .controls
            .iter()
            .filter(|spot| spot.id == *id)
            .collect();
        let [spot] = drawn[..] else {
            panic!("{id} is drawn {} times on {place}", drawn.len())
        };
        assert!(
            spot.rect.size().min_elem() >= 43.5,
            "{id} is {:?} on {place}",
            spot.rect.size()
        );
        assert!(
            window.x_range().contains(spot.rect.left())
                && window.x_range().contains(spot.rect.right()),
            "{id} is cut off on {place}"
        );
        assert!(
            spot.scrolls || window.contains_rect(spot.rect),
            "{id} is cut off on {place}"
        );
        for other in spots.controls.iter().filter(|other| other.id != *id) {
            assert!(
                !spots
                    .unrolled(spot)
                    .shrink(1.0)
                    .intersects(spots.unrolled(other)),
                "{id} overlaps {} on {place}",
                other.id
            );
        }
    }
}

/// The fonts are cut down, so a stray symbol would be drawn as a box.
pub fn check_glyphs(game: &mut Harness) {
    fn words(nodes: &[Node]) -> String {
        nodes
            .iter()
            .map(|node| node.text.clone() + &words(&node.children))
            .collect()
    }
    let text = words(&Outline::of(game.screen()).nodes);
    let world = game.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    let font = egui::FontId::proportional(16.0);
    let missing: String = context.get_mut().fonts_mut(|fonts| {
        assert_eq!(
            fonts.glyph_width(&font, '⊕'),
            0.0,
            "this is how a missing glyph shows"
        );
        text.chars()
            .filter(|&letter| !letter.is_ascii() && fonts.glyph_width(&font, letter) == 0.0)
            .collect()
    });
    assert_eq!(missing, "", "in {text}");
}

pub fn check_at_every_size(game: &mut Harness) {
    for size in SIZES {
        game.resize(size.0, size.1);
        check_controls(game, size);
    }
    check_glyphs(game);
}

#[test]
fn the_fullest_drill_fits_every_size() {
    for (level, text_size) in [(12, 100), (1_000_000_000, 130)] {
        let mut game = Harness::at_level(level, |settings| {
            (settings.most_heaps, settings.options) = (8, 9)
        });
        game.profile().preferences.text_percent = text_size;
        game.key(KeyCode::Space);
        game.pick(false);
        check_at_every_size(&mut game);
        for keys in [&[KeyCode::Enter, KeyCode::Space][..], &[KeyCode::Escape]] {
            keys.iter().for_each(|&key| game.key(key));
            check_at_every_size(&mut game);
        }
    }
}

#[test]
fn every_tab_and_the_settings_fit_every_size() {
    for text_size in [100, 130] {
        let mut game = Harness::new();
        game.profile().preferences.text_percent = text_size;
        for (tab, _) in Tab::ALL.into_iter().rev() {
            game.open(tab);
            check_at_every_size(&mut game);
        }
        for id in ["settings", "level"] {
            game.press(id);
            check_at_every_size(&mut game);
        }
    }
}

#[test]
fn the_lessons_and_the_fullest_bars_fit_every_size() {
    let mut game = Harness::new();
    game.profile().preferences.text_percent = 130;
    for link in [
        "#/train/nim?show=lessons",
        "#/train/nim?show=rule/when-the-last-counter-loses",
        "#/learn/course/lost-positions/3",
    ] {
        game.open(link);
        check_at_every_size(&mut game);
    }
}

#[test]
fn next_stays_put_as_pages_turn_over_a_question() {
    let mut game = Harness::new();
    let places = ["traps/the-traps", "traps/taking-just-one"].map(|page| {
        game.open(&format!("#/train/nim?show={page}"));
        let next = game.screen().controls().last().unwrap().id.clone();
        game.place_of(&next)
    });
    assert_eq!(places[0], places[1]);
}
