//! The fullest drill on the smallest phone: eight heaps, nine options, 50 marks and the clock.

use bevy::prelude::KeyCode;
use nimsum::app::input::Spots;
use nimsum::model::drill::TimePressure;

use super::harness::Harness;

const UPRIGHT: (f32, f32) = (320.0, 568.0);
const SIDEWAYS: (f32, f32) = (568.0, 320.0);
const TOP_LEVEL: u64 = 1_000_000_000;

fn fullest(level: u64, text_size: u16) -> Harness {
    let mut game = Harness::at_level(level, |settings| {
        (settings.most_heaps, settings.options) = (8, 9);
        (settings.answers_judged, settings.judge_every) = (50, 50);
        settings.time_pressure = TimePressure::Relaxed;
    });
    game.profile().preferences.text_percent = text_size;
    game.key(KeyCode::Space);
    game.pick(false);
    game
}

/// Words that collide, leave the window, are tiny, break inside a number or lie under counters.
fn faults(game: &mut Harness, size: (f32, f32)) -> Vec<String> {
    game.resize(size.0, size.1);
    game.wait(1.0);
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, size.into());
    let (ink, mut faults) = (game.ink(), Vec::new());
    let caption = &game.screen().scene().unwrap().caption;
    let counters = ink.counters.unwrap();
    assert!(ink.words.len() > 16);
    for (index, words) in ink.words.iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("{size:?}: {:?} {what}", words.text));
        let hits = |other: egui::Rect| other.shrink(1.0).intersects(words.rect.shrink(1.0));
        if !window.contains_rect(words.rect) {
            fault("is cut off");
        }
        if words.points < 11.0 && !words.text.starts_with("10") {
            fault(&format!("is in {} points", words.points));
        }
        for other in ink.words[..index].iter().filter(|other| hits(other.rect)) {
            fault(&format!("runs into {:?}", other.text));
        }
        let splits_number = |pair: &[String]| {
            !pair[0].ends_with(' ') && pair[1].starts_with(|first: char| first.is_ascii_digit())
        };
        if words.lines.windows(2).any(splits_number) {
            fault("breaks inside a number");
        }
        if caption.as_ref() == Some(&words.text) && hits(counters) {
            fault("runs into the counters");
        }
    }
    faults
}

#[test]
fn the_question_and_its_verdict_can_be_read() {
    let mut found = Vec::new();
    for (level, text_size) in [(14, 100), (14, 130), (TOP_LEVEL, 100), (TOP_LEVEL, 130)] {
        let mut game = fullest(level, text_size);
        for keys in [&[][..], &[KeyCode::Enter, KeyCode::Space]] {
            keys.iter().for_each(|&key| game.key(key));
            for size in [UPRIGHT, SIDEWAYS, (844.0, 390.0)] {
                let faults = faults(&mut game, size).into_iter();
                found.extend(faults.map(|fault| format!("{level}, {text_size}%, {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn nine_options_need_no_scrolling_while_the_clock_runs() {
    let cases = [
        (14, 100, UPRIGHT),
        (14, 100, SIDEWAYS),
        (14, 130, UPRIGHT),
        (14, 130, SIDEWAYS),
        (TOP_LEVEL, 100, UPRIGHT),
    ];
    let scrolls = |&(level, text_size, size): &(u64, u16, (f32, f32))| {
        let mut game = fullest(level, text_size);
        game.resize(size.0, size.1);
        game.resource::<Spots>().get("option-9").unwrap().scrolls
    };
    let scrolling: Vec<_> = cases.into_iter().filter(scrolls).collect();
    assert_eq!(scrolling, []);
}
