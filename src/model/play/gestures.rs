//! What to touch, to make each move on a board of squares.

use super::{Square, Table};
use crate::rules::{MoveStyle, Slide};

/// The squares to touch, in order, and the table that doing so leads to.
#[derive(Clone, Debug)]
pub struct Gesture {
    pub squares: Vec<Square>,
    pub next: Table,
}

impl Table {
    /// Every way to make a move on the squares. One move may have several.
    pub(super) fn gestures(&self) -> Vec<Gesture> {
        let (rules, from) = (self.rules(), self.position());
        if let Some(track) = rules.shape().track {
            let gesture = |slide: Slide| Gesture {
                squares: [from, &slide.left]
                    .map(|it| track.coins(it)[slide.coin])
                    .into(),
                next: self.slid(track, &slide),
            };
            return track.slides(from).map(gesture).collect();
        }
        let mut gestures = Vec::new();
        let mut add = |columns: &[u64], next: &Table| {
            let mut squares: Vec<Square> = columns.iter().map(|&column| [column, 0]).collect();
            squares.dedup();
            let next = next.clone();
            gestures.push(Gesture { squares, next });
        };
        if rules.shape().style == MoveStyle::Knock {
            for (row, (&start, &size)) in self.keys().iter().zip(from.iter()).enumerate() {
                for (first, last) in
                    (0..size).flat_map(|first| (first..size).map(move |last| (first, last)))
                {
                    if let Some(next) = self.knocked(row, first, size - 1 - last) {
                        add(&[start + first, start + last], &next);
                        add(&[start + last, start + first], &next);
                    }
                }
            }
            return gestures;
        }
        for to in rules.moves(from) {
            let changed: Vec<usize> = (0..from.len()).filter(|&it| from[it] != to[it]).collect();
            let (Some(&low), Some(&high)) = (changed.first(), changed.last()) else {
                continue;
            };
            match rules.shape().style {
                MoveStyle::Flip => {
                    let next = self.after(&to);
                    add(&[high as u64, low as u64], &next);
                    if from[low] == 1 {
                        add(&[low as u64, high as u64], &next);
                    }
                }
                // Only the top coin of a pile can be picked up.
                _ if from[high + 1..].contains(&from[high]) => {}
                _ => add(&[from[high], to[high]], &self.after(&to)),
            }
        }
        gestures
    }
}
