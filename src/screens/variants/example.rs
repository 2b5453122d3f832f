//! A move that plays itself once on the table, and then rests.

use std::time::Duration;

use crate::model::play::Table;
use crate::rules::Rules;
use crate::screens::common::table;
use crate::view::{Scene, StageId};

/// How long the heaps stand as they are, and then with the move lifted.
const HOLDS: [Duration; 2] = [Duration::from_millis(1100), Duration::from_millis(1600)];

pub struct ExampleMove {
    pub stage: StageId,
    /// How many of the holds are over.
    pub step: usize,
    table: Table,
    next: Table,
}

impl ExampleMove {
    pub fn new(rules: &Rules) -> Self {
        let (from, to) = rules.example();
        // Where there is a pass, that is the new thing to show.
        let pass = rules.move_to(&from, rules.heaps(&from));
        // A die in the air shows nothing until it lands.
        let to = rules.rolls(&to).pop().map_or(to, |(landed, _)| landed);
        let table = Table::new(rules, &from);
        Self {
            stage: StageId::default(),
            step: 0,
            next: table.after(&pass.unwrap_or(to)),
            table,
        }
    }

    pub fn hold(&self) -> Option<Duration> {
        HOLDS.get(self.step).copied()
    }

    /// The whole move in words.
    pub fn spoken(&self) -> String {
        let (rules, made) = (self.table.rules(), self.next.last_move());
        match rules.is_sum() || rules.shape().graph.is_some() || rules.shape().track.is_some() {
            true => format!("Example:\n{made}"),
            false => format!(
                "Example, from {}:\n{made}",
                rules.describe_position(self.table.position())
            ),
        }
    }

    pub fn scene<A>(&self) -> Scene<A> {
        let mut scene = match self.step {
            0 => table::scene(&self.table),
            1 => table::preview(&self.table, Some(&self.next)),
            _ => table::scene(&self.next),
        };
        scene.caption = Some(self.spoken());
        scene
    }
}
