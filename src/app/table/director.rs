//! Chooses how counters travel: dropping in, gliding, or flying to another heap or off the table.

use bevy::prelude::{ChildOf, Commands, Entity};
use egui::{Vec2, vec2};

use super::motion::{Motion, Path, Pose};
use super::{Counter, Leaving};
use crate::app::view::{Look, MOVE_TIME};

const GLIDE_SECONDS: f32 = 0.24;
const DROP_SECONDS: f32 = 0.42;
/// All the counters of a deal, or of a move, set off within this.
const STAGGER_SECONDS: f32 = 0.24;

/// A counter that is on the table now.
pub(super) struct Present {
    pub entity: Entity,
    pub value: u64,
    pub pose: Pose,
    pub motion: Motion,
    pub heap_place: Vec2,
}

/// A counter that the scene has and the table lacks.
pub(super) struct Wanted {
    pub heap: Entity,
    pub heap_place: Vec2,
    pub heap_grew: bool,
    pub counter: Counter,
    pub pose: Pose,
}

/// Makes motions that start now, or that are already over for a player who wants less motion.
pub(super) struct Director {
    pub now: f64,
    pub still: bool,
}

impl Director {
    fn motion(&self, from: Pose, to: Pose, path: Path, delay: f32, length: f32) -> Motion {
        Motion {
            from,
            to,
            path,
            start: self.now + f64::from(delay),
            length: if self.still { 0.0 } else { length },
        }
    }

    pub fn glide(&self, from: Pose, to: Pose) -> Motion {
        self.motion(from, to, Path::Glide, 0.0, GLIDE_SECONDS)
    }

    /// A counter in the air keeps its course and only lands elsewhere.
    pub fn redirect(&self, pose: Pose, motion: Motion, to: Pose) -> Motion {
        let airborne = motion.path != Path::Glide && !motion.is_over(self.now);
        if motion.to == to || airborne {
            Motion { to, ..motion }
        } else {
            self.glide(pose, to)
        }
    }

    /// The `index`th of `count` counters of one move, which together take [`MOVE_TIME`].
    fn flight(&self, from: Pose, to: Pose, index: usize, count: usize) -> Motion {
        let stagger = STAGGER_SECONDS * (1.0 - 1.0 / count.max(1) as f32);
        let delay = STAGGER_SECONDS * index as f32 / count.max(1) as f32;
        self.motion(
            from,
            to,
            Path::Arc(from.width * 0.6),
            delay,
            MOVE_TIME.as_secs_f32() - stagger,
        )
    }

    /// Taken counters fly to heaps that grew, or else off the table. Other new ones drop in.
    pub fn exchange(&self, commands: &mut Commands, mut taken: Vec<Present>, wanted: Vec<Wanted>) {
        let (moving, arriving) = (taken.len(), wanted.len());
        for (index, new) in wanted.into_iter().enumerate() {
            let real = new.heap_grew && new.counter.piece.look != Look::Arriving;
            let source = taken
                .iter()
                .position(|old| real && old.value == new.counter.value());
            let motion = match source.map(|source| taken.remove(source)) {
                Some(old) => {
                    commands.entity(old.entity).despawn();
                    self.flight(
                        old.pose.shifted(old.heap_place - new.heap_place),
                        new.pose,
                        index,
                        arriving,
                    )
                }
                None if real => {
                    let above = new.pose.shifted(vec2(0.0, -new.pose.width * 0.7)).unseen();
                    self.motion(
                        above,
                        new.pose,
                        Path::Drop,
                        STAGGER_SECONDS * index as f32 / arriving as f32,
                        DROP_SECONDS,
                    )
                }
                None => self.glide(new.pose.unseen(), new.pose),
            };
            commands.spawn((new.counter, motion.from, motion, ChildOf(new.heap)));
        }
        for (index, old) in taken.into_iter().enumerate() {
            let away = old.pose.shifted(vec2(-1.9, -0.5) * old.pose.width).unseen();
            commands
                .entity(old.entity)
                .insert((Leaving, self.flight(old.pose, away, index, moving)));
        }
    }
}
