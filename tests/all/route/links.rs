//! Every place has a link, and every link leads to a good place.

use std::time::Duration;

use nimsum::app::events::Notify;
use nimsum::app::navigation::Site;
use nimsum::app::platform::{Outcome, Outside};
use nimsum::model::course::Syllabus;
use nimsum::model::drill::{Aim, Kind};
use nimsum::model::lessons::Page;
use nimsum::model::map::Plan;
use nimsum::model::worksheet::QuestionSet;
use nimsum::route::{LinkError, Overlay, Place, Programme, ProgressSection, Route};
use nimsum::rules::{Rules, RulesSpec, variants};
use proptest::prelude::*;

use crate::driver::Driver;

/// Links are public, so none of these may ever stop working. Each is followed by a `|` and words
/// that its screen says.
const PUBLISHED: &str = include_str!("published.txt");

#[test]
fn each_published_link_opens_its_screen_and_keeps_its_address() {
    assert!(PUBLISHED.lines().count() > 50);
    for line in PUBLISHED.lines() {
        let (links, words) = line.split_once(" | ").unwrap();
        let (link, becomes) = links.split_once(" → ").unwrap_or((links, links));
        let driver = Driver::at(link);
        let screen = driver.screen();
        let status = screen.dialog.map_or(screen.status, |dialog| dialog.status);
        assert!(status.contains(words), "{link} says {status}");
        assert_eq!(
            (driver.link().as_str(), driver.notices().as_str()),
            (becomes, "")
        );
    }
}

#[test]
fn every_ruleset_page_and_exercise_comes_back_from_its_link() {
    let of_rules = variants().flat_map(|variant| {
        let rules = Rules::new(&RulesSpec::new(variant.id)).unwrap();
        [
            Place::drill(&rules),
            Place::SetUp(rules.clone(), Some(rules.example().1)),
            match rules.is_sum() {
                true => Place::sums(rules.clone()),
                false if Plan::suits(&rules) => Place::Map(Plan::new(rules.clone())),
                false => Place::SetUp(rules.clone(), None),
            },
            Place::Run(Programme::Set(QuestionSet::nearest(
                rules.clone(),
                2,
                10,
                Kind::Move,
                7,
            ))),
            Place::Worksheet(QuestionSet::usual(rules.clone())),
            Place::Card(rules),
        ]
    });
    let exercises = Syllabus::ALL
        .into_iter()
        .flat_map(|it| std::iter::successors(Some(it.start()), |at| at.next()));
    let places = (of_rules.chain(Page::all().map(Place::Lesson)))
        .chain(Aim::all().map(|aim| Place::Run(Programme::Aimed(aim))))
        .chain([Place::Challenges, Place::Progress(ProgressSection::Players)])
        .chain(exercises.map(|at| Place::Course(Some(at))));
    let overlays = [
        None,
        Some(Overlay::Settings),
        Some(Overlay::Lessons(Page::all().last())),
    ];
    for (place, overlay) in
        places.flat_map(|place| overlays.map(|overlay| (place.clone(), overlay)))
    {
        let route = Route { place, overlay };
        assert_eq!(Route::from_link(&route.link()), (route, None));
    }
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    let cases = [
        ("variants/wythoff", "#/variants/wythoff"),
        (" /Variants/Wythoff/ ", "#/variants/wythoff"),
        (
            "https://example.org/games/nim/index.html?utm_source=x#/learn",
            "#/learn",
        ),
        ("https://example.org/games/nim/", "#/train"),
        ("#/play/nim/1%2C3%2C5", "#/play/nim/1,3,5"),
        ("#/play/nim/3,4,5", "#/play"),
        (
            "#/variants/subtraction?takes=5%2C2",
            "#/variants/subtraction?takes=2,5",
        ),
        ("#/variants/wythoff/map", "#/variants/wythoff/map/7,10"),
        ("#/learn/traps", "#/learn/traps/the-traps"),
        ("#/learn/course", "#/learn/course/two-heaps/1"),
        ("#/learn/course/powers", "#/learn/course/powers/1"),
        ("#/learn/sandbox", "#/learn/sandbox/3,4,5"),
        ("?heaps=3,4,6", "#/learn/sandbox/3,4,6"),
        ("?heaps=3%2C4%2C6", "#/learn/sandbox/3,4,6"),
        ("?utm_source=x&heaps=3+4+6&y", "#/learn/sandbox/3,4,6"),
        (
            "https://example.org/?heaps=3,%204,%206,#",
            "#/learn/sandbox/3,4,6",
        ),
        ("?heaps=3,4,6#/progress", "#/progress"),
        ("", "#/train"),
        ("?", "#/train"),
        ("?utm_source=heaps", "#/train"),
    ];
    for (given, reached) in cases {
        let driver = Driver::at(given);
        assert_eq!(
            (driver.link().as_str(), driver.notices().as_str()),
            (reached, ""),
            "{given}"
        );
    }
}

