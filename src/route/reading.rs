//! Finds the route that a link names, or else the nearest good one.

use percent_encoding::percent_decode_str;

use super::link::{SHOW, page_path};
use super::{Overlay, Place, Programme, ProgressSection, Route, Tab};
use crate::model::course::Bookmark;
use crate::model::drill::{Aim, Challenge};
use crate::model::lessons::Page;
use crate::model::map::{Layer, Plan};
use crate::model::sandbox;
use crate::model::worksheet::{Code, QuestionSet};
use crate::rules::{HeapListError, Part, Position, Rules, RulesError, packed, parse_heaps};

/// The most bytes that are read, which is far more than in any link that the game writes.
const LONGEST: usize = 2000;

/// What was wrong with a link. It never quotes the link, which anyone could have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("It is too long.")]
    TooLong,
    #[error("There is no such page, so this is the nearest.")]
    NoSuchPlace,
    #[error("There is no ruleset of that name.")]
    NoSuchRules,
    #[error("These rules cannot be set that way, so they are as usual.")]
    BadParameters,
    #[error("A sum takes only games in which the last move wins, so these are as usual.")]
    NoPart,
    #[error("Heaps are whole numbers, as in 3,4,5.")]
    BadHeaps,
    #[error("{}", sandbox::limits())]
    PastSandbox,
    #[error("Those games cannot be set out that way, so they are as usual.")]
    BadParts,
    #[error("That cell is not on this map.")]
    OffMap,
    #[error("There is no such set of questions. Ask for its link or code again.")]
    NoSuchSet,
}

/// A place, or else the nearest good one and what was wrong.
type Found = Result<Place, (Place, LinkError)>;

impl Route {
    /// Reads a whole address, or any end of one: `#/learn`, `learn`, `?heaps=3,4,5`.
    /// A bad link gives the nearest good route.
    pub fn from_link(link: &str) -> (Self, Option<LinkError>) {
        let (address, fragment) = match link.trim().split_once('#') {
            Some(parts) => parts,
            None if link.contains("://") || link.starts_with('?') => (link.trim(), ""),
            None => ("", link.trim()),
        };
        let is_too_long = fragment.len() > LONGEST;
        let fragment = &fragment[..fragment.floor_char_boundary(LONGEST)];
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = percent_decode_str(path).decode_utf8_lossy().to_lowercase();
        let path = segments(&path);
        let found = match path[..] {
            [] => heaps_query(address),
            [tab, ..] if is_too_long => Err((first_place(tab), LinkError::TooLong)),
            _ => place(&path, query),
        };
        let shown = parameter(query, SHOW).map(|name| overlay(&name));
        let (place, error) = match found {
            Ok(place) => (
                place,
                (shown == Some(None)).then_some(LinkError::NoSuchPlace),
            ),
            Err((place, error)) => (place, Some(error)),
        };
        let overlay = shown.flatten();
        (Self { place, overlay }, error)
    }
}

