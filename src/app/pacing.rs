//! Lets the game sleep whenever nothing moves.

use std::time::Duration;

use bevy::prelude::*;

/// When this frame wants the next. The platform sets an alarm by it at the end of the frame.
#[derive(Resource, Default)]
pub struct NextFrame {
    within: Duration,
}

impl NextFrame {
    /// How often an idle game looks around for a new day.
    pub const HEARTBEAT: Duration = Duration::from_secs(2);

    pub fn within(&mut self, delay: Duration) {
        self.within = self.within.min(delay);
    }

    pub fn at_once(&mut self) {
        self.within = Duration::ZERO;
    }

    pub fn delay(&self) -> Duration {
        self.within
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>();
    app.add_systems(First, |mut next: ResMut<NextFrame>| {
        next.within = NextFrame::HEARTBEAT
    });
}
