//! Spawns, moves and dismisses heaps and counters until they show the current scene.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use egui::{Vec2, emath::Float, vec2};

use super::arrange::{Arrangement, Arrangements, arrange, level};
use super::{Counter, HeapEntity};
use crate::app::draw::Theme;
use crate::app::events::Perform;
use crate::app::table::Springs;
use crate::app::table::motion::{Leaving, Motion, Path, Pose};
use crate::app::table::panes::Panes;
use crate::app::view::Look;
use crate::app::view::Shown;
use crate::model::play::Side;
use crate::screens::common::{Effect, Sound};

/// A counter that was on the table before the scene changed.
struct OldCounter {
    entity: Entity,
    value: u64,
    motion: Motion,
    heap_place: Vec2,
}

/// A counter that a heap has gained.
struct NewCounter {
    counter: Counter,
    pose: Pose,
    heap: Entity,
    heap_place: Vec2,
}

pub(in crate::app::table) fn place_heaps(
    mut commands: Commands,
    (shown, panes, theme): (Res<Shown>, If<Res<Panes>>, Res<Theme>),
    (last, springs): (Option<Res<Arrangements>>, Res<Springs>),
    heaps: Query<(Entity, &HeapEntity, &Motion), Without<Leaving>>,
    counters: Query<(Entity, &Counter, &Motion, &ChildOf), Without<Leaving>>,
    mut effects: MessageWriter<Perform>,
) {
    let Some(scene) = shown.scene() else { return };
    let last = last.filter(|last| !heaps.is_empty() && last.0.len() == scene.boards().len());
    let arranged = |(index, (board, &floor))| {
        let extent = last
            .as_ref()
            .and_then(|last| last.0.get(index).map(|it: &Arrangement| it.extent));
        arrange(&theme, board, floor, extent.unwrap_or_default())
    };
    let mut arrangements: Vec<_> = (scene.boards().iter().zip(&panes.floors).enumerate())
        .map(arranged)
        .collect();
    level(&mut arrangements, scene.boards(), &panes.floors);
    let stacks = || {
        let boards = scene.boards().iter().zip(&arrangements);
        boards.flat_map(|(board, it)| {
            (board.heaps.iter().zip(&it.stacks)).map(|(heap, stack)| (heap, stack, it.scale))
        })
    };
    let old_sizes: HashMap<_, _> = heaps.iter().map(|(_, h, _)| (h.key, h.size)).collect();
    let sizes: HashMap<_, _> = stacks().map(|(h, ..)| (h.key, h.size())).collect();
    // The first frame has no earlier scene, and a game should not greet anyone with a noise.
    if sizes != old_sizes && !shown.is_added() {
        effects.write(Perform(Effect::Sound(Sound::Counter)));
    }

    // The counters on the table, from which each is removed as the scene claims it.
    let mut unclaimed = HashMap::new();
    for (entity, counter, &motion, parent) in &counters {
        if let Ok((_, heap, base)) = heaps.get(parent.parent()) {
            let old = OldCounter {
                entity,
                value: counter.value(),
                motion,
                heap_place: base.pose().place,
            };
            unclaimed.insert((heap.key, counter.id), old);
        }
    }
    let mut gained = Vec::new();
    for (heap, stack, scale) in stacks() {
        let (key, size, place) = (heap.key, heap.size(), stack.base.to_vec2());
        let base = Pose::flat(place, scale.coin_width, theme.palette.shadow);
        let (parent, motion) = match heaps.iter().find(|(_, old, _)| old.key == key) {
            Some((entity, _, motion)) => (entity, motion.redirected(base)),
            None => (commands.spawn_empty().id(), Motion::fade_in(base)),
        };
        let components = (HeapEntity { key, size }, motion);
        commands.entity(parent).insert(components);
        let grew = size > old_sizes.get(&key).copied().unwrap_or(0);
        let shrank = size < old_sizes.get(&key).copied().unwrap_or(0);
        for (index, &counter) in stack.counters.iter().enumerate() {
            let pose = counter.resting_pose(&theme.palette, heap, index, scale);
            if let Some(old) = unclaimed.remove(&(key, counter.id)) {
                let motion = match shrank && old.motion.pose() == pose {
                    true => Motion::settle(
                        pose,
                        scale.thickness * 0.5 * (index + 1) as f32 / stack.counters.len() as f32,
                    ),
                    false => old.motion.redirected(pose),
                };
                commands.entity(old.entity).insert((counter, motion));
            } else if grew && counter.look != Look::Arriving {
                gained.push(NewCounter {
                    counter,
                    pose,
                    heap: parent,
                    heap_place: place,
                });
            } else {
                commands.spawn((counter, Motion::fade_in(pose), ChildOf(parent)));
            }
        }
    }

    for (entity, heap, motion) in &heaps {
        if !sizes.contains_key(&heap.key) {
            commands.entity(entity).insert((Leaving, motion.fade_out()));
        }
    }
    let mut taken = Vec::new();
    for ((key, _), old) in unclaimed {
        if sizes.get(&key) < old_sizes.get(&key) {
            taken.push((!sizes.contains_key(&key), old));
        } else {
            // The heap lost nothing: this counter was only bundled anew, or only a preview.
            commands
                .entity(old.entity)
                .insert((Leaving, old.motion.fade_out()));
        }
    }
    // Top counters go first, and those of a heap that is thrown away whole go last.
    taken.sort_by_key(|(heap_goes, old)| (*heap_goes, old.motion.pose().place.y.ord()));
    let taken = taken.into_iter().map(|(_, old)| old).collect();
    let edge = if scene.taker == Side::Player {
        panes.table().left()
    } else {
        panes.table().right()
    };
    play_move(&mut commands, taken, gained, &springs.0, edge);
    commands.insert_resource(Arrangements(arrangements));
}

/// Taken counters fly to heaps that grew, or else slide together to the table's `edge`. Other gained
/// ones come from the `springs`, or drop in.
fn play_move(
    commands: &mut Commands,
    mut taken: Vec<OldCounter>,
    gained: Vec<NewCounter>,
    springs: &[Pose],
    edge: f32,
) {
    let arriving = gained.len();
    for (index, new) in gained.into_iter().enumerate() {
        let value = new.counter.value();
        let motion = match taken.iter().position(|old| old.value == value) {
            Some(source) => {
                let old = taken.remove(source);
                commands.entity(old.entity).despawn();
                let from = old.motion.pose().shifted(old.heap_place - new.heap_place);
                Motion::new(from, new.pose, Path::Arc)
            }
            None => match springs.get(index) {
                Some(spring) => Motion::new(spring.shifted(-new.heap_place), new.pose, Path::Arc),
                None => Motion::drop_in(new.pose),
            },
        };
        let motion = motion.staggered(index, arriving);
        commands.spawn((new.counter, motion, ChildOf(new.heap)));
    }
    for old in taken {
        let from = old.motion.pose();
        let away = from.shifted(vec2(edge - old.heap_place.x, 0.0)).unseen();
        let motion = Motion::new(from, away, Path::Slide);
        commands.entity(old.entity).insert((Leaving, motion));
    }
}