fn place<'a>(path: &[&'a str], query: &str) -> Found {
    let nearest = || match path {
        [rest @ .., _] if !rest.is_empty() => place(rest, query).unwrap_or_else(|(near, _)| near),
        _ => Place::Home,
    };
    let with_rules = |id, make: &dyn Fn(Rules) -> Found| match rules(id, query) {
        Ok(rules) => make(rules),
        Err((Some(usual), error)) => Err((make(usual).unwrap_or_else(|(near, _)| near), error)),
        Err((None, error)) => Err((first_place(path[0]), error)),
    };
    let heaps = |list| parse_heaps(list).map_err(|_| (nearest(), LinkError::BadHeaps));
    let position = |rules: &Rules, list: &'a str| match rules.is_sum() {
        // A game that has been played out may have no numbers left.
        true => (list.split('+'))
            .map(|part| {
                if part.is_empty() {
                    Ok(Position::default())
                } else {
                    heaps(part)
                }
            })
            .collect::<Result<Vec<_>, _>>()
            .map(packed),
        false => heaps(list),
    };
    let found = match *path {
        [tab] => named(Tab::ALL, tab).map(Tab::first_place),
        ["train", "practice"] => Some(Place::Run(Programme::Practice)),
        ["train", "practice", id] => Aim::from_id(id).map(Programme::Aimed).map(Place::Run),
        ["train", "daily"] => Some(Place::Run(Programme::Daily(None))),
        ["train", "daily", date] => Some(Place::Run(Programme::Daily(date.parse().ok()))),
        ["train", "review"] => Some(Place::Run(Programme::Review)),
        ["train", "challenges"] => Some(Place::Challenges),
        ["train", "sprint"] => Some(Place::Run(Programme::Challenge(Challenge::Sprint))),
        ["train", "streak"] => Some(Place::Run(Programme::Challenge(Challenge::Streak))),
        ["train", "find-my-level"] => Some(Place::Run(Programme::Placement)),
        ["train", "set", code] => return class_set(coded_set(code)),
        ["train", id, "set", slug] => {
            let rules = rules(id, query).ok();
            return class_set(rules.and_then(|rules| QuestionSet::from_slug(rules, slug)));
        }
        ["train", id] => return with_rules(id, &|rules| Ok(Place::drill(&rules))),
        ["play", "game"] => Some(Place::Game),
        ["play", "game", turn] => index(turn).map(Place::GameReview),
        ["play", id] => return with_rules(id, &|rules| Ok(Place::SetUp(rules, None))),
        ["play", id, list] => {
            return with_rules(id, &|rules| {
                let start = position(&rules, list)?;
                Ok(Place::SetUp(rules, Some(start)))
            });
        }
        ["variants", id] => return with_rules(id, &|rules| Ok(Place::Card(rules))),
        ["variants", id, layer @ ("map" | "grundy")] => {
            return with_rules(id, &|rules| map(rules, layer, None));
        }
        ["variants", id, layer @ ("map" | "grundy"), list] => {
            return with_rules(id, &|rules| map(rules, layer, Some(heaps(list)?)));
        }
        ["learn", "course"] => Some(Place::Course(None)),
        ["learn", "course", "grundy"] => Some(Place::SecondCourse),
        ["learn", "course", chapter] => exercise(chapter, "1"),
        ["learn", "course", chapter, number] => exercise(chapter, number),
        ["learn", "sandbox"] => Some(Place::Sandbox(sandbox::first_heaps())),
        ["learn", "sandbox", id @ "sum"] => return with_rules(id, &|rules| Ok(Place::sums(rules))),
        ["learn", "sandbox", id @ "sum", list] => {
            return with_rules(id, &|rules| {
                let position = position(&rules, list)?;
                match rules.check_playable(&position) {
                    Ok(()) => Ok(Place::Sums(Part { rules, position })),
                    Err(_) => Err((Place::sums(rules), LinkError::BadParts)),
                }
            });
        }
        ["learn", "sandbox", list] => return sandbox_on(list).map_err(|error| (nearest(), error)),
        ["learn", "worksheet"] => Some(Place::Worksheet(QuestionSet::usual(Rules::nim()))),
        ["learn", "worksheet", id] => {
            return with_rules(id, &|rules| Ok(Place::Worksheet(QuestionSet::usual(rules))));
        }
        ["learn", "worksheet", id, slug] => {
            return with_rules(id, &|rules| {
                let place = QuestionSet::from_slug(rules, slug).map(Place::Worksheet);
                place.ok_or_else(|| (nearest(), LinkError::NoSuchPlace))
            });
        }
        ["learn", ref rest @ ..] => page(rest).map(Place::Lesson),
        ["progress", name] => named(ProgressSection::ALL, name).map(Place::Progress),
        _ => None,
    };
    found.ok_or_else(|| (nearest(), LinkError::NoSuchPlace))
}

/// A set has no nearest one: other questions would pass for those of the class.
fn class_set(set: Option<QuestionSet>) -> Found {
    (set.map(Programme::Set).map(Place::Run)).ok_or((Place::Home, LinkError::NoSuchSet))
}

fn coded_set(code: &str) -> Option<QuestionSet> {
    let digits = code.replace([' ', '-'], "");
    QuestionSet::from_code(Code(digits.parse().ok()?)).ok()
}

