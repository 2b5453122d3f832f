//! Spawns, moves and dismisses entities until they show the current scene.

use bevy::platform::collections::HashMap;
use bevy::prelude::{
    ChildOf, Commands, DetectChanges, Entity, MessageWriter, Query, Res, ResMut, Resource, With,
    Without,
};
use egui::vec2;

use super::arrange::{Arrangement, Extent, arrange};
use super::director::{Director, Present, Wanted};
use super::motion::{Motion, Pose};
use super::pieces::{Piece, PieceId};
use super::{Counter, HeapEntity, Leaving, TableArea};
use crate::app::ui::surface::Surfaces;
use crate::app::ui::theme;
use crate::app::view::Shown;
use crate::app::view::{Heap, Look};
use crate::screens::common::{Effect, Sound};

#[derive(Resource, Default)]
pub(super) struct Table {
    deal: Option<crate::view::StageId>,
    extent: Extent,
    sizes: HashMap<u64, u64>,
    pub arrangement: Option<Arrangement>,
}

pub(super) fn follow_scene(
    mut commands: Commands,
    mut surfaces: Surfaces,
    (shown, area): (Res<Shown>, Res<TableArea>),
    mut table: ResMut<Table>,
    every_heap: Query<Entity, With<HeapEntity>>,
    heaps: Query<(Entity, &HeapEntity, &Pose, &Motion), Without<Leaving>>,
    counters: Query<(Entity, &Counter, &ChildOf, &Pose, &Motion), Without<Leaving>>,
    mut effects: MessageWriter<crate::app::events::Perform>,
) {
    if !shown.is_changed() && !area.is_changed() {
        return;
    }
    let deal = shown.scene().and(shown.stage_id);
    let fresh = deal != table.deal;
    if fresh {
        every_heap
            .iter()
            .for_each(|heap| commands.entity(heap).despawn());
        *table = Table {
            deal,
            ..Table::default()
        };
    }
    let Some(scene) = shown.scene() else { return };
    let surface = surfaces.surface();
    let director = Director {
        now: surface.now.as_secs_f64(),
        still: surface.reduced_motion,
    };
    let arrangement = arrange(&surface.pen, scene, area.0, &mut table.extent);

    let mut old_heaps: HashMap<u64, _> = heaps
        .iter()
        .filter(|_| !fresh)
        .map(|(entity, heap, pose, motion)| (heap.key, (entity, *pose, *motion)))
        .collect();
    let mut present: HashMap<(u64, PieceId), Present> = HashMap::default();
    for (entity, counter, parent, &pose, &motion) in counters.iter().filter(|_| !fresh) {
        if let Ok((_, heap, heap_pose, _)) = heaps.get(parent.parent()) {
            present.insert(
                (heap.key, counter.id),
                Present {
                    entity,
                    value: counter.value(),
                    pose,
                    motion,
                    heap_place: heap_pose.place,
                },
            );
        }
    }

    let mut wanted = Vec::new();
    for (heap, stack) in scene.heaps.iter().zip(&arrangement.stacks) {
        let place = stack.base.to_vec2();
        let footprint = Pose {
            place,
            width: arrangement.coin_width,
            thickness: 0.0,
            tint: theme::GROUND,
            opacity: 1.0,
        };
        let entity = match old_heaps.remove(&heap.key) {
            Some((entity, pose, motion)) => commands
                .entity(entity)
                .insert(director.redirect(pose, motion, footprint))
                .id(),
            None => commands
                .spawn((
                    HeapEntity { key: heap.key },
                    footprint,
                    director.glide(footprint.unseen(), footprint),
                ))
                .id(),
        };
        let heap_grew = heap.size() > table.sizes.get(&heap.key).copied().unwrap_or(0);
        for (index, (id, piece, height)) in stack.pieces.iter().enumerate() {
            let pose = resting_pose(heap, piece, index, *height, &arrangement);
            let counter = Counter {
                id: *id,
                piece: piece.clone(),
            };
            match present.remove(&(heap.key, *id)) {
                Some(old) => {
                    _ = commands
                        .entity(old.entity)
                        .insert((counter, director.redirect(old.pose, old.motion, pose)))
                }
                None => wanted.push(Wanted {
                    heap: entity,
                    heap_place: place,
                    heap_grew,
                    counter,
                    pose,
                }),
            }
        }
    }
    for (entity, pose, _) in old_heaps.into_values() {
        commands
            .entity(entity)
            .insert((Leaving, director.glide(pose, pose.unseen())));
    }

    let sizes: HashMap<u64, u64> = scene
        .heaps
        .iter()
        .map(|heap| (heap.key, heap.size()))
        .collect();
    let mut taken = Vec::new();
    for ((heap, _), old) in present {
        if sizes.get(&heap) < table.sizes.get(&heap) {
            taken.push((sizes.contains_key(&heap), old));
        } else {
            // It was only rebundled, or only promised.
            commands
                .entity(old.entity)
                .insert((Leaving, director.glide(old.pose, old.pose.unseen())));
        }
    }
    // The first frame has no earlier scene, and a game should not greet anyone with a noise.
    if sizes != table.sizes && !shown.is_added() {
        effects.write(crate::app::events::Perform(Effect::Sound(Sound::Counter)));
    }
    // Top counters go first, and those of a heap that is thrown away whole go last.
    taken.sort_by(|(a_stays, a), (b_stays, b)| {
        b_stays
            .cmp(a_stays)
            .then(a.pose.place.y.total_cmp(&b.pose.place.y))
    });
    director.exchange(
        &mut commands,
        taken.into_iter().map(|(_, old)| old).collect(),
        wanted,
    );
    table.sizes = sizes;
    table.arrangement = Some(arrangement);
}

/// Counters lie slightly askew, each always the same way.
fn resting_pose(
    heap: &Heap,
    piece: &Piece,
    index: usize,
    height: f32,
    arrangement: &Arrangement,
) -> Pose {
    let askew =
        (index as f32 * 2.4 + (heap.key % 64) as f32 * 1.7).sin() * arrangement.coin_width * 0.014;
    Pose {
        place: vec2(askew, -height),
        width: arrangement.coin_width * if piece.look == Look::Lit { 1.07 } else { 1.0 },
        thickness: arrangement.thickness * piece.thickness,
        tint: if heap.dimmed {
            piece.tint.lerp_to_gamma(theme::PANEL, 0.55)
        } else {
            piece.tint
        },
        opacity: if piece.look == Look::Arriving {
            0.3
        } else {
            1.0
        },
    }
}
