//! Leads and chances, for the games that have them.

use super::{Search, Valuation};
use crate::rules::{Ending, Position, Prospect, Rules, Scoring};

/// Whether the mover takes the last counter, if that counts, and their lead. It is kept small for
/// the memo.
type Standing = (bool, i32);

impl Valuation for Scoring {
    type Worth = Standing;
    /// The position, and the best of its moves so far.
    type Partial = (Position, Option<Standing>);

    fn begin(self, _rules: &Rules, position: &Position) -> Self::Partial {
        (position.clone(), None)
    }

    fn add(self, (from, best): &mut Self::Partial, to: &Position, worth: Standing) -> bool {
        *best = (*best).max(Some(after_move(self, from, to, worth)));
        false
    }

    fn finish(self, (_, best): Self::Partial) -> Standing {
        best.unwrap_or_default()
    }
}

/// The standing of whoever made a move, from that of the player who must answer it.
fn after_move(scoring: Scoring, from: &[u64], to: &[u64], (wins, lead): Standing) -> Standing {
    (
        scoring == Scoring::WinFirst && !wins,
        scoring.gain(from, to) as i32 - lead,
    )
}

pub(super) enum Grader {
    Points(Scoring, Search<Scoring>),
    /// Each die's weights, and the mover's chance at each heap so far.
    Chance(Vec<Vec<u64>>, Vec<f64>),
}

impl Grader {
    pub fn of(rules: &Rules) -> Option<Self> {
        match rules.shape().ending {
            Ending::Scored(scoring) => Some(Self::Points(scoring, Search::new(rules.clone()))),
            Ending::Chance => Some(Self::Chance(rules.shape().dice.clone(), vec![1.0])),
            _ => None,
        }
    }

    /// The prospect at `from`, or else that of making the move to `to`. It adds its work to `steps`.
    pub fn run(
        &mut self,
        from: &Position,
        to: Option<&Position>,
        steps: &mut u64,
        deadline: u64,
    ) -> Option<Prospect> {
        match self {
            Self::Points(scoring, search) => {
                search.steps = *steps;
                let worth = search.run(to.unwrap_or(from), *scoring, deadline);
                *steps = search.steps;
                let (wins, points) =
                    to.map_or(worth, |to| Some(after_move(*scoring, from, to, worth?)))?;
                let wins = (*scoring == Scoring::WinFirst).then_some(wins);
                Some(Prospect::Lead {
                    wins,
                    points: points.into(),
                })
            }
            Self::Chance(dice, chances) => {
                let heap = *from.first()? as usize;
                while chances.len() <= heap {
                    let each = dice.iter().map(|die| with_die(die, chances, chances.len()));
                    chances.push(each.fold(0.0, f64::max));
                    *steps += dice.len() as u64;
                    if *steps > deadline {
                        return None;
                    }
                }
                Some(Prospect::Chance(match to.unwrap_or(from)[..] {
                    [_, die] => with_die(dice.get(die as usize)?, chances, heap),
                    _ => chances[heap],
                }))
            }
        }
    }
}

/// The chance of someone who rolls this die, given those at every smaller heap.
fn with_die(weights: &[u64], chances: &[f64], heap: usize) -> f64 {
    let rolled =
        |(roll, &weight): (usize, &u64)| weight as f64 * (1.0 - chances[heap.saturating_sub(roll)]);
    (1..).zip(weights).map(rolled).sum::<f64>() / weights.iter().sum::<u64>() as f64
}