/// The older form of a link to the sandbox, `?heaps=3,4,5`, which stands before the `#`.
fn heaps_query(address: &str) -> Found {
    let query = address.split_once('?').map_or("", |(_, query)| query);
    let asked = parameter(query, "heaps").map(|list| sandbox_on(&list));
    (asked.unwrap_or(Ok(Place::Home))).map_err(|error| (Place::Home, error))
}

fn sandbox_on(list: &str) -> Result<Place, LinkError> {
    match parse_heaps(list) {
        Ok(heaps) if sandbox::fits(&heaps) => Ok(Place::Sandbox(heaps)),
        Ok(_) | Err(HeapListError::TooBig(_)) => Err(LinkError::PastSandbox),
        Err(_) => Err(LinkError::BadHeaps),
    }
}

/// The rules that a link names. An error comes with their usual form, if there are such rules.
fn rules(id: &str, query: &str) -> Result<Rules, (Option<Rules>, LinkError)> {
    let usual = Rules::typed(id, &[]).map_err(|_| (None, LinkError::NoSuchRules))?;
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let settings = pairs.iter().map(|(name, value)| (&**name, &**value));
    let settings: Vec<_> = settings.filter(|&(name, _)| name != SHOW).collect();
    Rules::typed(id, &settings).map_err(|error| match error {
        RulesError::NoPart(..) => (Some(usual), LinkError::NoPart),
        _ => (Some(usual), LinkError::BadParameters),
    })
}

fn map(rules: Rules, layer: &str, cell: Option<Position>) -> Found {
    if !Plan::suits(&rules) {
        return Err((Place::Card(rules), LinkError::NoSuchPlace));
    }
    let layer = if layer == "grundy" {
        Layer::Grundy
    } else {
        Layer::Lost
    };
    let mut plan = Plan::new(rules);
    let cell = cell.as_deref().unwrap_or_default();
    plan.set_heap_count(if cell.is_empty() {
        plan.heaps().len()
    } else {
        cell.len()
    });
    plan.set_layer(layer);
    for (heap, &size) in cell.iter().enumerate() {
        plan.set_heap(heap, size);
    }
    match (
        (plan.layer() == Layer::Grundy) == (layer == Layer::Grundy),
        cell.is_empty() || plan.heaps() == cell,
    ) {
        (true, true) => Ok(Place::Map(plan)),
        (true, false) => Err((Place::Map(plan), LinkError::OffMap)),
        (false, _) => Err((Place::Map(plan), LinkError::NoSuchPlace)),
    }
}

fn exercise(chapter: &str, number: &str) -> Option<Place> {
    Bookmark::named(chapter, index(number)?).map(|at| Place::Course(Some(at)))
}

/// The page that a path names. A lesson alone means its first page.
fn page(path: &[&str]) -> Option<Page> {
    Page::all().find(|&page| path == [page.lesson().id] || page_path(page) == path.join("/"))
}

fn overlay(name: &str) -> Option<Overlay> {
    match name {
        "settings" => Some(Overlay::Settings),
        "players" => Some(Overlay::Players),
        "lessons" => Some(Overlay::Lessons(None)),
        _ => page(&segments(name)).map(|page| Overlay::Lessons(Some(page))),
    }
}

fn first_place(tab: &str) -> Place {
    named(Tab::ALL, tab).map_or(Place::Home, Tab::first_place)
}

fn named<T, const N: usize>(all: [(&str, T); N], name: &str) -> Option<T> {
    let is_named = |(known, _): &(&str, T)| known.eq_ignore_ascii_case(name);
    all.into_iter().find(is_named).map(|(_, value)| value)
}

/// Links count from 1.
fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// No route has more than four, so a fifth is enough to show that there are too many.
fn segments(path: &str) -> Vec<&str> {
    path.split('/')
        .filter(|segment| !segment.is_empty())
        .take(5)
        .collect()
}

fn parameter(query: &str, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    pairs
        .find(|(key, _)| key == name)
        .map(|(_, value)| value.into_owned())
}
