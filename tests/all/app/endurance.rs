//! A long run must leave nothing behind.

use bevy::prelude::*;

use super::harness::Harness;

/// Answers at random without judging, so that the level stays put.
fn answer(game: &mut Harness, questions: u64) {
    let before = game.profile().history().count();
    for _ in 0..questions {
        [
            KeyCode::Digit1,
            KeyCode::Enter,
            KeyCode::Space,
            KeyCode::Space,
        ]
        .into_iter()
        .for_each(|key| game.key(key));
        if game.screen().title == "Judgement" {
            game.key(KeyCode::Space);
        }
    }
    assert_eq!(game.profile().history().count(), before + questions);
}

/// Entities and images, counted on the home screen, where the table is always the same.
fn census(game: &mut Harness) -> (u32, usize) {
    game.key(KeyCode::Escape);
    game.key(KeyCode::Escape);
    assert_eq!(game.screen().title, "Train");
    (0..3).for_each(|_| game.wait(1.0));
    let counts = (game.entities(), game.resource::<Assets<Image>>().len());
    game.key(KeyCode::Space);
    counts
}

fn started() -> Harness {
    let mut game = Harness::at_level(12, |settings| {
        (settings.move_down_below, settings.move_up_at) = (0, 100)
    });
    game.key(KeyCode::Space);
    game
}

#[test]
fn questions_leave_no_entities_or_images_behind() {
    let mut game = started();
    answer(&mut game, 5);
    let early = census(&mut game);
    answer(&mut game, 40);
    assert_eq!(census(&mut game), early);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs --release, and the process to itself"]
fn ten_thousand_questions_end_where_a_hundred_did() {
    let resident_kilobytes = || -> u64 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("RssAnon:"))
            .unwrap();
        line.trim().trim_end_matches(" kB").parse().unwrap()
    };
    let mut game = started();
    answer(&mut game, 100);
    let (early, early_memory) = (census(&mut game), resident_kilobytes());
    answer(&mut game, 9_900);
    let (late, late_memory) = (census(&mut game), resident_kilobytes());
    println!("entities and images {early:?} → {late:?}, memory {early_memory} → {late_memory} kB");
    assert_eq!(late, early);
    // The recent answers that the coach keeps fill up, and then stop growing.
    assert!(late_memory < early_memory + 4096);
}
