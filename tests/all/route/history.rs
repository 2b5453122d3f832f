//! Back, Forward and reload, against a history kept as the page keeps the browser's.

use std::time::Duration;

use nimsum::app::events::Navigate;
use nimsum::app::navigation::Whereabouts;
use nimsum::app::platform::Outside;
use nimsum::model::drill::TimePressure;
use nimsum::view::Key;

use crate::driver::Driver;
use crate::train::player::Player;

struct Browser {
    game: Player,
    /// For each entry, the links that lead up to it.
    entries: Vec<Vec<String>>,
    at: usize,
}

impl Browser {
    fn at(link: &str) -> Self {
        Self::showing(Player::driving(Driver::at(link)))
    }

    fn showing(game: Player) -> Self {
        let (entries, at) = (vec![Vec::new()], 0);
        let mut browser = Self { game, entries, at };
        browser.follow();
        browser
    }

    fn follow(&mut self) {
        let wanted = self
            .game
            .resource::<Whereabouts>()
            .history(self.game.resource());
        self.at = self.at.min(wanted.len() - 1);
        self.entries[self.at] = wanted[..=self.at].to_vec();
        for count in self.at + 2..=wanted.len() {
            self.entries.splice(count - 1.., [wanted[..count].to_vec()]);
            self.at += 1;
        }
    }

    fn tap(&mut self, names: &[&str]) {
        for name in names {
            self.game.tap(name);
            self.follow();
        }
    }

    /// Returns what is then in front, or `None` if there is no such entry.
    fn go(&mut self, steps: isize) -> Option<(String, String)> {
        let links = self
            .entries
            .get(self.at.checked_add_signed(steps)?)?
            .clone();
        self.at = links.len() - 1;
        self.game.post(Outside::Navigate(Navigate::ToEntry(links)));
        self.follow();
        Some(self.front())
    }

    fn reload(&mut self) {
        self.game = Player::resuming(self.game.profile().clone());
        self.go(0);
    }

    /// The link, and the title of the screen or its dialog.
    fn front(&self) -> (String, String) {
        let screen = self.game.screen();
        (
            self.game.link(),
            screen.dialog.map_or(screen.title, |dialog| dialog.title),
        )
    }

    /// The title at each press of Back, until that would leave the site.
    fn way_out(&mut self) -> Vec<String> {
        std::iter::from_fn(|| Some(self.go(-1)?.1)).collect()
    }
}

#[test]
fn back_forward_and_reload_walk_through_every_tab() {
    let walks: [&[&str]; 8] = [
        &["Settings"],
        &["Start", "Lessons"],
        &["Play", "Go first", "Lessons"],
        &["Variants", "try-next", "Map", "Play from here", "Go first"],
        &["Variants", "try-next", "Drill", "Level and settings"],
        &["Learn", "The traps"],
        &["Learn", "Sandbox", "Play from here"],
        &["Progress", "Start training"],
    ];
    for walk in walks {
        let mut browser = Browser::at("");
        let mut seen = vec![browser.front()];
        for name in walk {
            browser.tap(&[name]);
            seen.push(browser.front());
        }
        for reloads in [false, true] {
            let back = seen.iter().rev().skip(1).map(|front| (-1, front));
            for (step, front) in back.chain(seen.iter().skip(1).map(|front| (1, front))) {
                assert_eq!(browser.go(step).as_ref(), Some(front), "{walk:?}");
                if reloads {
                    browser.reload();
                    assert_eq!(browser.front(), *front, "after a reload on {walk:?}");
                }
                assert_eq!(
                    browser.at == 0,
                    *front == seen[0],
                    "only home leaves the site"
                );
                assert_eq!(browser.game.notices(), "");
            }
        }
    }
}

