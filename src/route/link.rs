//! Writes a route as a link. All of it stands after the `#`, so any static host serves it.

use super::{Overlay, Place, Programme, ProgressSection, Route, Tab};
use crate::model::drill::Challenge;
use crate::model::lessons::Page;
use crate::model::map::Layer;
use crate::rules::{Rules, unpacked};

/// The query parameter that names an overlay. The others are the ruleset's.
pub(super) const SHOW: &str = "show";

impl Route {
    /// `#/variants/subtraction?takes=2,5`.
    pub fn link(&self) -> String {
        let (path, rules) = path(&self.place);
        let parameters = rules.iter().flat_map(|rules| &rules.spec().set);
        let shown = self.overlay.map(|overlay| match overlay {
            Overlay::Settings => format!("{SHOW}=settings"),
            Overlay::Players => format!("{SHOW}=players"),
            Overlay::Lessons(None) => format!("{SHOW}=lessons"),
            Overlay::Lessons(Some(page)) => format!("{SHOW}={}", page_path(page)),
        });
        let pairs = parameters.map(|(name, value)| format!("{name}={value}"));
        let query = pairs.chain(shown).collect::<Vec<_>>().join("&");
        format!("#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
    }
}

/// A place's path, and the rules whose parameters go in its query.
fn path(place: &Place) -> (String, Option<&Rules>) {
    let list = |heaps: &[u64]| {
        heaps
            .iter()
            .map(u64::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    // The games of a sum have + between them.
    let position = |rules: &Rules, position: &[u64]| match rules.is_sum() {
        true => unpacked(position).map(list).collect::<Vec<_>>().join("+"),
        false => list(position),
    };
    let under = |tab, rules, rest: String| (format!("{tab}/{}{rest}", id(rules)), Some(rules));
    let path = match place {
        Place::Home => "train",
        Place::Run(Programme::Ladder(rules)) => return under("train", rules, String::new()),
        Place::Run(Programme::Practice) => "train/practice",
        Place::Run(Programme::Aimed(aim)) => &format!("train/practice/{}", aim.id()),
        Place::Run(Programme::Daily(None)) => "train/daily",
        Place::Run(Programme::Daily(Some(date))) => &format!("train/daily/{date}"),
        Place::Challenges => "train/challenges",
        Place::Run(Programme::Challenge(Challenge::Sprint)) => "train/sprint",
        Place::Run(Programme::Challenge(Challenge::Streak)) => "train/streak",
        Place::Run(Programme::Placement) => "train/find-my-level",
        Place::Run(Programme::Set(set)) => {
            return under("train", set.rules(), format!("/set/{}", set.slug()));
        }
        Place::Run(Programme::Review) => "train/review",
        _ if *place == Tab::Play.first_place() => "play",
        Place::SetUp(rules, None) => return under("play", rules, String::new()),
        Place::SetUp(rules, Some(start)) => {
            return under("play", rules, format!("/{}", position(rules, start)));
        }
        Place::Game => "play/game",
        Place::GameReview(turn) => &format!("play/game/{}", turn + 1),
        Place::Variants => "variants",
        Place::Card(rules) => return under("variants", rules, String::new()),
        Place::Map(plan) => {
            let layer = if plan.layer() == Layer::Grundy {
                "grundy"
            } else {
                "map"
            };
            return under(
                "variants",
                plan.rules(),
                format!("/{layer}/{}", list(plan.heaps())),
            );
        }
        Place::Learn => "learn",
        Place::Course(at) => match at.and_then(|at| Some((at.heading()?.id, at.exercise + 1))) {
            Some((chapter, exercise)) => &format!("learn/course/{chapter}/{exercise}"),
            None => "learn/course",
        },
        Place::SecondCourse => "learn/course/grundy",
        Place::Sums(sum) => {
            return under(
                "learn/sandbox",
                &sum.rules,
                format!("/{}", position(&sum.rules, &sum.position)),
            );
        }
        Place::Lesson(page) => &format!("learn/{}", page_path(*page)),
        Place::Sandbox(heaps) => &format!("learn/sandbox/{}", list(heaps)),
        Place::Worksheet(set) => {
            return under("learn/worksheet", set.rules(), format!("/{}", set.slug()));
        }
        Place::Progress(ProgressSection::Trends) => "progress",
        Place::Progress(section) => &format!("progress/{section:?}").to_lowercase(),
    };
    (path.to_owned(), None)
}

fn id(rules: &Rules) -> &str {
    &rules.spec().id
}

/// A page's path, as in `traps/taking-just-one`. It uses the title, so a new page moves no other.
pub(super) fn page_path(page: Page) -> String {
    let title = page.section().title.to_lowercase().replace(' ', "-");
    let slug = title.replace(
        |letter: char| !letter.is_alphanumeric() && letter != '-',
        "",
    );
    format!("{}/{slug}", page.lesson().id)
}
