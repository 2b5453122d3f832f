//! How things on the table get from one pose to the next.

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::{Children, Commands, Component, Entity, Has, Query, Real, Res, ResMut, Time};
use egui::{Color32, Vec2, lerp, vec2};

use super::Leaving;
use crate::app::pacing::NextFrame;

/// How a heap or a counter is drawn right now. A counter's place is measured from its heap's.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub place: Vec2,
    pub width: f32,
    pub thickness: f32,
    pub tint: Color32,
    pub opacity: f32,
}

impl Pose {
    pub fn shifted(self, by: Vec2) -> Self {
        Self {
            place: self.place + by,
            ..self
        }
    }

    pub fn unseen(self) -> Self {
        Self {
            opacity: 0.0,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Path {
    Glide,
    Drop,
    /// Over an arc of this height.
    Arc(f32),
}

/// A function of the time, so that it looks the same at any frame rate.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Motion {
    pub from: Pose,
    pub to: Pose,
    pub path: Path,
    /// In seconds, as is `length`.
    pub start: f64,
    pub length: f32,
}

impl Motion {
    fn progress(&self, now: f64) -> f32 {
        if self.length > 0.0 {
            ((now - self.start) as f32 / self.length).clamp(0.0, 1.0)
        } else {
            1.0
        }
    }

    pub fn is_over(&self, now: f64) -> bool {
        self.progress(now) >= 1.0
    }

    fn pose(&self, now: f64) -> Pose {
        let time = self.progress(now);
        let (travel, fade, lift) = match self.path {
            Path::Glide => (EaseFunction::CubicOut.sample_clamped(time), time, 0.0),
            Path::Drop => (
                EaseFunction::BounceOut.sample_clamped(time * 0.6 + time * time * 0.4),
                (time * 5.0).min(1.0),
                0.0,
            ),
            Path::Arc(height) => (
                EaseFunction::SineInOut.sample_clamped(time),
                time.powi(3),
                height * 4.0 * time * (1.0 - time),
            ),
        };
        let (from, to) = (self.from, self.to);
        Pose {
            place: lerp(from.place..=to.place, travel) - vec2(0.0, lift),
            width: lerp(from.width..=to.width, travel),
            thickness: lerp(from.thickness..=to.thickness, travel),
            tint: from.tint.lerp_to_gamma(to.tint, travel),
            opacity: lerp(from.opacity..=to.opacity, fade),
        }
    }
}

pub(super) fn skip_motions(motions: Query<&mut Motion>) {
    for mut motion in motions {
        motion.length = 0.0;
    }
}

pub(super) fn advance_motions(
    mut commands: Commands,
    time: Res<Time<Real>>,
    things: Query<(Entity, &Motion, &mut Pose, Has<Leaving>, Has<Children>)>,
    mut next: ResMut<NextFrame>,
) {
    let now = time.elapsed_secs_f64();
    for (entity, motion, mut pose, leaving, has_counters) in things {
        *pose = motion.pose(now);
        if !motion.is_over(now) {
            next.at_once();
        } else if leaving && !has_counters {
            commands.entity(entity).despawn();
        }
    }
}