#[test]
fn back_goes_up_from_a_deep_link_and_ignores_turns_of_pages_and_tabs() {
    let mut browser = Browser::at("#/variants/cut/map");
    assert_eq!(browser.way_out(), ["Cut", "Variants", "Train"]);
    browser.tap(&[
        "Play",
        "Progress",
        "Games",
        "Learn",
        "A routine",
        "Next",
        "Next",
    ]);
    assert_eq!(browser.way_out(), ["Learn", "Train"]);
}

#[test]
fn going_round_in_circles_does_not_lengthen_the_way_out() {
    let mut browser = Browser::at("#/variants/cut");
    for _ in 0..5 {
        browser.tap(&["card-play", "About these rules"]);
    }
    assert_eq!(browser.way_out(), ["Variants", "Train"]);
}

#[test]
fn back_closes_one_dialog_at_a_time_and_keeps_what_was_set_in_it() {
    let mut browser = Browser::at("#/play");
    browser.tap(&["Custom", "play-size-0-more", "play-size-1"]);
    let link = "#/play/nim/4,4,5".to_owned();
    assert_eq!(browser.go(-1), Some((link.clone(), "Heaps".into())));
    assert_eq!(browser.go(-1), Some((link, "Play".into())));

    let cases: [(&str, &[&str], &[&str]); 5] = [
        ("", &["Settings", "level"], &["Settings", "Train"]),
        ("#/learn", &["Chapters"], &["Learn", "Train"]),
        (
            "#/learn/sandbox",
            &["Show me"],
            &["Sandbox", "Learn", "Train"],
        ),
        (
            "#/train/nim?show=rule",
            &["Show me"],
            &["How to play", "Question", "Train"],
        ),
        (
            "#/variants/cut",
            &["parameter-cuts"],
            &["Cut", "Variants", "Train"],
        ),
    ];
    for (link, presses, way_out) in cases {
        let mut browser = Browser::at(link);
        browser.tap(presses);
        assert_eq!(browser.way_out(), way_out);
    }
}

#[test]
fn back_from_a_question_loses_neither_it_nor_its_time_nor_a_judgement() {
    let timed = Player::with(|settings| settings.time_pressure = TimePressure::Fast);
    let mut browser = Browser::showing(timed.started());
    browser.game.wait(Duration::from_secs(5));
    let question = browser.game.appearance();
    browser.go(-1);
    browser.game.wait(Duration::from_secs(600));
    browser.go(1);
    assert_eq!(browser.game.appearance(), question);

    browser.game.play(&"+".repeat(9));
    browser.game.answer(true);
    browser.go(-1);
    browser.tap(&["Start"]);
    browser.game.hit(Key::Space);
    browser.game.assert_says("Up to level 2.");
}

#[test]
fn a_reload_resumes_the_game_and_forward_returns_to_its_review() {
    let mut browser = Browser::at("#/play/nim/1,2");
    browser.tap(&["Friend", "Player 1 first", "heap-1", "move-confirm"]);
    browser.reload();
    browser
        .game
        .assert_says("Heaps: A 1, B 1. Player 2 to move");
    browser.tap(&[
        "heap-0",
        "move-confirm",
        "heap-1",
        "move-confirm",
        "Review",
        "Next",
    ]);
    assert_eq!(browser.way_out(), ["Result", "Play", "Train"]);
    assert_eq!(
        browser.go(3),
        Some(("#/play/game/2".into(), "Review".into()))
    );
    assert_eq!(browser.game.profile().games_played(), 1);
}

#[test]
fn a_tab_keeps_its_place_until_back_or_a_second_press_leaves_it() {
    let mut browser = Browser::at("#/variants/cut");
    browser.tap(&["Learn", "Variants"]);
    assert_eq!(browser.front().1, "Cut");
    browser.tap(&["Variants"]);
    assert_eq!(browser.front().1, "Variants");

    browser.tap(&["Train", "course"]);
    assert_eq!(browser.way_out(), ["Train"]);
    browser.tap(&["Learn"]);
    assert_eq!(browser.front().1, "Learn");
}
