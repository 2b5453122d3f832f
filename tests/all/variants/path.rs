//! The way through the cards: families, search, what to try next, and the plot.

use nimsum::app::platform::Outside;
use nimsum::app::view::Block;
use nimsum::rules::{Family, cards};

use super::{assert_says, on_card, tap, words};
use crate::driver::Driver;
use crate::play::player::Player;

fn cards_on_show(driver: &Driver) -> Vec<String> {
    let screen = driver.screen();
    let links = screen
        .controls()
        .into_iter()
        .filter(|it| it.id.starts_with("variant-"));
    links.map(|it| it.label.clone()).collect()
}

#[test]
fn one_family_is_open_at_a_time_and_together_they_hold_every_card() {
    let mut driver = Driver::at("#/variants");
    assert!(cards_on_show(&driver).is_empty());
    let mut seen = Vec::new();
    for family in 0..Family::ALL.len() {
        driver.tap(&format!("family-{family}"));
        assert!(cards_on_show(&driver).len() <= 9);
        seen.extend(cards_on_show(&driver));
    }
    assert_eq!(seen, cards().map(|card| card.name).collect::<Vec<_>>());
}

#[test]
fn a_search_finds_names_forms_and_words_however_they_are_typed() {
    let mut driver = Driver::at("#/variants");
    for (typed, found) in [
        ("KAYLES", "Kayles Dawson’s Kayles"),
        ("misere mark", "Mark"),
        ("dawson's", "Dawson’s Kayles Octal game"),
        ("kayels", "Kayles Dawson’s Kayles"),
        ("0.137", "Octal game"),
        ("chess", "Octal game"),
        ("chess set", ""),
    ] {
        driver.enter_text("Search", typed);
        assert_eq!(cards_on_show(&driver).join(" "), found);
    }
    driver.assert_says("0 cards for “chess set”");
    driver.tap("All games");
    assert!(driver.find("family-0").is_some());
}

#[test]
fn a_win_marks_its_card_and_offers_the_next() {
    let mut player = Player::at("bachet", Some(&[2]));
    player.press(&["Perfect", "Go first"]);
    player.leave(0, 1);
    player.wait();
    player.press(&["Try next: Subtraction games"]);
    assert_eq!(player.0.link(), "#/variants/subtraction");
    player.press(&["All variants"]);
    let badge = |id| player.0.find(id).unwrap().badge;
    assert_eq!(badge("variant-bachet"), "✓ Beat Perfect");
    assert_eq!(badge("family-0"), "✓ 1 of 7 beaten");
    assert_eq!(
        player.0.find("try-next").unwrap().label,
        "Try next: Subtraction games"
    );
    player.press(&["variant-bachet"]);
    assert!(words(&player.0).contains("✓ Beat Perfect"));
}

#[test]
fn a_game_that_breaks_heaps_opens_its_map_on_the_values_of_one() {
    for (id, map) in [
        ("kayles", "/grundy"),
        ("laskers-nim", "/grundy"),
        ("wythoff", "/map"),
    ] {
        let mut driver = on_card(id);
        driver.tap("Map");
        let link = driver.link();
        assert!(link.contains(map), "{link}");
        assert!(id == "wythoff" || !link.contains(','), "{link}");
    }
}

#[test]
fn the_secret_plots_the_sequence_with_its_period_where_one_is_proved() {
    for (id, band) in [
        ("kayles", Some(70.5..82.5)),
        ("subtraction", Some(-0.5..6.5)),
        ("grundys-game", None),
    ] {
        let mut driver = on_card(id);
        tap(&mut driver, &["Show the secret"]);
        let inside = |block| {
            if let Block::Panel(blocks) = block {
                blocks
            } else {
                Vec::new()
            }
        };
        let mut blocks = driver.screen().body.into_iter().flat_map(inside);
        let plot = blocks
            .find_map(|it| {
                if let Block::Plot(plot) = it {
                    Some(plot)
                } else {
                    None
                }
            })
            .unwrap();
        assert!(plot.points.len() > 20);
        assert_eq!(words(&driver).contains("which is proved"), band.is_some());
        assert_eq!(plot.band, band);
    }
}

#[test]
fn a_game_of_one_heap_offers_a_start_on_three() {
    let mut driver = Driver::at("#/variants/subtraction?takes=1,2,3");
    assert_says(&driver, "several heaps");
    tap(&mut driver, &["card-play", "6-9-12"]);
    assert_says(&driver, "Take 1, 2 or 3 from any one heap.");
    assert!(!words(&on_card("wythoff")).contains("several heaps"));
}

#[test]
fn a_drill_of_sums_says_that_more_games_are_to_come() {
    let driver = Driver::at("#/train/sum?parts=nim/nim/kayles");
    assert!(driver.appearance().contains("2 of 3 games"));
    assert_says(&driver, "I and II: Take as many");
}

#[test]
fn a_search_says_what_it_finds_while_it_is_typed() {
    let mut driver = Driver::at("#/variants");
    driver.tap("Search");
    for (typed, said) in [
        ("kay", "Finds Kayles and 1 more"),
        (" daw", "Finds Dawson’s Kayles"),
        (" qqq", "Finds no game"),
    ] {
        driver.post(Outside::Typed(typed.to_owned()));
        assert!(driver.appearance().contains(said), "{said}");
    }
}
