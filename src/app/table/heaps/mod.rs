//! The board of heaps: each heap is an entity, with its counters as children.
//!
//! Poses are in points. A heap's place is the middle of its base, and a counter's is measured from it.

mod arrange;
mod counters;
mod floor;
mod grab;
mod graph;
mod labels;
mod marks;
mod paint;
mod place;
mod token;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::TableStep;
pub use counters::Counter;
pub(super) use paint::paint_heaps;
pub(super) use place::place_heaps;

#[derive(Component)]
pub struct HeapEntity {
    key: u64,
    size: u64,
}

pub(super) fn plugin(app: &mut App) {
    let place = (place_heaps, graph::place_markers)
        .chain()
        .in_set(TableStep::Place);
    let paint = (paint_heaps, graph::paint_markers)
        .chain()
        .in_set(TableStep::Paint);
    app.add_systems(EguiPrimaryContextPass, (place, paint));
}
