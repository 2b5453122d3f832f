//! Where the misses come from: traps, kinds of question, heap counts and powers of two. Each leads
//! to practice of just that.

use std::collections::BTreeMap;

use super::coaching::{Coaching, awaiting_review, practise, start_training};
use super::{ProgressAction, describe_empty, percent};
use crate::model::drill::{Aim, Kind, Trap};
use crate::profile::{History, Tally, coach};
use crate::screens::common::Facts;
use crate::view::{Block, Meter, Screen, Tone};
use crate::words::{count, number};

/// More rows than play can fill, in case a damaged file does.
const MOST_ROWS: usize = 64;

type Row = (Aim, Meter);

pub fn describe(screen: &mut Screen<ProgressAction>, facts: &Facts) {
    screen.body.extend(awaiting_review(facts));
    let history = facts.profile.history();
    let (totals, in_games) = (history.totals(), coach::caught_in_games(facts.profile));
    let has_practice = facts.profile.practice_wait(facts.now).is_some();
    if totals.by_heaps.is_empty() && in_games.is_empty() && !has_practice {
        let text = "Train at plain Nim to see which traps catch you, and which positions you find \
                    hardest.";
        return describe_empty(screen, "No mistakes yet", text, start_training());
    }
    let coaching = Coaching::new(facts);
    let trap = |(trap, caught)| trap_row(trap, caught, coaching.weakness);
    let of_nim = |&trap: &Trap| Some((trap, *totals.traps.get(&trap)?));
    let traps = Trap::NIM.iter().filter_map(of_nim).map(trap);
    let heaps = totals.by_heaps.iter().map(|(&heaps, &right)| {
        accuracy_row(Aim::Heaps(heaps), count(heaps.into(), "heap"), right)
    });
    let powers = totals.by_power.iter().map(|(&power, &right)| {
        let label = format!("Up to the {}s", number(1 << power.min(63)));
        accuracy_row(Aim::Power(power), label, right)
    });
    let kinds = (by_kind(history).into_iter())
        .map(|(kind, right)| accuracy_row(Aim::Kind(kind), kind.name().into(), right));
    let (caught, right) = ("Times caught, of times offered", "Answers right");
    let in_games = in_games.into_iter().map(trap);
    let columns = [
        vec![
            group("trap", "Traps", caught, traps),
            group("game", "Traps in recent games", caught, in_games),
        ],
        vec![
            group("kind", "By kind of question", "Recent answers right", kinds),
            group("heaps", "By heaps", right, heaps),
        ],
        vec![group("power", "By highest power", right, powers)],
    ];
    let columns = columns.map(|groups| groups.concat());
    screen.body.extend([
        coaching.panel(facts),
        Block::text("Choose any bar for ten questions on just that."),
        Block::Columns(columns.into_iter().filter(|it| !it.is_empty()).collect()),
    ]);
    screen.status = coaching.sentence;
}

/// Nothing, if there are no rows.
fn group(
    id: &str,
    title: &str,
    caption: &str,
    rows: impl Iterator<Item = Row>,
) -> Vec<Block<ProgressAction>> {
    let link = |(index, (aim, meter)): (usize, Row)| {
        let name = format!("{}. Practise this", meter.spoken());
        (meter, practise(format!("aim-{id}-{index}"), name, aim))
    };
    let links: Vec<_> = rows.take(MOST_ROWS).enumerate().map(link).collect();
    if links.is_empty() {
        return Vec::new();
    }
    vec![
        Block::section(title),
        Block::quiet(caption),
        Block::MeterLinks(links),
    ]
}

/// Right first tries at plain Nim. A kind that was never tried is there too, so that it can be.
fn by_kind(history: &History) -> BTreeMap<Kind, Tally> {
    let mut kinds = BTreeMap::from(Kind::ALL.map(|kind| (kind, Tally::default())));
    for answer in history.recent() {
        if answer.is_nim() && answer.purpose.counts() {
            kinds.entry(answer.kind).or_default().count(answer.right);
        }
    }
    kinds
}

fn trap_row(trap: Trap, caught: Tally, weakness: Option<Trap>) -> Row {
    let meter = Meter {
        label: trap.name().into(),
        fraction: caught.share() as f32,
        value: format!("{} of {}", number(caught.0.into()), number(caught.1.into())),
        tone: if weakness == Some(trap) {
            Tone::Wrong
        } else {
            Tone::Accent
        },
    };
    (Aim::Trap(trap), meter)
}

fn accuracy_row(aim: Aim, label: String, right: Tally) -> Row {
    let value = match right.1 {
        0 => "None yet".to_owned(),
        answers => format!("{} of {}", percent(right.share()), number(answers.into())),
    };
    let meter = Meter {
        label,
        fraction: right.share() as f32,
        value,
        tone: Tone::Right,
    };
    (aim, meter)
}
