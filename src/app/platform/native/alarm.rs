//! A thread that wakes the sleeping game when its next frame is due.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::pacing::NextFrame;
use crate::app::platform::Inbox;

#[derive(Resource)]
struct Alarm(Sender<Duration>);

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let (sender, settings) = mpsc::channel();
    std::thread::spawn(move || {
        let mut delay = Duration::MAX;
        loop {
            delay = match settings.recv_timeout(delay) {
                Ok(delay) => delay,
                Err(RecvTimeoutError::Timeout) => {
                    inbox.wake();
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    app.insert_resource(Alarm(sender))
        .add_systems(Last, set_alarm);
}

fn set_alarm(alarm: Res<Alarm>, next: Res<NextFrame>) {
    // The thread outlives the sender, so this cannot fail.
    let _ = alarm.0.send(next.delay());
}
