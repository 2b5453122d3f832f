//! The player's place in the course, and the ways back and on from it.

use nimsum::app::view::Key;
use nimsum::model::course::Syllabus;
use nimsum::model::course::{Bookmark, CHAPTERS};
use nimsum::profile::export;

use super::course::{at, page, solve};
use super::{on_learn_tab, words};
use crate::driver::Driver;

fn place(driver: &Driver) -> Option<(usize, usize)> {
    let bookmark = driver.profile().course.bookmark(Syllabus::Nim);
    bookmark.map(|Bookmark { chapter, exercise }| (chapter, exercise))
}

/// On the Learn tab, having passed these pages.
fn having_passed(passed: impl Fn(usize, usize) -> bool) -> Driver {
    let mut driver = on_learn_tab();
    let pages = std::iter::successors(Some(Bookmark::start_of(0)), |page| page.next());
    for page in pages.filter(|page| passed(page.chapter, page.exercise)) {
        driver.change_profile(|profile| profile.course.pass(page));
    }
    driver
}

fn work_through(driver: &mut Driver, chapter: usize) {
    driver.tap("Chapters");
    driver.tap(&format!("chapter-{chapter}"));
    while page(driver).is_some_and(|page| page.chapter == chapter) {
        solve(driver);
    }
}

#[test]
fn a_look_at_any_chapter_leaves_the_place_alone() {
    let mut driver = having_passed(|chapter, exercise| (chapter, exercise) < (2, 3));
    for chapter in 0..CHAPTERS.len() {
        driver.tap("Chapters");
        driver.tap(&format!("chapter-{chapter}"));
        driver.hit(Key::Escape);
        assert_eq!(place(&driver), Some((2, 3)), "chapter {chapter}");
    }
}

#[test]
fn working_behind_the_place_keeps_it_and_working_ahead_moves_it() {
    let mut driver = having_passed(|chapter, exercise| (chapter, exercise) < (2, 3));
    work_through(&mut driver, 1);
    assert_eq!(place(&driver), Some((2, 3)));
    driver.open("#/learn/course/top-power/1");
    solve(&mut driver);
    assert_eq!(place(&driver), Some((3, 1)));
}

#[test]
fn the_place_follows_a_player_who_gives_up_a_late_chapter_for_an_early_one() {
    let mut driver = having_passed(|chapter, exercise| (chapter, exercise) == (4, 0));
    driver.open("#/learn/course/powers/1");
    solve(&mut driver);
    assert_eq!(place(&driver), Some((1, 1)));
}

#[test]
fn a_version_1_save_opens_where_it_did() {
    let export = include_bytes!("../progress/fixtures/1/export.json");
    let mut driver = Driver::new(export::read(export).unwrap(), 1);
    driver.open("#/learn/course");
    assert_eq!(driver.link(), "#/learn/course/powers/3");
    // Version 1 could leave the place in a finished chapter, or leave none after the last one.
    for (finished, reached, opens) in [
        (
            r#"["two-heaps", "powers"]"#,
            r#"["two-heaps", 1]"#,
            "two-heaps/2",
        ),
        (r#"["two-heaps", "triples"]"#, "null", "powers/1"),
    ] {
        let saved = format!(r#"{{"finished": {finished}, "reached": {reached}}}"#);
        let mut driver = on_learn_tab();
        driver.change_profile(|profile| profile.course = serde_json::from_str(&saved).unwrap());
        driver.tap("Continue");
        assert_eq!(driver.link(), format!("#/learn/course/{opens}"));
    }
}

#[test]
fn the_last_chapter_alone_does_not_finish_the_course() {
    let mut driver = on_learn_tab();
    work_through(&mut driver, 5);
    assert_eq!(driver.title(), "Chapter finished");
    assert!(words(&driver).contains("5 chapters"), "{}", words(&driver));
    assert!(driver.find("Start the drill").is_some());
    driver.tap("course-rest");
    assert_eq!(page(&driver), Some(Bookmark::start_of(0)));
}

#[test]
fn the_course_finishes_with_whichever_chapter_was_left() {
    let mut driver = having_passed(|chapter, _| chapter != 1);
    work_through(&mut driver, 1);
    assert_eq!(driver.title(), "Course finished");
    assert_eq!(place(&driver), None);
}

#[test]
fn the_place_passes_over_finished_chapters() {
    let mut driver = having_passed(|chapter, _| ![1, 4].contains(&chapter));
    work_through(&mut driver, 1);
    assert_eq!(place(&driver), Some((4, 0)));
}

#[test]
fn a_finished_course_can_be_taken_again_and_keeps_a_place() {
    let mut driver = having_passed(|_, _| true);
    work_through(&mut driver, 1);
    assert_eq!(page(&driver), Some(Bookmark::start_of(2)));
    assert_eq!(place(&driver), Some((2, 0)));
}

#[test]
fn pages_turn_back_and_on_again_as_far_as_the_place() {
    let mut driver = having_passed(|chapter, exercise| (chapter, exercise) < (1, 2));
    driver.tap("Continue");
    let (reached, mut turned) = (page(&driver), 0);
    while driver.press("Previous page") {
        turned += 1;
    }
    assert_eq!(turned, CHAPTERS[0].exercises.len() + 2);
    assert!(words(&driver).contains("Take the last counter"));
    while driver.press("Next page") || driver.press("course-next") {}
    assert_eq!((page(&driver), place(&driver)), (reached, Some((1, 2))));
    driver.hit(Key::Escape);
    assert_eq!(driver.screen().id, "learn");
}

#[test]
fn pages_do_not_turn_back_into_the_end_of_a_chapter_that_was_skipped() {
    let mut driver = at(3, 1);
    driver.tap("Previous page");
    assert!(!driver.press("Previous page"));
}

#[test]
fn the_teaching_stays_through_a_slip_and_through_a_game() {
    let cases: [(usize, usize, &[&str], &str); 3] = [
        (2, 4, &["No"], "Not quite"),
        (3, 5, &["No winning move"], "Not quite"),
        (0, 2, &["heap-0", "heap-0", "move-confirm"], "You take 2"),
    ];
    for (chapter, exercise, presses, remark) in cases {
        let mut driver = at(chapter, exercise);
        presses.iter().for_each(|name| driver.tap(name));
        let (words, page) = (words(&driver), &CHAPTERS[chapter].exercises[exercise]);
        assert!(words.contains(remark), "{words}");
        assert!(words.contains(page.teaching), "{words}");
    }
}
