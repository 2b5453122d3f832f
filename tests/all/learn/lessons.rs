//! The Learn text: its claims, and finding one's way through it.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::app::input::Focus;
use nimsum::app::view::Key;
use nimsum::model::drill::Trap;
use nimsum::model::lessons::{Claim, Page, lessons};
use nimsum::route::{Place, Route};
use nimsum::rules::nim_sum;

use super::{on_learn_tab, wins_by_search, words};
use crate::driver::Driver;

fn markdown() -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/learn");
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        std::fs::read_to_string(file.unwrap().path()).unwrap()
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_example_is_true() {
    let sections = lessons().iter().flat_map(|lesson| &lesson.sections);
    let examples: Vec<_> = sections.flat_map(|section| section.examples()).collect();
    let quotations = markdown()
        .lines()
        .filter(|line| line.starts_with('>'))
        .count();
    assert!(quotations > 0);
    assert_eq!(examples.len(), quotations, "an example was not understood");
    for example in examples {
        let holds = match &example.claim {
            Claim::NimSum(sum) => nim_sum(&example.position) == *sum,
            Claim::Lost => !wins_by_search(&example.position, example.misere),
            Claim::Move { to, wins } => *wins != wins_by_search(to, example.misere),
        };
        assert!(holds, "{}", example.sentence);
    }
}

#[test]
fn every_equation_in_the_text_is_true() {
    let value = |side: &[&str]| {
        let terms = side
            .iter()
            .step_by(2)
            .map(|term| term.parse::<u64>().unwrap());
        if side.contains(&"XOR") {
            terms.fold(0, |sum, term| sum ^ term)
        } else {
            terms.sum()
        }
    };
    let text = markdown().replace(['.', ','], " . ");
    let tokens: Vec<&str> = text.split_whitespace().collect();
    let runs =
        tokens.split(|token| !["+", "=", "XOR"].contains(token) && token.parse::<u64>().is_err());
    let mut checked = 0;
    for run in runs.filter(|run| run.contains(&"=")) {
        let sides: Vec<u64> = run.split(|&token| token == "=").map(value).collect();
        assert_eq!(sides[0], sides[1], "{run:?}");
        checked += 1;
    }
    assert!(checked > 0);
    assert_eq!(checked, text.matches('=').count());
}

#[test]
fn the_triples_named_are_exactly_the_lost_ones_below_eight() {
    let text = markdown();
    let named: BTreeSet<&str> = (text.split(|c: char| !c.is_ascii_digit() && c != '-'))
        .filter(|word| word.matches('-').count() == 2)
        .collect();
    let rising = (1..8).flat_map(|c| (1..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    let lost: BTreeSet<String> = rising
        .filter(|heaps| !wins_by_search(heaps, false))
        .map(|[a, b, c]| format!("{a}-{b}-{c}"))
        .collect();
    assert!(named.iter().eq(lost.iter()), "{named:?}");
}

#[test]
fn every_trap_has_its_own_page() {
    for trap in Trap::NIM
        .into_iter()
        .chain([Trap::PlainNim, Trap::NearMiss])
    {
        let page = Place::Lesson(Page::of_trap(trap).unwrap());
        let driver = Driver::at(&Route::from(page).link());
        assert_eq!(driver.screen().title, trap.name());
        assert!(words(&driver).contains("right"));
    }
}

#[test]
fn space_turns_every_page_and_escape_leads_home() {
    let mut driver = on_learn_tab();
    driver.tap("The winning rule");
    assert!(Page::all().count() > 30);
    for page in Page::all() {
        assert_eq!(driver.screen().title, page.section().title);
        assert!(driver.key(Key::Space));
    }
    assert_eq!(driver.screen().id, "learn");
    driver.tap("The traps");
    assert!(driver.key(Key::Escape) && driver.key(Key::Escape));
    assert_eq!(driver.find("Train").unwrap().selected, Some(true));
}

#[test]
fn every_page_is_spoken_with_one_closing_mark() {
    let mut driver = on_learn_tab();
    driver.tap("The winning rule");
    for page in Page::all() {
        let (title, status) = (&page.section().title, driver.screen().status);
        let stop = if title.ends_with('?') { "" } else { "." };
        assert!(status.ends_with(&format!(": {title}{stop}")), "{status}");
        driver.hit(Key::Space);
    }
}

#[test]
fn show_me_plays_the_example_and_returns_to_its_page() {
    let mut driver = Driver::at("#/learn/traps/clearing-the-biggest-heap");
    let page = driver.screen().id;
    driver.tap("Show me: 3, 3, 7: taking all 7 from C wins.");
    assert_eq!(driver.heaps(), [3, 3, 7]);
    driver.wait(Duration::from_secs(30));
    assert_eq!(driver.heaps(), [3, 3, 0]);
    assert!(driver.key(Key::Escape));
    assert_eq!(driver.screen().id, page);
    assert_eq!(driver.resource::<Focus>().latest(), Some("show-me-1"));
}
