//! A working whose searches are still under way, a slice at a time.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::script::Script;
use super::variant::{self, Task};
use crate::rules::Solver;

/// A try lists again what the last one listed, so a slice must in time grow to fit the longest list.
const TRIES_A_SLICE: u64 = 16;

#[derive(Clone)]
pub(super) struct Pending {
    task: Task,
    /// Shared, since a working is cloned with its screen.
    solver: Arc<Mutex<Solver>>,
    tries: u64,
}

impl Pending {
    pub fn new(task: Task) -> Self {
        Self {
            solver: Arc::new(Mutex::new(Solver::new(task.table.rules().clone()))),
            task,
            tries: 0,
        }
    }

    /// Works for about one slice, and returns the script once it is whole.
    pub fn advance(&mut self) -> Option<Script> {
        let budget = Solver::SLICE * (1 + self.tries / TRIES_A_SLICE);
        self.tries += 1;
        variant::script(&self.task, &mut *self.solver.lock().ok()?, budget)
    }
}

impl fmt::Debug for Pending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.task.fmt(formatter)
    }
}
