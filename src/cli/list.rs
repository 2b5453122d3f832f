//! `nimsum rules`: the rulesets, with their parameters and limits.

use std::io::{self, Write};

use super::{Failure, names};
use crate::rules::{Bound, Family, Rules};
use crate::words::{count, number};

/// The limit is the same for any more heaps than this.
const MOST_LISTED: usize = 10;

#[derive(clap::Args)]
pub struct ListArgs {
    /// Show only this ruleset
    id: Option<String>,
    /// Show it with a parameter changed, which can change its limits
    #[arg(long, value_name = "NAME=VALUE", requires = "id")]
    set: Vec<String>,
}

pub fn run(args: &ListArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(id) = &args.id {
        return Ok(write_ruleset(&names::rules(id, &args.set)?, out)?);
    }
    for family in Family::ALL {
        writeln!(out, "== {} ==\n", family.name())?;
        for variant in family.cards().flat_map(|card| card.forms) {
            write_ruleset(&names::rules(variant.id, &[])?, out)?;
            writeln!(out)?;
        }
    }
    Ok(())
}

fn write_ruleset(rules: &Rules, out: &mut dyn Write) -> io::Result<()> {
    let variant = rules.variant();
    writeln!(out, "{}: {}", variant.id, variant.name)?;
    writeln!(out, "  {} {}", rules.rule(), rules.ending())?;
    writeln!(out, "  Position: {}", rules.position_format())?;
    for (parameter, value) in rules.parameters() {
        let (name, label, expected) = (parameter.name, parameter.label, parameter.expected());
        writeln!(out, "  --set {name}={value}  {label}: {expected}")?;
    }
    write_limits(rules, out)?;
    if let Some(id) = variant.arxiv {
        writeln!(out, "  See arXiv:{id}")?;
    }
    if variant.interpreted {
        writeln!(
            out,
            "  A detail of this rule is interpreted, and may differ from the literature."
        )?;
    }
    Ok(())
}

fn write_limits(rules: &Rules, out: &mut dyn Write) -> io::Result<()> {
    let (limit, noun) = (|heaps| rules.limit(heaps), rules.shape().style.noun());
    let grundy = |heaps| rules.grundy_limit(heaps).unwrap_or(limit(heaps));
    let in_words = |limit: &dyn Fn(usize) -> u64| match rules.shape().bound {
        _ if rules.is_sum() => "each game’s own limit for Grundy values".to_owned(),
        Bound::Product => format!("heaps whose product is up to {}", number(limit(1))),
        Bound::Total => format!("{} counters in all", number(limit(1))),
        Bound::Average if *rules.shape().counts.end() > MOST_LISTED => {
            format!("{} counters a {noun}, on average", number(limit(1)))
        }
        Bound::Average => format!(
            "counters in all up to {}",
            by_heap_count(rules, |heaps| limit(heaps) * heaps as u64)
        ),
        Bound::EachHeap => format!("{noun}s up to {}", by_heap_count(rules, limit)),
    };
    let (limit, grundy) = (in_words(&limit), in_words(&grundy));
    writeln!(out, "  Limit: {limit}")?;
    if grundy != limit {
        writeln!(out, "  Limit for Grundy values: {grundy}")?;
    }
    Ok(())
}

/// `500`, or `500 with 2 heaps; 90 with 3`.
fn by_heap_count(rules: &Rules, limit: impl Fn(usize) -> u64) -> String {
    let counts = rules
        .shape()
        .counts
        .clone()
        .filter(|heaps| (1..=MOST_LISTED).contains(heaps));
    let limits: Vec<(usize, u64)> = counts.map(|heaps| (heaps, limit(heaps))).collect();
    let Some(&(fewest, first)) = limits.first() else {
        return String::new();
    };
    if limits.iter().all(|&(_, limit)| limit == first) {
        return number(first);
    }
    let opening = format!("{} with {}", number(first), count(fewest as u64, "heap"));
    limits[1..].iter().fold(opening, |text, &(heaps, limit)| {
        format!("{text}; {} with {heaps}", number(limit))
    })
}
