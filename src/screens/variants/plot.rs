//! A game's Grundy sequence, its lead or its chance, as a plot.

use crate::model::map::{Curve, GrundySequence};
use crate::rules::Rules;
use crate::view::{Block, Plot};
use crate::words::{percent, signed, sizes};

/// How many values are read out.
const MOST_SPOKEN: usize = 16;

/// The plot that goes with a game's secret, if it has one.
pub fn blocks<A>(rules: &Rules) -> Vec<Block<A>> {
    match (GrundySequence::of(rules), Curve::of(rules)) {
        (Some(values), _) => sequence(&values),
        (_, Some(values)) => curve(values),
        _ => Vec::new(),
    }
}

fn curve<A>(curve: Curve) -> Vec<Block<A>> {
    let (title, unit, points, words): (_, _, _, Vec<String>) = match curve {
        Curve::Lead(start, leads) => (
            format!("Lead from {}, by bonus", sizes(&start)),
            "",
            leads
                .iter()
                .map(|&(bonus, lead)| [bonus as f64, lead as f64])
                .collect(),
            (leads.iter().step_by(4))
                .map(|&(bonus, lead)| format!("{} at a bonus of {}", signed(lead), signed(bonus)))
                .collect(),
        ),
        Curve::Chance(chances) => (
            "Chance of winning, by heap".to_owned(),
            "%",
            (1..)
                .zip(&chances)
                .map(|(heap, chance)| [f64::from(heap), chance * 100.0])
                .collect(),
            (1..=8)
                .zip(chances)
                .map(|(heap, chance)| format!("{} at {heap}", percent(chance)))
                .collect(),
        ),
    };
    let plot = Plot {
        title,
        unit,
        points,
        is_joined: true,
        band: None,
    };
    vec![
        Block::Plot(plot),
        Block::quiet(format!("For the player to move: {}.", words.join("; "))),
    ]
}

fn sequence<A>(GrundySequence { values, period }: &GrundySequence) -> Vec<Block<A>> {
    let first = sizes(&values[..values.len().min(MOST_SPOKEN)]);
    let point = |(size, &value): (usize, &u64)| [size as f64, value as f64];
    let plot = Plot {
        title: "Grundy value by size".to_owned(),
        points: values.iter().enumerate().map(point).collect(),
        unit: "",
        is_joined: false,
        band: period.map(|it| it.start as f64 - 0.5..(it.start + it.length) as f64 - 0.5),
    };
    let mut words = format!("From 0 up: {first}…");
    if let Some(period) = period {
        words += &format!(" {period}, which is proved. The band is one period.");
    }
    vec![Block::Plot(plot), Block::quiet(words)]
}
