//! The table: the boards that games are played on, whose pieces are entities.
//!
//! A board is a module with a `plugin`. In [`TableStep::Place`] it gives each piece a [`Motion`] to
//! where the stage says that it belongs, and in [`TableStep::Paint`] it paints each where its
//! motion has got to. Timing, skipping, reduced motion and clearing away are done for it.
//!
//! Pieces are painted through egui, which spares the web download a second renderer.

mod caption;
mod coin;
mod heaps;
mod moments;
mod motion;
mod packing;
mod panes;
mod queen;
mod sign;
mod squares;

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::draw::{DrawStep, StageArea, Theme};
use super::view::{Shown, Stage, StageId};
pub use heaps::{Counter, HeapEntity};
pub use moments::Moment;
pub use motion::{Leaving, Motion};
pub use queen::Queen;
pub use squares::PieceEntity;

/// The table's steps, in order. They run in the egui pass, so that they use this frame's layout.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TableStep {
    Advance,
    /// Shares out the stage. Like `Place`, it runs only when the stage, its area or the theme has changed.
    Lay,
    Place,
    Settle,
    /// Paints what lies under every board.
    Floor,
    Paint,
}

/// Where the next counters that a heap gains are to fly from: the squares that were counted for it.
#[derive(Resource, Default)]
struct Springs(Vec<motion::Pose>);

pub(super) fn plugin(app: &mut App) {
    use TableStep::*;
    let steps = (
        Advance,
        (Lay, Place).chain().run_if(stage_changed),
        Settle,
        Floor,
        Paint,
    )
        .chain();
    app.configure_sets(EguiPrimaryContextPass, steps.in_set(DrawStep::Table))
        .add_systems(EguiPrimaryContextPass, clear_table.in_set(Advance))
        .init_resource::<Springs>()
        .add_plugins((motion::plugin, panes::plugin, moments::plugin))
        .add_plugins((heaps::plugin, squares::plugin, queen::plugin));
}

fn stage_changed(
    shown: Res<Shown>,
    area: Res<StageArea>,
    theme: Res<Theme>,
    enlarged: Res<panes::Enlarged>,
) -> bool {
    shown.is_changed() || area.is_changed() || theme.is_changed() || enlarged.is_changed()
}

/// Removes every piece when another board, or a fresh position on the same one, takes the stage.
fn clear_table(
    mut commands: Commands,
    shown: Res<Shown>,
    pieces: Query<Entity, (With<Motion>, Without<ChildOf>)>,
    mut last: Local<Option<(Discriminant<Stage>, StageId)>>,
) {
    let current = shown.stage.as_ref().map(discriminant).zip(shown.stage_id);
    if std::mem::replace(&mut *last, current) != current {
        for piece in &pieces {
            commands.entity(piece).despawn();
        }
    }
}
