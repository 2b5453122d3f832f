//! The rhythm of something held down.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(400);
const THEN: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    due: Duration,
    pub has_fired: bool,
}

impl Repeat {
    pub fn pressed_at(now: Duration) -> Self {
        Self {
            due: now + FIRST,
            has_fired: false,
        }
    }

    pub fn fires(&mut self, now: Duration) -> bool {
        let fires = now >= self.due;
        if fires {
            *self = Self {
                due: now + THEN,
                has_fired: true,
            };
        }
        fires
    }

    pub fn wait(&self, now: Duration) -> Duration {
        self.due.saturating_sub(now)
    }
}
