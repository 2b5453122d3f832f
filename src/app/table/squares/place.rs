//! Spawns, moves and dismisses the pieces on squares until they show the current scene.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use egui::vec2;

use super::PieceEntity;
use super::grid::Grid;
use crate::app::draw::{Palette, Theme};
use crate::app::events::Perform;
use crate::app::table::Springs;
use crate::app::table::motion::{Leaving, Motion, Path, Pose};
use crate::app::table::panes::Panes;
use crate::app::view::{Glow, Look, Shown, Square, Tiling};
use crate::model::play::{Figure, Lay, Piece};
use crate::screens::common::{Effect, Sound};

/// A coin's thickness, as a share of its width.
const COIN_THICKNESS: f32 = 0.24;

pub(super) fn place_pieces(
    mut commands: Commands,
    (shown, theme, panes): (Res<Shown>, Res<Theme>, If<Res<Panes>>),
    pieces: Query<(Entity, &PieceEntity, &Motion), Without<Leaving>>,
    mut springs: ResMut<Springs>,
    mut effects: MessageWriter<Perform>,
) {
    let boards = shown.scene().map_or(&[][..], |scene| scene.boards());
    let mut unclaimed: HashMap<_, _> = pieces
        .iter()
        .map(|it| ((it.1.board, it.1.piece.key), it))
        .collect();
    let mut has_moved = false;
    springs.0.clear();
    for (board, (scene, &floor)) in boards.iter().zip(&panes.floors).enumerate() {
        let Some(tiling) = scene.tiling() else {
            continue;
        };
        let grid = Grid::fitting(&theme, tiling, floor);
        let counted = tiling
            .tiles
            .iter()
            .filter(|tile| tile.glow == Glow::Counted);
        springs
            .0
            .extend(counted.map(|tile| counted_pose(&theme.palette, grid, tile.square)));
        for (index, &(piece, look)) in tiling.pieces.iter().enumerate() {
            let (to, component) = (
                resting_pose(&theme.palette, grid, tiling, index),
                PieceEntity { board, piece },
            );
            match unclaimed.remove(&(board, piece.key)) {
                Some((entity, old, motion)) if old.piece != piece && look != Look::Arriving => {
                    let path = if slides(tiling, grid, old.piece, piece) {
                        Path::Slide
                    } else {
                        Path::Arc
                    };
                    commands
                        .entity(entity)
                        .insert((component, Motion::new(motion.pose(), to, path)));
                    has_moved = true;
                }
                Some((entity, _, motion)) => {
                    _ = commands
                        .entity(entity)
                        .insert((component, motion.redirected(to)))
                }
                None if look == Look::Arriving => {
                    _ = commands.spawn((component, Motion::fade_in(to)))
                }
                None => {
                    _ = commands.spawn((
                        component,
                        Motion::drop_in(to).staggered(index, tiling.pieces.len()),
                    ))
                }
            }
        }
    }
    for (entity, old, motion) in unclaimed.into_values() {
        let is_knocked = old.piece.figure == Figure::Skittle
            && boards
                .get(old.board)
                .is_some_and(|it| it.tiling().is_some());
        let exit = boards
            .get(old.board)
            .zip(panes.floors.get(old.board))
            .and_then(|(scene, &floor)| {
                let tiling = scene.tiling()?;
                let exit = tiling.exits.iter().find(|it| it.key == old.piece.key)?;
                Some(
                    Grid::fitting(&theme, tiling, floor)
                        .rect(exit.square)
                        .center()
                        .to_vec2(),
                )
            });
        let leaving = match is_knocked {
            _ if let Some(place) = exit => Motion::new(
                motion.pose(),
                Pose {
                    place,
                    ..motion.pose()
                }
                .unseen(),
                Path::Slide,
            ),
            true => {
                let fallen = Pose {
                    thickness: 0.0,
                    ..motion.pose().shifted(vec2(0.5, 0.3) * motion.to.width)
                };
                Motion::new(motion.pose(), fallen.unseen(), Path::Arc)
            }
            false => motion.fade_out(),
        };
        commands.entity(entity).insert((Leaving, leaving));
        has_moved |= is_knocked || exit.is_some();
    }
    if has_moved {
        effects.write(Perform(Effect::Sound(Sound::Counter)));
    }
}

/// Whether a piece has a clear, straight way from one square to the other.
fn slides(tiling: &Tiling, grid: Grid, from: Piece, to: Piece) -> bool {
    let between = |square: Square, axis: usize| {
        let (a, b) = (from.square[axis], to.square[axis]);
        (a.min(b)..=a.max(b)).contains(&square[axis])
    };
    let is_in_way = |(other, _): &(Piece, Look)| {
        other.key != to.key && between(other.square, 0) && between(other.square, 1)
    };
    match tiling.frame.lay {
        Lay::Track(track) if track.shoves() => true,
        _ => {
            from.square != to.square
                && grid.in_line(from.square[0], to.square[0])
                && !tiling.pieces.iter().any(is_in_way)
        }
    }
}

/// A small counter on a square that is being counted.
pub(super) fn counted_pose(palette: &Palette, grid: Grid, square: Square) -> Pose {
    let (rect, width) = (grid.rect(square), grid.piece_width() * 0.55);
    let place = vec2(rect.center().x, rect.top() + rect.height() * 0.22);
    Pose {
        thickness: width * COIN_THICKNESS,
        ..Pose::flat(place, width, palette.picked_counter)
    }
}

/// A skittle's thickness is its height. A turtle's runs from 0 on its back to 1 on its feet.
fn resting_pose(palette: &Palette, grid: Grid, tiling: &Tiling, index: usize) -> Pose {
    let (piece, look) = tiling.pieces[index];
    let (rect, width) = (grid.rect(piece.square), grid.piece_width());
    let in_pile = |pieces: &[(Piece, Look)]| {
        pieces
            .iter()
            .filter(|it| it.0.square == piece.square)
            .count() as f32
    };
    let (base, thickness, tint) = match piece.figure {
        Figure::Coin => {
            let thickness =
                (width * COIN_THICKNESS).min(rect.height() * 0.6 / in_pile(&tiling.pieces));
            (
                rect.center().y + width * 0.22 - thickness * in_pile(&tiling.pieces[..index]),
                thickness,
                palette.place(0),
            )
        }
        Figure::Queen => (rect.center().y, 0.0, palette.brass),
        Figure::Block => (rect.center().y, 0.0, palette.red_counter),
        Figure::Skittle => (
            rect.bottom() - 3.0,
            (rect.height() - 8.0).min(width * 2.3),
            palette.place(0),
        ),
        Figure::Turtle { upright: true } => (rect.center().y, 1.0, palette.block(4)),
        Figure::Turtle { upright: false } => (rect.center().y, 0.0, palette.place(1)),
    };
    let lift = if look == Look::Picked {
        width * 0.16
    } else {
        0.0
    };
    Pose {
        place: vec2(rect.center().x, base - lift),
        width,
        thickness,
        tint: if look == Look::Plain || piece.figure == Figure::Block {
            tint
        } else {
            palette.picked_counter
        },
        opacity: match (look, piece.figure) {
            (Look::Arriving, Figure::Block | Figure::Queen) => 0.8,
            (Look::Arriving, _) => 0.45,
            _ => 1.0,
        },
    }
}
