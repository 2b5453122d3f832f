//! How the pieces of every board get from one pose to the next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Color32, Vec2, lerp, vec2};

use super::TableStep;
use crate::app::draw::Theme;
use crate::app::input::SkipAnimation;
use crate::app::pacing::NextFrame;
use crate::app::view::MOVE_TIME;

/// The seconds within which all the pieces of one move set off.
const STAGGER: f32 = 0.24;

/// Marks a piece that has left the stage. It is removed once its motion ends.
#[derive(Component)]
pub struct Leaving;

/// Where a piece is and how it looks, in whatever units suit its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub place: Vec2,
    pub width: f32,
    pub thickness: f32,
    pub tint: Color32,
    pub opacity: f32,
}

impl Pose {
    pub(super) fn flat(place: Vec2, width: f32, tint: Color32) -> Self {
        Self {
            place,
            width,
            thickness: 0.0,
            tint,
            opacity: 1.0,
        }
    }

    pub(super) fn shifted(mut self, by: Vec2) -> Self {
        self.place += by;
        self
    }

    pub(super) fn unseen(mut self) -> Self {
        self.opacity = 0.0;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Path {
    /// Already there.
    Rest,
    /// A quick adjustment.
    Glide,
    /// A fall with a bounce.
    Drop,
    /// A move along the board.
    Slide,
    /// A move through the air.
    Arc,
}

/// A piece's way from one pose to another. It goes by time, so it looks the same at any frame rate.
#[derive(Component, Clone, Copy, Debug)]
pub struct Motion {
    pub(super) from: Pose,
    pub(super) to: Pose,
    path: Path,
    /// Seconds since the piece set off, negative until it does. `length` is in seconds too.
    elapsed: f32,
    length: f32,
}

impl Motion {
    pub(super) fn new(from: Pose, to: Pose, path: Path) -> Self {
        let length = match path {
            Path::Rest => 0.0,
            Path::Glide => 0.24,
            Path::Drop => 0.42,
            Path::Slide | Path::Arc => MOVE_TIME.as_secs_f32(),
        };
        Self {
            from,
            to,
            path,
            elapsed: 0.0,
            length,
        }
    }

    pub(super) fn fade_in(pose: Pose) -> Self {
        Self::new(pose.unseen(), pose, Path::Glide)
    }

    pub(super) fn drop_in(pose: Pose) -> Self {
        let above = pose.shifted(vec2(0.0, -pose.width * 0.7));
        Self::new(above.unseen(), pose, Path::Drop)
    }

    /// A small bounce, as a weight comes off.
    pub(super) fn settle(pose: Pose, height: f32) -> Self {
        Self::new(pose.shifted(vec2(0.0, -height.min(8.0))), pose, Path::Drop)
    }

    pub(super) fn fade_out(&self) -> Self {
        Self::new(self.pose(), self.pose().unseen(), Path::Glide)
    }

    /// Delays the `index`th of `count` pieces. Those that fly still take [`MOVE_TIME`] in all.
    pub(super) fn staggered(mut self, index: usize, count: usize) -> Self {
        let interval = STAGGER / count.max(1) as f32;
        self.elapsed = -interval * index as f32;
        if self.path == Path::Arc {
            self.length -= STAGGER - interval;
        }
        self
    }

    /// Glides to `to`. A piece that is in the middle of a move keeps its course, and ends it there.
    pub(super) fn redirected(self, to: Pose) -> Self {
        match self.to == to || (self.path != Path::Glide && !self.is_over()) {
            true => Self { to, ..self },
            false => Self::new(self.pose(), to, Path::Glide),
        }
    }

    fn is_over(&self) -> bool {
        self.elapsed >= self.length
    }

    /// The piece's pose right now.
    pub fn pose(&self) -> Pose {
        use EaseFunction::*;
        let (from, to) = (self.from, self.to);
        if self.is_over() {
            return to;
        }
        let time = (self.elapsed / self.length).max(0.0);
        let (easing, pace, fade) = match self.path {
            Path::Rest | Path::Glide => (CubicOut, time, time),
            Path::Drop => (BounceOut, time * (0.6 + time * 0.4), time * 5.0),
            Path::Slide => (CubicInOut, time, time.powi(4)),
            Path::Arc => (SineInOut, time, time.powi(3)),
        };
        let travel = easing.sample_clamped(pace);
        let peak = if self.path == Path::Arc { 0.6 } else { 0.0 };
        let lift = peak * from.width * 4.0 * time * (1.0 - time);
        Pose {
            place: lerp(from.place..=to.place, travel) - vec2(0.0, lift),
            width: lerp(from.width..=to.width, travel),
            thickness: lerp(from.thickness..=to.thickness, travel),
            tint: from.tint.lerp_to_gamma(to.tint, travel),
            opacity: lerp(from.opacity..=to.opacity, fade.min(1.0)),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let advance = advance_motions.in_set(TableStep::Advance);
    let settle = settle_motions.in_set(TableStep::Settle);
    app.add_systems(EguiPrimaryContextPass, (advance, settle));
}

/// Runs before pieces are placed, so that a new motion counts neither the last sleep nor a skip.
fn advance_motions(
    time: Res<Time<Real>>,
    mut skips: MessageReader<SkipAnimation>,
    motions: Query<&mut Motion>,
) {
    let seconds = skips.read().last().map_or(time.delta_secs(), |_| f32::MAX);
    for mut motion in motions {
        motion.elapsed = motion.length.min(motion.elapsed + seconds);
    }
}

/// Applies reduced motion, removes pieces that have left, and stays awake while any still moves.
fn settle_motions(
    mut commands: Commands,
    theme: Res<Theme>,
    pieces: Query<(Entity, &mut Motion, Has<Leaving>, Has<Children>)>,
    mut next: ResMut<NextFrame>,
) {
    for (entity, mut motion, leaving, has_children) in pieces {
        if theme.reduced_motion {
            motion.elapsed = motion.length;
        }
        if !motion.is_over() {
            next.at_once();
        } else if leaving && !has_children {
            commands.entity(entity).despawn();
        }
    }
}
