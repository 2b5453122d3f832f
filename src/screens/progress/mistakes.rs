//! Where the misses come from: traps, heap counts and powers of two.

use std::collections::BTreeMap;

use super::coaching::{Coaching, awaiting_review, start_training};
use super::{ProgressAction, describe_empty, percent};
use crate::model::drill::Trap;
use crate::profile::{Tally, Totals};
use crate::screens::common::Facts;
use crate::view::{Block, Meter, Screen, Tone};
use crate::words::{count, number};

pub fn describe(screen: &mut Screen<ProgressAction>, facts: &Facts) {
    screen.body.extend(awaiting_review(facts));
    let totals = facts.profile.history().totals();
    if totals.by_heaps.is_empty() && facts.profile.practice_wait(facts.now).is_none() {
        let text = "Train at plain Nim to see which traps catch you, and which positions you find \
                    hardest.";
        return describe_empty(screen, "No mistakes yet", text, start_training());
    }
    let coaching = Coaching::new(facts);
    screen.body.push(coaching.panel(facts));
    let heaps = accuracy(&totals.by_heaps, |heaps| count(heaps.into(), "heap"));
    let powers = accuracy(&totals.by_power, |power| {
        format!("Up to the {}s", number(1 << power.min(63)))
    });
    let groups = [
        (
            "Traps",
            "Times caught, of times offered",
            traps(totals, coaching.weakness),
        ),
        ("By heaps", "Answers right", heaps),
        ("By highest power", "Answers right", powers),
    ];
    let groups = groups
        .into_iter()
        .filter(|(_, _, meters)| !meters.is_empty());
    let group = |(title, caption, meters)| {
        vec![
            Block::section(title),
            Block::quiet(caption),
            Block::Meters(meters),
        ]
    };
    screen
        .body
        .push(Block::Columns(groups.map(group).collect()));
    screen.status = coaching.sentence;
}

fn traps(totals: &Totals, weakness: Option<Trap>) -> Vec<Meter> {
    let meter = |trap: Trap| {
        let caught = totals.traps.get(&trap)?;
        Some(Meter {
            label: trap.name().into(),
            fraction: caught.share() as f32,
            value: format!("{} of {}", number(caught.0.into()), number(caught.1.into())),
            tone: if weakness == Some(trap) {
                Tone::Wrong
            } else {
                Tone::Accent
            },
        })
    };
    Trap::NIM.into_iter().filter_map(meter).collect()
}

fn accuracy(tallies: &BTreeMap<u32, Tally>, label: fn(u32) -> String) -> Vec<Meter> {
    let meter = |(&key, right): (&u32, &Tally)| Meter {
        label: label(key),
        fraction: right.share() as f32,
        value: format!("{} of {}", percent(right.share()), number(right.1.into())),
        tone: Tone::Right,
    };
    tallies.iter().take(64).map(meter).collect()
}
