//! What a run came to.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::TrainAction;
use super::header::{row, window_marks};
use super::home::{best_level, level_line, practice_link};
use super::source::Source;
use super::verdict::{lesson_link, named_trap};
use crate::model::drill::{Answer, Judgement, Trap, daily};
use crate::route::{Navigation, Place, Programme};
use crate::rules::RulesSpec;
use crate::screens::common::{Facts, Outbox};
use crate::view::{Block, Control, Figure, Key, Screen, Style};
use crate::words::{count, number, roughly};

/// The answers of a run whose results the player has been told.
#[derive(Clone, Debug, Default)]
pub(super) struct Results {
    pub right: Vec<bool>,
    millis: u64,
    /// How often each one caught the player.
    traps: BTreeMap<Trap, usize>,
    /// Levels gained, less those lost.
    climb: i64,
}

impl Results {
    /// How many of the latest answers in a row were right.
    pub fn run_length(&self) -> usize {
        self.right.iter().rev().take_while(|&&right| right).count()
    }

    pub fn add(&mut self, answer: &Answer) {
        self.right.push(answer.right);
        self.millis += u64::from(answer.millis);
        if let Some(trap) = named_trap(answer) {
            *self.traps.entry(trap).or_default() += 1;
        }
    }

    pub fn add_judgement(&mut self, judgement: &Judgement) {
        self.climb += judgement.to.cmp(&judgement.from) as i64;
    }

    pub fn headline(&self) -> &'static str {
        match &self.right[..] {
            [] => "No answers this time.",
            right if right.contains(&false) => "Good practice.",
            _ => "Not one miss.",
        }
    }

    pub fn figures(&self) -> Vec<Figure> {
        figures(&self.right, self.millis)
    }

    /// The trap that caught the player most often, if it did so more than once.
    fn commonest_trap(&self) -> Option<(Trap, usize)> {
        let counted = self.traps.iter().map(|(&trap, &times)| (trap, times));
        (counted.filter(|&(_, times)| times > 1)).max_by_key(|&(_, times)| times)
    }
}

/// The parts of the screen that depend on the source.
pub(super) struct Closing {
    pub headline: String,
    pub remark: String,
    pub figures: Vec<Figure>,
    pub details: Vec<Block<TrainAction>>,
    pub onward: Option<Control<TrainAction>>,
}

pub(super) fn screen(source: &Source, results: &Results, facts: &Facts) -> Screen<TrainAction> {
    let closing = match source {
        Source::Daily(date) => daily_closing(*date, facts),
        Source::Ladder(rules) => ladder_closing(rules.spec(), results, facts),
        Source::Practice => practice_closing(results, facts),
        Source::Round(round) => round.closing(results, facts),
    };
    let figures = closing.figures;
    let spoken = (figures.iter()).map(|figure| format!(" {} {}.", figure.value, figure.label));
    let spoken: String = spoken.collect();

    let mut screen = Screen::new("summary", "Summary");
    screen.status = format!("Summary. {}{spoken} {}", closing.headline, closing.remark);
    screen.set_activity("Summary", Vec::new());
    screen.heading = vec![Block::hero(closing.headline), Block::quiet(closing.remark)];
    let figures = (!figures.is_empty()).then_some(Block::Figures(figures));
    let panel: Vec<Block<TrainAction>> = figures.into_iter().chain(closing.details).collect();
    if !panel.is_empty() {
        screen.body.push(Block::Panel(panel));
    }
    screen.body.extend(advice(source, results, facts));
    let done = Control::link("done", "Done", Navigation::Back);
    let leads_on = (closing.onward.as_ref()).is_some_and(|onward| onward.style == Style::Primary);
    let done = if leads_on { done } else { done.primary() };
    screen.footer = vec![done.key(Key::Escape)];
    screen.footer.extend(closing.onward);
    screen
}

pub(super) fn figures(results: &[bool], millis: u64) -> Vec<Figure> {
    if results.is_empty() {
        return Vec::new();
    }
    let right = results.iter().filter(|&&right| right).count() as u64;
    let answered = results.len() as u64;
    let seconds = millis as f64 / 1000.0 / answered as f64;
    let figure = |value, label: &str| Figure {
        value,
        label: label.into(),
    };
    vec![
        figure(
            format!("{} of {}", number(right), number(answered)),
            "right",
        ),
        figure(format!("{seconds:.1} s"), "an answer"),
    ]
}

