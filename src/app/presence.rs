//! Whether the player is there, and the time that has passed while they were.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::schedule::FrameStep;
use super::states::Presence;

/// The player came or went, perhaps long before this frame: a hidden page gets no frames.
#[derive(Message)]
pub struct PresenceChanged(pub Presence, pub Instant);

/// `Time<Attended>` is real time, less any while the player was away.
#[derive(Default)]
pub struct Attended {
    presence: Presence,
    counted_to: Option<Instant>,
}

impl Attended {
    /// The attended time since the last call.
    fn count_to(&mut self, now: Instant) -> Duration {
        let last = self.counted_to.unwrap_or(now);
        self.counted_to = Some(now.max(last));
        match self.presence {
            Presence::Here => now.saturating_duration_since(last),
            Presence::Away => Duration::ZERO,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PresenceChanged>()
        .init_resource::<Time<Attended>>();
    let between = count_attended_time
        .after(FrameStep::Receive)
        .before(FrameStep::Tick);
    app.add_systems(PreUpdate, between);
}

fn count_attended_time(
    real: Res<Time<Real>>,
    mut changes: MessageReader<PresenceChanged>,
    mut time: ResMut<Time<Attended>>,
    mut next: ResMut<NextState<Presence>>,
) {
    let (attended, mut delta) = (time.context_mut(), Duration::ZERO);
    for &PresenceChanged(presence, at) in changes.read() {
        delta += attended.count_to(at);
        attended.presence = presence;
        NextState::set_if_neq(&mut next, presence);
    }
    delta += real
        .last_update()
        .map_or(Duration::ZERO, |now| attended.count_to(now));
    time.advance_by(delta);
}
