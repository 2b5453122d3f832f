//! How a graded game's prospect changes with its bonus, or with its heap.

use crate::rules::{Ending, Position, Prospect, Rules, Scoring, Solver};

const WIDEST_BONUS: i64 = 12;
const TALLEST_HEAP: u64 = 30;

#[derive(Clone, Debug)]
pub enum Curve {
    /// The mover's lead from this position, at each bonus.
    Lead(Position, Vec<(i64, i64)>),
    /// The mover's chance at each heap from 1 up.
    Chance(Vec<f64>),
}

impl Curve {
    pub fn of(rules: &Rules) -> Option<Self> {
        match rules.shape().ending {
            Ending::Scored(Scoring::Bonus(_)) => {
                let start = rules.default_start();
                let lead = |bonus: i64| {
                    let rules = Rules::new(&rules.spec().clone().with("bonus", bonus)).ok()?;
                    match Solver::new(rules).advance_prospect(&start, None, u64::MAX)? {
                        Prospect::Lead { points, .. } => Some((bonus, points)),
                        Prospect::Chance(_) => None,
                    }
                };
                let leads = (-WIDEST_BONUS..=WIDEST_BONUS).filter_map(lead).collect();
                Some(Self::Lead(start, leads))
            }
            Ending::Chance => {
                let mut solver = Solver::new(rules.clone());
                let chance = |heap| match solver.advance_prospect(
                    &Position::new(&[heap]),
                    None,
                    u64::MAX,
                )? {
                    Prospect::Chance(chance) => Some(chance),
                    Prospect::Lead { .. } => None,
                };
                Some(Self::Chance(
                    (1..=TALLEST_HEAP).filter_map(chance).collect(),
                ))
            }
            _ => None,
        }
    }
}