fn advice(source: &Source, results: &Results, facts: &Facts) -> Vec<Block<TrainAction>> {
    let mut blocks = Vec::new();
    let mut links = Vec::new();
    if let Some((trap, times)) = results.commonest_trap() {
        let name = trap.name().to_lowercase();
        blocks.push(Block::text(format!(
            "{times} misses fell into one trap: {name}."
        )));
        links.push(lesson_link(trap));
    }
    if !matches!(source, Source::Practice) {
        links.extend(practice_link(facts));
    }
    if !links.is_empty() {
        blocks.push(Block::Buttons(links));
    }
    blocks
}

fn carry_on() -> Option<Control<TrainAction>> {
    Some(again("Carry on"))
}

/// Starts another run like this one.
pub(super) fn again(label: &str) -> Control<TrainAction> {
    Control::new("carry-on", label, TrainAction::CarryOn).key(Key::Space)
}

pub(super) fn copy_button() -> Control<TrainAction> {
    Control::new("copy", "Copy result", TrainAction::CopyResult)
}

pub(super) fn copy_result(line: String, out: &mut Outbox) {
    out.copy(line, "Your result is copied, ready to paste.");
}

fn ladder_closing(rules: &RulesSpec, results: &Results, facts: &Facts) -> Closing {
    let standing = facts.profile.standing(rules);
    let headline = match u64::try_from(results.climb) {
        Ok(levels @ 1..) => format!("Up {}.", count(levels, "level")),
        Err(_) => format!("Easing to level {}.", number(standing.level())),
        _ if !facts.profile.unreviewed.is_empty() => "The review can wait.".to_owned(),
        _ => results.headline().to_owned(),
    };
    let remark = match standing.until_judgement(&facts.profile.settings) {
        0 => "Your place is kept: the judgement follows the review.".to_owned(),
        left => format!(
            "Your place is kept: {} to the next judgement.",
            count(left, "answer")
        ),
    };
    let mut details = vec![
        Block::text(level_line(rules, facts)),
        Block::Marks(window_marks(rules, facts.profile)),
    ];
    details.extend(best_level(&standing));
    Closing {
        headline,
        remark,
        figures: results.figures(),
        details,
        onward: carry_on(),
    }
}

fn practice_closing(results: &Results, facts: &Facts) -> Closing {
    let due = facts.profile.practice_due(facts.now) as u64;
    let (headline, remark) = match facts.profile.practice_wait(facts.now) {
        None => ("Nothing to practise.", "Any miss will turn up here.".into()),
        Some(_) if due > 0 => (
            "Good practice.",
            format!("{} to go.", count(due, "question")),
        ),
        Some(wait) => (
            "All done for now.",
            format!("There is more in {}.", roughly(wait)),
        ),
    };
    Closing {
        headline: headline.into(),
        remark,
        figures: results.figures(),
        details: Vec::new(),
        onward: carry_on().filter(|_| due > 0),
    }
}

fn daily_closing(date: NaiveDate, facts: &Facts) -> Closing {
    let ten = facts.profile.daily(date);
    let figures = figures(&ten.results, ten.millis.into());
    if !ten.is_finished() {
        let left = (daily::LENGTH - ten.results.len()) as u64;
        return Closing {
            headline: "The daily ten can wait.".into(),
            remark: format!("{} to go, any time today.", count(left, "question")),
            figures,
            details: vec![Block::Marks(row(&ten.results, daily::LENGTH))],
            onward: carry_on(),
        };
    }
    let mut remark = "Everyone gets the same ten.".to_owned();
    let mut details = vec![Block::text(daily::result_line(date, &ten.results))];
    if date == facts.today() {
        remark += " There are new ones tomorrow.";
    } else {
        let today = Control::link("daily", "Today’s ten", Place::Run(Programme::Daily(None)));
        details.push(Block::Buttons(vec![today.quiet()]));
    }
    Closing {
        headline: "The daily ten is done.".into(),
        remark,
        figures,
        details,
        onward: Some(copy_button()),
    }
}
