//! The Grundy values of a game's single heaps, for a plot.

use crate::rules::{Method, Period, Position, Rules, Solver};

/// How far the plot goes: at least, at most, and where no period is known.
const SHORTEST: u64 = 24;
const LONGEST: u64 = 400;
const WITHOUT_PERIOD: u64 = 200;

#[derive(Clone, Debug)]
pub struct GrundySequence {
    /// From the empty heap up.
    pub values: Vec<u64>,
    pub period: Option<Period>,
}

impl GrundySequence {
    /// Enough values to show the period three times. `None` unless each heap is a game of its own.
    pub fn of(rules: &Rules) -> Option<Self> {
        if !rules.has_separate_heaps() || rules.bouton().is_some() {
            return None;
        }
        let mut solver = Solver::new(rules.clone());
        let wanted = |period: Period| (period.start + 3 * period.length).clamp(SHORTEST, LONGEST);
        let mut last = solver.period().map_or(WITHOUT_PERIOD, wanted);
        if rules.method() == Some(Method::Sum) {
            last = last.min(rules.quick_grundy_limit(1));
        }
        let value = |heap| solver.solve(&Position::new(&[heap])).grundy;
        Some(Self {
            values: (0..=last).map_while(value).collect(),
            period: solver.period(),
        })
    }
}
