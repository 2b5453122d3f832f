//! The table's entities, and the game's sleep.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use nimsum::app::pacing::NextFrame;
use nimsum::app::table::{Counter, HeapEntity, Leaving};
use nimsum::model::drill::TimePressure;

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
