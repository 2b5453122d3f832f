//! A move that plays itself once on the table, and then rests.

use std::time::Duration;

use crate::model::play::Table;
use crate::rules::{Position, Rules};
use crate::view::Scene;
use crate::words::sizes;

const LIFTED_AT: Duration = Duration::from_millis(1100);
const MADE_AT: Duration = Duration::from_millis(2700);

pub struct Example {
    table: Table,
    to: Position,
    /// `None` until the first tick, which carries the time that passed before the card opened.
    age: Option<Duration>,
}

impl Example {
    pub fn new(rules: &Rules, deal: u64) -> Self {
        let (from, to) = rules.example();
        // Where there is a pass, that is the new thing to show.
        let pass = rules.move_to(&from, rules.heaps(&from));
        Self {
            table: Table::new(rules, &from, deal),
            to: pass.unwrap_or(to),
            age: None,
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.age = Some(
            self.age
                .map_or(Duration::ZERO, |age| age.saturating_add(elapsed)),
        );
    }

    pub fn next_wake(&self) -> Option<Duration> {
        let Some(age) = self.age else {
            return Some(Duration::ZERO);
        };
        let next = [LIFTED_AT, MADE_AT].into_iter().find(|&at| at > age)?;
        Some(next - age)
    }

    /// The whole move in words.
    pub fn spoken(&self) -> String {
        let after = self.table.after(&self.to);
        let heaps = sizes(self.table.heaps());
        format!("Example, from {heaps}:\n{}", after.last_move())
    }

    pub fn scene(&self) -> Scene {
        let age = self.age.unwrap_or_default();
        let mut scene = if age < LIFTED_AT {
            self.table.scene()
        } else if age < MADE_AT {
            self.table.preview(&self.to)
        } else {
            self.table.after(&self.to).scene()
        };
        scene.caption = Some(self.spoken());
        scene
    }
}
