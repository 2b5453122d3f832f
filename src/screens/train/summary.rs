//! What a run came to.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::header::{row, window_marks};
use super::home::{best_level, level_line, practice_link};
use super::programme::Programme;
use super::verdict::{lesson_link, named_trap};
use super::{RunAction, TrainAction};
use crate::model::drill::{Answer, Judgement, Trap, daily};
use crate::rules::RulesSpec;
use crate::session::Context;
use crate::view::{Activity, Bar, Block, Control, Figure, Key, Screen};
use crate::words::{count, number, roughly};

/// The answers of a run whose results the player has been told.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub results: Vec<bool>,
    millis: u64,
    /// How often each one caught the player.
    traps: BTreeMap<Trap, usize>,
    /// Levels gained, less those lost.
    climb: i64,
}

impl Tally {
    pub fn add(&mut self, answer: &Answer) {
        self.results.push(answer.right);
        self.millis += u64::from(answer.millis);
        if let Some(trap) = named_trap(answer) {
            *self.traps.entry(trap).or_default() += 1;
        }
    }

    pub fn add_judgement(&mut self, judgement: &Judgement) {
        self.climb += judgement.to.cmp(&judgement.from) as i64;
    }

    /// The trap that caught the player most often, if it did so more than once.
    fn commonest_trap(&self) -> Option<(Trap, usize)> {
        let counted = self.traps.iter().map(|(&trap, &times)| (trap, times));
        (counted.filter(|&(_, times)| times > 1)).max_by_key(|&(_, times)| times)
    }
}

/// The parts of the screen that depend on the programme.
struct Ending {
    headline: String,
    remark: String,
    details: Vec<Block>,
    onward: Option<Control>,
}

pub(super) fn screen(programme: &Programme, tally: &Tally, cx: &Context) -> Screen {
    let (ending, figures) = match programme {
        Programme::Daily(date) => {
            let ten = cx.profile.daily(*date);
            let figures = figures(&ten.results, ten.millis.into());
            (daily_ending(*date, cx), figures)
        }
        Programme::Ladder(rules) => (
            ladder_ending(rules, tally, cx),
            figures(&tally.results, tally.millis),
        ),
        Programme::Practice => (practice_ending(cx), figures(&tally.results, tally.millis)),
    };
    let spoken = (figures.iter()).map(|figure| format!(" {} {}.", figure.value, figure.label));
    let spoken: String = spoken.collect();

    let mut screen = Screen::new("summary", "Summary");
    screen.status = format!("Summary. {}{spoken} {}", ending.headline, ending.remark);
    screen.bar = Bar::Activity(Activity {
        title: "Summary".into(),
        ..Activity::default()
    });
    screen.heading = vec![Block::hero(ending.headline), Block::quiet(ending.remark)];
    let figures = (!figures.is_empty()).then_some(Block::Figures(figures));
    let panel: Vec<Block> = figures.into_iter().chain(ending.details).collect();
    if !panel.is_empty() {
        screen.body.push(Block::Panel(panel));
    }
    screen.body.extend(advice(programme, tally, cx));
    let done = Control::new("done", "Done", TrainAction::Leave);
    screen.footer = vec![done.primary().key(Key::Escape)];
    screen.footer.extend(ending.onward);
    screen
}

fn figures(results: &[bool], millis: u64) -> Vec<Figure> {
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

fn advice(programme: &Programme, tally: &Tally, cx: &Context) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut links = Vec::new();
    if let Some((trap, times)) = tally.commonest_trap() {
        let name = trap.name().to_lowercase();
        blocks.push(Block::text(format!(
            "{times} misses fell into one trap: {name}."
        )));
        links.push(lesson_link(trap));
    }
    if !matches!(programme, Programme::Practice) {
        links.extend(practice_link(cx));
    }
    if !links.is_empty() {
        blocks.push(Block::Buttons(links));
    }
    blocks
}

fn carry_on(action: TrainAction) -> Option<Control> {
    Some(Control::new("carry-on", "Carry on", action).key(Key::Space))
}

fn ladder_ending(rules: &RulesSpec, tally: &Tally, cx: &Context) -> Ending {
    let standing = cx.profile.standing(rules);
    let headline = match u64::try_from(tally.climb) {
        Ok(levels @ 1..) => format!("Up {}.", count(levels, "level")),
        Err(_) => format!("Easing to level {}.", number(standing.level())),
        _ if !cx.profile.unreviewed.is_empty() => "The review can wait.".to_owned(),
        _ if tally.results.is_empty() => "No answers this time.".to_owned(),
        _ if tally.results.contains(&false) => "Good practice.".to_owned(),
        _ => "Not one miss.".to_owned(),
    };
    let to_go = count(standing.until_judgement(&cx.profile.settings), "answer");
    let mut details = vec![
        Block::text(level_line(rules, cx)),
        Block::Marks(window_marks(rules, &cx.profile)),
    ];
    details.extend(best_level(&standing));
    Ending {
        headline,
        remark: format!("Your place is kept: {to_go} to the next judgement."),
        details,
        onward: carry_on(TrainAction::Drill(rules.clone())),
    }
}

fn practice_ending(cx: &Context) -> Ending {
    let due = cx.profile.practice_due(cx.now) as u64;
    let (headline, remark) = match cx.profile.practice_wait(cx.now) {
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
    Ending {
        headline: headline.into(),
        remark,
        details: Vec::new(),
        onward: carry_on(TrainAction::Practise).filter(|_| due > 0),
    }
}

fn daily_ending(date: NaiveDate, cx: &Context) -> Ending {
    let ten = cx.profile.daily(date);
    if !ten.is_finished() {
        let left = (daily::LENGTH - ten.results.len()) as u64;
        return Ending {
            headline: "The daily ten can wait.".into(),
            remark: format!("{} to go, any time today.", count(left, "question")),
            details: vec![Block::Marks(row(&ten.results, daily::LENGTH))],
            onward: carry_on(TrainAction::Daily),
        };
    }
    Ending {
        headline: "The daily ten is done.".into(),
        remark: "Everyone gets the same ten. There are new ones tomorrow.".into(),
        details: vec![Block::text(daily::result_line(date, &ten.results))],
        onward: Some(Control::new("copy", "Copy result", RunAction::CopyResult)),
    }
}
