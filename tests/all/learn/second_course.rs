//! The second course, played through its controls with only what it teaches.

use std::time::Duration;

use nimsum::model::course::grundy::{CHAPTERS, Task};
use nimsum::model::course::{Bookmark, CourseProgress, Syllabus};

use super::course::{at, page};
use super::{on_learn_tab, words};
use crate::driver::Driver;

const FIRST: usize = 6;

fn tap(driver: &mut Driver, names: &str) {
    for name in names.split(',').filter(|name| !name.is_empty()) {
        driver.tap(name);
        if name == "move-confirm" {
            driver.wait(Duration::from_secs(3));
        }
    }
}

/// The rows of values that the course has the player fill in.
fn worth(title: &str, size: u64) -> u64 {
    match title {
        _ if title.contains("1 or 2") => size % 3,
        _ if title.contains("1, 3 or 4") => [0, 1, 0, 1, 2, 3, 2][size as usize % 7],
        _ if title.contains("Kayles") => [0, 1, 2, 3, 1, 4, 3][size as usize],
        _ => size,
    }
}

/// The nim-sum that the table would have, were the lifted pieces gone.
fn sum_after(driver: &Driver) -> u64 {
    use nimsum::app::view::Look::Plain;
    let (screen, mut sum) = (driver.screen(), 0);
    for board in screen.scene().unwrap().boards() {
        let heaps = board.heaps.iter().map(|it| it.parts[0].count);
        let pieces = board.tiling().into_iter().flat_map(|it| &it.pieces);
        let standing: Vec<u64> = pieces
            .filter(|it| it.1 == Plain)
            .map(|it| it.0.square[0])
            .collect();
        let rows = standing
            .chunk_by(|a, b| a + 1 == *b)
            .map(|row| row.len() as u64);
        sum = heaps
            .chain(rows)
            .fold(sum, |sum, size| sum ^ worth(&board.title, size));
    }
    sum
}

/// Tries touches until the table would be worth `wanted`, and makes that move.
fn move_to(driver: &mut Driver, wanted: u64) {
    let stage = driver.screen().stage.unwrap();
    let ids: Vec<String> = stage.controls().iter().map(|it| it.id.clone()).collect();
    for (index, id) in ids.iter().enumerate() {
        let neighbour = ids.get(index + 1).filter(|_| id.contains("square"));
        for id in [id]
            .into_iter()
            .chain(std::iter::repeat_n(neighbour.unwrap_or(id), 4))
        {
            driver.tap(id);
            if driver.find("move-confirm").unwrap().enabled && sum_after(driver) == wanted {
                return tap(driver, "move-confirm");
            }
        }
        if id.contains("square") {
            driver.tap(id);
        }
    }
    panic!("no move to {wanted}: {}", driver.screen().status);
}

/// The answers to each page that has buttons, worked out by hand.
const ANSWERS: [&str; 16] = [
    "Lost,Won,Won,Lost",
    "Won,Won,Lost,Won",
    "Won,Lost,Won,Won,Won,Won,Lost",
    "Lost",
    "Cannot tell",
    "2",
    "0",
    "0,1,2,0,1,2",
    "1,0,1,2,3,2",
    "1",
    "II",
    "1,2,3,1,4,3",
    "0,1,0,1,2",
    "7",
    "3",
    "0",
];

#[test]
fn it_leads_from_labels_to_beating_perfect_play_at_a_sum_of_three_games() {
    let (mut driver, mut answers) = (on_learn_tab(), ANSWERS.into_iter());
    driver.tap("second-course-start");
    while let Some(here) = page(&driver) {
        match here.find(&CHAPTERS).unwrap().task {
            Task::Look | Task::LookAtRow => {}
            Task::Reach(value) => move_to(&mut driver, value),
            Task::TryLost => tap(&mut driver, "part-0-heap-0,move-confirm"),
            Task::PlayOut | Task::Undo => {
                driver.wait(Duration::from_secs(3));
                while driver.find("move-confirm").is_some() {
                    move_to(&mut driver, 0);
                }
                driver.assert_says("you win");
            }
            _ => tap(&mut driver, answers.next().unwrap()),
        }
        driver.tap("course-next");
    }
    assert_eq!(answers.next(), None);
    let progress = driver.profile().course.clone();
    assert_eq!(progress.bookmark(Syllabus::Grundy), None);
    assert!(!progress.has_begun(Syllabus::Nim));
    driver.tap("Start the drill");
    assert_eq!(driver.link(), "#/train/sum");
}

#[test]
fn a_wrong_answer_gets_help_of_its_own_and_does_not_pass() {
    let cases = [
        (0, 0, "Lost,Lost", "1 is won: move to 0"),
        (1, 4, "Won", "these same labels"),
        (2, 0, "4", "so is something smaller"),
        (2, 2, "0,0", "0 is there already"),
        (
            3,
            0,
            "heap-0,heap-0,move-confirm",
            "That leaves 2, which is worth 0",
        ),
        (4, 0, "5", "the ordinary total"),
        (5, 1, "2", "Then 2 and 4 would be worth the same"),
    ];
    for (chapter, exercise, presses, help) in cases {
        let mut driver = at(FIRST + chapter, exercise);
        tap(&mut driver, presses);
        driver.assert_says(help);
        assert!(!driver.press("course-next"), "{help}");
    }
}

#[test]
fn the_opponent_raises_a_value_for_the_player_to_undo() {
    let mut driver = at(FIRST + 3, 3);
    assert!(words(&driver).contains("Worth 1. Heaps: A 8"));
    driver.wait(Duration::from_secs(3));
    assert!(
        words(&driver).contains("Worth 2. Heaps: A 4"),
        "{}",
        words(&driver)
    );
}

#[test]
fn each_course_keeps_its_own_place_and_a_join_keeps_the_further() {
    let passed = |pages: &[(usize, usize)]| {
        let mut progress = CourseProgress::default();
        (pages.iter())
            .for_each(|&(chapter, exercise)| progress.pass(Bookmark { chapter, exercise }));
        progress
    };
    let mut mine = passed(&[(0, 0), (0, 1), (FIRST, 0)]);
    mine.join(&passed(&[(0, 0), (FIRST, 0), (FIRST, 1), (FIRST, 2)]));
    let saved: CourseProgress =
        serde_json::from_str(&serde_json::to_string(&mine).unwrap()).unwrap();
    let places =
        Syllabus::ALL.map(|course| saved.bookmark(course).map(|at| (at.chapter, at.exercise)));
    assert_eq!(places, [Some((0, 2)), Some((FIRST, 3))]);
}

#[test]
fn the_rows_that_a_move_leaves_are_valued_together() {
    let mut driver = at(FIRST + 4, 3);
    tap(&mut driver, "1,2,3,1");
    driver.assert_says(
        "Leaving 3 is worth 3. Leaving 4 is worth 1. Leaving 1+2 is worth 3. \
         Leaving 1+3 is worth 2. Leaving 2+2 is worth 0. What is a row of 5 worth?",
    );
}
