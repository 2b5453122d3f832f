//! The guided course, played through its controls.

use std::time::Duration;

use nimsum::app::view::Key;
use nimsum::model::course::CourseProgress;
use nimsum::model::course::{Bookmark, CHAPTERS, STREAK, Syllabus, Task};
use nimsum::route::{Place, Route};
use nimsum::rules::{Take, nim_sum, powers};

use super::{on_learn_tab, words};
use crate::driver::Driver;

/// The page of the course that is on show.
pub fn page(driver: &Driver) -> Option<Bookmark> {
    match Route::from_link(&driver.link()).0.place {
        Place::Course(page) => page,
        _ => None,
    }
}

fn task(driver: &Driver) -> Task {
    page(driver).unwrap().find(&CHAPTERS).unwrap().task
}

fn take(driver: &mut Driver, heap: usize, counters: u64) {
    for _ in 0..counters {
        driver.tap(&format!("heap-{heap}"));
    }
    driver.tap("move-confirm");
    driver.wait(Duration::from_secs(3));
}

fn move_well(driver: &mut Driver) {
    match Take::balancing(&driver.heaps()).first() {
        Some(winning) => take(driver, winning.heap, winning.size - winning.left),
        None => driver.tap("No winning move"),
    }
}

fn switch(driver: &mut Driver, mask: u64) {
    powers(mask).for_each(|power| driver.tap(&format!("Block of {power}")));
}

/// Answers from the heaps on the table, and moves on.
pub fn solve(driver: &mut Driver) {
    let heaps = driver.heaps();
    let sum = nim_sum(&heaps);
    match task(driver) {
        Task::Look { .. } | Task::LookAtBinary => {}
        Task::Split | Task::Flip => switch(driver, sum),
        Task::Column(power) => driver.tap(if sum & power == 0 { "No" } else { "Yes" }),
        Task::Leftovers if sum == 0 => driver.tap("None"),
        Task::Leftovers => {
            switch(driver, sum);
            driver.tap("Check");
        }
        Task::PickHeap => driver.tap(&format!("heap-{}", Take::balancing(&heaps)[0].heap)),
        Task::WonOrLost => driver.tap(if sum == 0 { "Lost" } else { "Won" }),
        Task::Third => driver.tap(&sum.to_string()),
        Task::TryLost => take(driver, 1, 1),
        Task::Move | Task::Streak | Task::PlayOut => {
            assert!(driver.find("move-confirm").is_some());
            while driver.find("move-confirm").is_some() {
                move_well(driver);
            }
        }
    }
    driver.tap("course-next");
}

pub fn at(chapter: usize, exercise: usize) -> Driver {
    let page = Place::Course(Some(Bookmark { chapter, exercise }));
    Driver::at(&Route::from(page).link())
}

fn assert_helps(driver: &mut Driver, help: &str) {
    assert!(
        driver.screen().status.contains(help),
        "{}",
        driver.screen().status
    );
    assert!(!driver.press("course-next"), "a slip must not pass");
}

#[test]
fn the_course_leads_from_nothing_into_the_drill() {
    let mut driver = on_learn_tab();
    assert!(driver.profile().course.is_on_offer());
    assert!(driver.key(Key::Space));
    let exercises: usize = CHAPTERS.iter().map(|chapter| chapter.exercises.len()).sum();
    for _ in 0..exercises + STREAK - 1 {
        solve(&mut driver);
    }
    driver.tap("Start the drill");
    assert!(driver.find("No winning move").is_some());
    let progress = &driver.profile().course;
    assert!(!progress.is_on_offer() && progress.bookmark(Syllabus::Nim).is_none());
    driver.hit(Key::Escape);
    driver.tap("Done");
    driver.tap("Learn");
    assert_eq!(driver.screen().id, "learn");
}

#[test]
fn leaving_keeps_the_place_across_a_restart() {
    let mut driver = at(1, 1);
    solve(&mut driver);
    assert!(driver.key(Key::Escape));
    let saved = serde_json::to_string(&driver.profile().course).unwrap();

    let mut driver = on_learn_tab();
    driver.change_profile(|profile| profile.course = serde_json::from_str(&saved).unwrap());
    driver.tap("Continue");
    assert!(words(&driver).contains("Split 5 into blocks"));
}

#[test]
fn a_place_that_does_not_exist_falls_back_to_the_first_unfinished_chapter() {
    for reached in [r#"["gone", 0]"#, r#"["powers", 4000000000]"#] {
        let saved = format!(r#"{{"finished": ["two-heaps"], "reached": {reached}}}"#);
        let progress: CourseProgress = serde_json::from_str(&saved).unwrap();
        assert_eq!(
            progress.bookmark(Syllabus::Nim),
            Some(Bookmark::start_of(1))
        );
    }
}

#[test]
fn a_wrong_move_is_not_played_and_gets_help_of_its_own() {
    let mut driver = at(3, 5);
    take(&mut driver, 1, 1);
    assert_helps(&mut driver, "is the 4, and B has none");
    take(&mut driver, 2, 4);
    assert_helps(&mut driver, "leaves the 1 unpaired");
    assert_helps(&mut driver, "Try taking 5 from C");
    driver.tap("No winning move");
    assert_helps(&mut driver, "4 + 1 = 5");
    assert_eq!(driver.heaps(), [1, 3, 7]);
    solve(&mut driver);
}

#[test]
fn each_smaller_step_has_its_own_help() {
    let cases: [(usize, usize, &[&str], &str); 6] = [
        (1, 1, &["1", "2", "4"], "begin with the biggest"),
        (2, 4, &["No"], "Two pair off, and one is left over"),
        (2, 5, &["4", "2", "1", "Check"], "B and C each hold a 2"),
        (3, 0, &["C"], "C has none"),
        (3, 3, &["4"], "leave the 4s alone"),
        (5, 6, &["7"], "would leave the 1 unpaired"),
    ];
    for (chapter, exercise, presses, help) in cases {
        let mut driver = at(chapter, exercise);
        presses.iter().for_each(|name| driver.tap(name));
        assert_helps(&mut driver, help);
    }
}

#[test]
fn a_hint_starts_the_last_five_again() {
    let mut driver = at(5, CHAPTERS[5].exercises.len() - 1);
    (1..STREAK).for_each(|_| solve(&mut driver));
    driver.tap("Hint");
    (0..STREAK).for_each(|_| solve(&mut driver));
    assert!(driver.find("Start the drill").is_none());
    solve(&mut driver);
    assert!(driver.find("Start the drill").is_some());
}

#[test]
fn the_opponents_pause_can_be_skipped() {
    let mut driver = at(0, 1);
    driver.tap("heap-0");
    driver.tap("move-confirm");
    assert_eq!(driver.heaps(), [2, 3]);
    driver.tap("Skip");
    assert_eq!(driver.heaps(), [2, 2]);
    assert!(words(&driver).contains("whoever faces level heaps loses"));
}

#[test]
fn the_course_introduces_the_words_of_the_working_and_the_lessons() {
    let exercises = CHAPTERS.iter().flat_map(|chapter| chapter.exercises);
    let taught: String = exercises
        .map(|it| [it.prompt, it.teaching].concat())
        .collect();
    for word in ["powers of two", "binary", "nim-sum", "XOR"] {
        assert!(taught.contains(word), "{word}");
    }
    let mut driver = at(3, 3);
    switch(&mut driver, 3);
    driver.assert_says("6 XOR 3 = 5");
}
