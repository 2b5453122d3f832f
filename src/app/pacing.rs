//! Lets the game sleep whenever nothing moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;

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
    // With this, the renderer dates each frame by the end of the last, which may be a sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<NextFrame>();
    app.add_systems(First, |mut next: ResMut<NextFrame>| {
        next.within = NextFrame::HEARTBEAT
    });
}

#[cfg(test)]
mod tests {
    use bevy::platform::time::Instant;
    use bevy::time::{TimePlugin, create_time_channels};

    use super::*;

    #[test]
    fn a_frame_is_dated_by_its_waking() {
        let (renderer, receiver) = create_time_channels();
        let mut app = App::new();
        app.insert_resource(receiver)
            .add_plugins((TimePlugin, plugin));
        let woken = Instant::now();
        let _ = renderer.0.try_send(woken - NextFrame::HEARTBEAT);
        app.update();
        assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
    }
}
