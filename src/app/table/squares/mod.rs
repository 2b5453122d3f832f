//! The board of squares: each piece on it is an entity.
//!
//! Poses are in points. A piece's place is the middle of its base.

mod axes;
mod figures;
mod grid;
mod paint;
mod place;
mod touch;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::TableStep;
use crate::model::play::Piece;

#[derive(Component)]
pub struct PieceEntity {
    /// Its board's place in the scene.
    board: usize,
    piece: Piece,
}

pub(super) fn plugin(app: &mut App) {
    // After the heaps, whose new counters come from the squares that the last scene counted.
    let place = place::place_pieces
        .in_set(TableStep::Place)
        .after(super::heaps::place_heaps);
    let paint = paint::paint_squares
        .in_set(TableStep::Paint)
        .before(super::heaps::paint_heaps);
    app.add_systems(EguiPrimaryContextPass, (place, paint));
}
