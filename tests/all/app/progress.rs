//! Progress, the marks and long tables, as they are drawn.

use bevy::prelude::KeyCode;
use nimsum::app::platform::{Inbox, Outside};
use nimsum::app::player::Player;
use nimsum::app::view::{Block, Shown};
use nimsum::profile::export;
use nimsum::profile::roster::RosterChange;

use super::harness::Harness;
use super::layout::check_at_every_size;
use crate::progress::pupil::{Pupil, noon};

#[test]
fn progress_and_the_marks_fit_every_size() {
    let mut game = Harness::new();
    game.profile().preferences.text_percent = 130;
    game.profile().daily_goal = Some(500);
    Pupil::new(1).play(game.profile(), 30);
    for link in ["#/progress", "#/progress/mistakes"] {
        game.open(link);
        check_at_every_size(&mut game);
    }
    game.open("#/learn/sandbox/30,29,7");
    game.press("marks");
    check_at_every_size(&mut game);
}

#[test]
fn players_and_their_dialogs_fit_every_size() {
    let mut game = Harness::new();
    for letter in ["W", "Ж", "m"] {
        let mut player = game.app.world_mut().resource_mut::<Player>();
        player.change(RosterChange::Add(letter.repeat(30)), noon());
    }
    game.profile().preferences.text_percent = 130;
    for link in ["#/train", "#/train?show=players"] {
        game.open(link);
        check_at_every_size(&mut game);
    }
    check_with_dialogs(&mut game, "#/progress/players", &["rename", "delete"]);
    game.open("#/progress/backup");
    let file = Ok(export::write(game.profile()).into());
    game.resource::<Inbox>().post(Outside::File(file));
    game.frame();
    assert_eq!(game.screen().front_id(), "proposal");
    check_at_every_size(&mut game);
}

#[test]
fn challenges_and_worksheets_fit_every_size() {
    let mut game = Harness::new();
    game.profile().preferences.text_percent = 130;
    for link in ["challenges", "sprint", "find-my-level"] {
        check_with_dialogs(&mut game, &format!("#/train/{link}"), &[]);
    }
    check_with_dialogs(&mut game, "#/learn", &["class-code"]);
    let dialogs = ["sheet-rules", "sheet-code"];
    check_with_dialogs(
        &mut game,
        "#/learn/worksheet/nim/1000000000-50-1-move",
        &dialogs,
    );
}

/// Checks a place, and the dialog that each of these controls opens there.
fn check_with_dialogs(game: &mut Harness, link: &str, controls: &[&str]) {
    game.open(link);
    check_at_every_size(game);
    for id in controls {
        game.press(id);
        assert!(game.screen().dialog.is_some(), "{id}");
        check_at_every_size(game);
        game.key(KeyCode::Escape);
    }
}

fn show_a_class(shown: &mut Shown) {
    let header = ["Player", "Level", "Answers", "Right", "Weakest point"];
    let row = |player: usize| {
        let name = match player % 2 {
            0 => format!("{}{player:02}", "W".repeat(28)),
            _ => format!("Thirty letters in five words{player:02}"),
        };
        let cells = [&name, "40", "20,000", "100%", "Clearing the smallest heap"];
        cells.map(String::from).into()
    };
    let (header, rows) = (header.map(String::from).into(), (0..40).map(row).collect());
    shown.body = vec![Block::Table { header, rows }];
}

#[test]
fn a_table_of_a_whole_class_is_legible_on_a_phone() {
    let mut game = Harness::new();
    game.open("#/progress");
    for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
        game.resize(width, height);
        show_a_class(&mut game.app.world_mut().resource_mut::<Shown>());
        let words = game.ink().words;
        let header = words.iter().position(|it| it.text == "Player").unwrap();
        let cells = &words[header..header + 15];
        for (index, cell) in cells.iter().enumerate() {
            let is_name = index % 5 == 0;
            assert!(cell.points >= if is_name { 11.0 } else { 15.0 }, "{cell:?}");
            assert!(
                cell.rect.left() >= 0.0 && cell.rect.right() <= width,
                "{cell:?}"
            );
            let is_whole = |line: &String| line.ends_with(' ') || cell.text.ends_with(line);
            assert!(is_name || cell.lines.iter().all(is_whole), "{cell:?}");
            let overlaps = |other: &super::ink::Words| other.rect.intersects(cell.rect);
            assert!(!cells[..index].iter().any(overlaps), "{cell:?}");
        }
    }
}
