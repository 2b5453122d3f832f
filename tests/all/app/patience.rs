//! Waits for another thread or process.

use std::thread;
use std::time::{Duration, Instant};

/// Only so that a failure ends. Nothing is expected to take a tenth of this.
const GIVE_UP: Duration = Duration::from_secs(120);

#[track_caller]
pub fn until(what: &str, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < GIVE_UP, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
