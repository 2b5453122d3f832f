//! The Learn text: its claims, and finding one's way through it.

use std::collections::BTreeSet;
use std::time::Duration;

use nimsum::model::drill::Trap;
use nimsum::model::lessons::{Claim, Place, lessons};
use nimsum::rules::nim_sum;
use nimsum::screens::learn::LearnAction;
use nimsum::view::Key;

use super::{heaps, on_learn_tab, press, wins_by_search, words};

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
    let mut driver = on_learn_tab();
    for trap in Trap::NIM
        .into_iter()
        .chain([Trap::PlainNim, Trap::NearMiss])
    {
        driver.send(LearnAction::ReadAbout(trap));
        assert_eq!(driver.screen().title, trap.name());
        assert!(words(&driver).contains("right"));
    }
}

#[test]
fn space_turns_every_page_and_escape_leads_home() {
    let mut driver = on_learn_tab();
    press(&mut driver, "The winning rule");
    for place in Place::all() {
        assert_eq!(driver.screen().title, place.text().unwrap().1.title);
        assert!(driver.key(Key::Space));
    }
    assert_eq!(driver.screen().id, "learn");
    press(&mut driver, "The traps");
    assert!(driver.key(Key::Escape) && driver.key(Key::Escape));
    assert_eq!(driver.find("Train").unwrap().selected, Some(true));
}

#[test]
fn show_me_plays_the_example_and_returns_to_its_page() {
    let mut driver = on_learn_tab();
    driver.send(LearnAction::ReadAbout(Trap::ClearBiggest));
    let page = driver.screen().id;
    press(&mut driver, "Show me: 3, 3, 7: taking all 7 from C wins.");
    assert_eq!(heaps(&driver), [3, 3, 7]);
    driver.wait(Duration::from_secs(30));
    assert_eq!(heaps(&driver), [3, 3, 0]);
    assert!(driver.key(Key::Escape));
    assert_eq!(driver.screen().id, page);
    assert_eq!(driver.screen().first_focus.as_deref(), Some("show-me-1"));
}

#[test]
fn closing_a_linked_page_returns_to_the_tab_with_the_link() {
    let mut driver = on_learn_tab();
    press(&mut driver, "Progress");
    driver.send(LearnAction::ReadAbout(Trap::TakeOne));
    press(&mut driver, "Next");
    press(&mut driver, "Close");
    assert_eq!(driver.find("Progress").unwrap().selected, Some(true));
    press(&mut driver, "Learn");
    assert_eq!(driver.screen().id, "learn");
}