#[test]
fn a_bad_link_opens_the_nearest_good_place_with_a_notice() {
    let long = format!("#/play/nim/{}", "1,".repeat(5000));
    let cases = [
        ("#/nowhere", "#/train", "no such page"),
        ("#/variants/chess", "#/variants", "no ruleset"),
        ("#/variants/chess/map/1,2", "#/variants", "no ruleset"),
        (
            "#/variants/wythoff/atlas/1/2/3/4",
            "#/variants/wythoff",
            "no such page",
        ),
        (
            "#/variants/subtraction?takes=0",
            "#/variants/subtraction",
            "cannot be set",
        ),
        (
            "#/variants/wythoff/map/3,5?colour=red",
            "#/variants/wythoff/map/3,5",
            "cannot be set",
        ),
        (
            "#/variants/wythoff/map/3,5000",
            "#/variants/wythoff/map/3,1023",
            "not on this map",
        ),
        (
            "#/variants/wythoff/map/3,5,7",
            "#/variants/wythoff/map/3,5",
            "not on this map",
        ),
        (
            "#/variants/bachet/grundy/4",
            "#/variants/bachet/map/4",
            "no such page",
        ),
        ("#/play/wythoff/x", "#/play/wythoff", "whole numbers"),
        ("#/play/wythoff/1,2,3", "#/play/wythoff", "2 heaps"),
        ("#/play/game", "#/play", "no unfinished game"),
        ("#/play/game/3", "#/play", "no unfinished game"),
        (
            "#/train/practice/9-heaps",
            "#/train/practice",
            "no such page",
        ),
        ("#/train/set/123", "#/train", "no such set"),
        ("#/train/nim/set/5-51-1-move", "#/train", "no such set"),
        (
            "#/train/subtraction/set/2-5-7-move?takes=0",
            "#/train",
            "no such set",
        ),
        ("#/train/chess", "#/train", "no ruleset"),
        (
            "#/learn/traps/gone",
            "#/learn/traps/the-traps",
            "no such page",
        ),
        (
            "#/learn/course/powers/0",
            "#/learn/course/powers/1",
            "no such page",
        ),
        (
            "#/learn/sandbox/1,1,1,1,1,1,1,1,1",
            "#/learn/sandbox/3,4,5",
            "1 to 8 heaps",
        ),
        ("#/progress/secrets", "#/progress", "no such page"),
        ("#/progress?show=nothing", "#/progress", "no such page"),
        (&long, "#/play", "too long"),
        ("?heaps=", "#/train", "whole numbers"),
        ("?heaps=3,-4", "#/train", "whole numbers"),
        ("?heaps=<b>%ff", "#/train", "whole numbers"),
        ("?heaps=1,1,1,1,1,1,1,1,1", "#/train", "1 to 8 heaps"),
        ("?heaps=2147483648", "#/train", "2,147,483,647"),
        ("?heaps=99999999999999999999999", "#/train", "2,147,483,647"),
    ];
    for (given, reached, cause) in cases {
        let driver = Driver::at(given);
        assert_eq!(driver.link(), reached, "{given}");
        assert!(
            driver.notices().contains(cause),
            "{given}: {}",
            driver.notices()
        );
    }
}

#[test]
fn copy_link_gives_the_place_as_it_now_stands() {
    let cases = [
        ("#/variants/mark", "parameter-t-more", "#/variants/mark?t=4"),
        (
            "#/variants/wythoff/map/3,5",
            "Grundy values",
            "#/variants/wythoff/grundy/3,5",
        ),
        ("#/play", "1-3-5-7", "#/play/nim/1,3,5,7"),
        ("#/learn/sandbox", "Add heap", "#/learn/sandbox/3,4,5,1"),
        ("#/learn/rule", "Next", "#/learn/rule/powers-of-two"),
        ("#/learn/course/powers", "Next", "#/learn/course/powers/2"),
    ];
    for (opened, control, link) in cases {
        let mut driver = Driver::at(opened);
        driver.tap(control);
        driver.tap("Copy link");
        assert_eq!(driver.copied(), Some(link));
        driver
            .app
            .insert_resource(Site("https://example.org/nim/".to_owned()));
        driver.tap("Copy link");
        let whole = format!("https://example.org/nim/{link}");
        assert_eq!(driver.copied(), Some(whole.as_str()));
    }
}

fn plausible_link() -> impl Strategy<Value = String> {
    let ids: Vec<&str> = variants().map(|variant| variant.id).collect();
    let number = "(0|1|2|7|40|1024|18446744073709551615|-1|x)";
    let (ids, names) = (
        ids.join("|"),
        "(k|t|m|c|takes|cuts|radices|offset|divisor|show)",
    );
    let path = format!("#/(train|play|variants|learn)/({ids}|game|course|sandbox)(/map|/grundy)?");
    let rest = format!("(/({number},){{0,4}})?(\\?{names}=({number},?){{0,3}})?");
    prop::string::string_regex(&(path + &rest)).unwrap()
}

proptest! {
    #[test]
    fn any_text_leads_to_a_route_whose_own_link_is_good(text in ".*|[#/?&=,%a-z0-9]{0,40}") {
        let (route, error) = Route::from_link(&text);
        prop_assert!(error.as_ref().map_or(0, |error| LinkError::to_string(error).len()) < 80);
        prop_assert_eq!(Route::from_link(&route.link()), (route, None));
    }

    #[test]
    fn whatever_a_link_opens_has_a_link_that_opens_it_again(link in plausible_link()) {
        let mut driver = Driver::at(&link);
        let (reached, title) = (driver.link(), driver.title());
        driver.open("#/progress");
        let _ = driver.press("notice-dismiss");
        driver.open(&reached);
        prop_assert_eq!((driver.link(), driver.title(), driver.notices()), (reached, title, String::new()));
    }
}

#[test]
fn a_notice_about_a_link_goes_with_its_screen_and_spares_the_news_behind_it() {
    let mut driver = Driver::at("");
    (driver.app.world_mut()).trigger(Notify("Some news.".to_owned()));
    driver.open("#/variants/chess");
    driver.wait(Duration::from_secs(60));
    assert!(driver.notices().starts_with("That link did not work"));
    driver.tap("try-next");
    assert_eq!(driver.notices(), "Some news.");
    driver.tap("Copy link");
    assert_eq!(driver.notices(), "Some news.", "nothing is copied yet");
    driver.post(Outside::Outcome(Outcome::Copied("Copied.".to_owned())));
    assert_eq!(driver.notices(), "Copied.");
    driver.tap("notice-dismiss");
    assert_eq!(driver.notices(), "Some news.");
}
