//! Works a map out, a slice of time at a go.

use super::cells::place_in_shell;
use super::{Cell, Cells, Layer, Plan};
use crate::rules::{Order, Period, Solver};

/// What a formula costs, in the solver's steps, which count it as one.
const STEPS_PER_CELL: u64 = 4;

/// A surplus is only looked up, which is this much of the work of a formula.
const SURPLUS_WEIGHT: f64 = 0.125;

pub struct Survey {
    plan: Plan,
    solver: Solver,
    cells: Cells,
    /// The cells found so far of the next row and column.
    shell: Vec<Cell>,
}

impl Survey {
    pub fn new(plan: Plan) -> Self {
        Self {
            solver: Solver::new(plan.rules().clone()),
            cells: Cells::new(plan.is_strip()),
            shell: Vec::new(),
            plan,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Changes the plan, and returns whether that made another picture and so wiped the cells. The
    /// solver keeps what it has learnt, since one slice leads to the next.
    pub fn replan(&mut self, change: impl FnOnce(&mut Plan)) -> bool {
        let picture = |plan: &Plan| (plan.layer(), plan.is_strip(), plan.slice().to_vec());
        let before = picture(&self.plan);
        change(&mut self.plan);
        let wiped = picture(&self.plan) != before;
        if wiped {
            self.cells = Cells::new(self.plan.is_strip());
            self.shell.clear();
        }
        wiped
    }

    /// How much of a map with this side is known, from 0 to 1.
    pub fn progress(&self, side: u64) -> f32 {
        let along = (self.cells.side() as f32 / side.max(1) as f32).min(1.0);
        if self.cells.is_strip() {
            along
        } else {
            along * along
        }
    }

    /// How the values repeat, on a strip of Grundy values, once that is proved.
    pub fn period(&self) -> Option<Period> {
        (self.solver.period())
            .filter(|_| self.plan.is_strip() && self.plan.layer() == Layer::Grundy)
    }

    /// The solver's steps so far.
    pub fn steps(&self) -> u64 {
        self.solver.steps()
    }

    /// Does the work of about `budget` steps on two heaps, and returns whether the map now reaches
    /// `side`.
    pub fn advance(&mut self, side: u64, budget: u64) -> bool {
        let weight = match self.plan.layer() {
            Layer::Surplus => SURPLUS_WEIGHT,
            _ => self.plan.rules().step_weight(self.plan.heaps().len()),
        };
        let mut budget = (budget as f64 / weight).ceil() as u64;
        let side = side.min(self.plan.side());
        while self.cells.side() < side && budget > 0 {
            let before = self.solver.steps();
            let Some(cell) = self.next_cell(budget) else {
                return false;
            };
            budget = budget.saturating_sub(self.solver.steps() - before + STEPS_PER_CELL);
            self.shell.push(cell);
            self.close_shell();
        }
        self.cells.side() >= side
    }

    fn next_cell(&mut self, budget: u64) -> Option<Cell> {
        let place = place_in_shell(self.cells.side(), self.shell.len() as u64);
        let Some(position) = self.plan.position(place) else {
            return Some(Cell::Absent);
        };
        let verdict = match self.plan.layer() {
            Layer::Surplus => {
                return self
                    .plan
                    .rules()
                    .theory()?
                    .surplus(&position)
                    .map(Cell::Surplus);
            }
            Layer::Lost => self.solver.advance(&position, budget),
            Layer::Grundy => self.solver.advance_grundy(&position, budget),
        };
        verdict.map(Cell::from)
    }

    fn close_shell(&mut self) {
        let (size, length) = (self.cells.side() as usize, self.cells.next_shell_length());
        // Where order does not matter, the row is the column again.
        if self.plan.rules().shape().order == Order::Free && self.shell.len() == size + 1 {
            self.shell.extend_from_within(..length - self.shell.len());
        }
        if self.shell.len() == length {
            self.cells.push(&self.shell);
            self.shell.clear();
        }
    }
}
