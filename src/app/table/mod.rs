//! The table: each heap is an entity, with its counters as children.
//!
//! The entities only show the current [`Scene`](crate::app::view::Scene). When it changes, each is given
//! a [`Motion`](motion::Motion) from where it is to where it belongs. They are painted through egui,
//! which spares the web download a second renderer.

mod arrange;
mod coin;
mod director;
mod grab;
mod labels;
mod motion;
mod paint;
mod pieces;
mod sync;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::ui::DrawScreen;

/// The part of the window that the screen has left for its stage.
#[derive(Resource, PartialEq)]
pub(super) struct TableArea(pub egui::Rect);

/// Brings everything that is moving to rest.
#[derive(Message)]
pub(super) struct SkipAnimation;

#[derive(Component)]
pub struct HeapEntity {
    key: u64,
}

/// One counter, or one chip that stands for several.
#[derive(Component)]
pub struct Counter {
    id: pieces::PieceId,
    piece: pieces::Piece,
}

impl Counter {
    pub fn value(&self) -> u64 {
        self.piece.value
    }
}

/// No longer in the scene, and removed once its motion ends.
#[derive(Component)]
pub struct Leaving;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TableArea(egui::Rect::ZERO))
        .init_resource::<sync::Table>()
        .add_message::<SkipAnimation>();
    // Inside the egui pass, so that the table uses this frame's layout and not the last one's.
    app.add_systems(
        EguiPrimaryContextPass,
        (
            motion::skip_motions.run_if(on_message::<SkipAnimation>),
            sync::follow_scene,
            motion::advance_motions,
            paint::paint_table,
        )
            .chain()
            .after(DrawScreen),
    );
}
