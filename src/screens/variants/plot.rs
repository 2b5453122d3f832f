//! A game's Grundy sequence, as a plot.

use crate::model::map::GrundySequence;
use crate::view::{Block, Plot};
use crate::words::sizes;

/// How many values are read out.
const MOST_SPOKEN: usize = 16;

pub fn blocks<A>(GrundySequence { values, period }: &GrundySequence) -> Vec<Block<A>> {
    let first = sizes(&values[..values.len().min(MOST_SPOKEN)]);
    let point = |(size, &value): (usize, &u64)| [size as f64, value as f64];
    let plot = Plot {
        title: "Grundy value by size".to_owned(),
        points: values.iter().enumerate().map(point).collect(),
        band: period.map(|it| it.start as f64 - 0.5..(it.start + it.length) as f64 - 0.5),
    };
    let mut words = format!("From 0 up: {first}…");
    if let Some(period) = period {
        words += &format!(" {period}, which is proved. The band is one period.");
    }
    vec![Block::Plot(plot), Block::quiet(words)]
}
