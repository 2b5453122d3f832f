//! Lets a pointer tap a square or drag from one to another, and the focus rest on a square.

use egui::{Id, Pos2, Rect};

use super::grid::Grid;
use crate::app::draw::Canvas;
use crate::app::view::{Action, Square, Tile, Tiling};

/// How far a touch may miss a square that has a control, and still mean it.
const FINGER: f32 = 12.0;

/// A press that has not yet ended.
pub(super) struct Press {
    board: usize,
    from: Square,
    /// Where it was last dragged to, once it has left its square.
    to: Option<Square>,
}

/// Returns the square under a hovering mouse.
pub(super) fn follow_pointer(
    canvas: &mut Canvas,
    (board, tiling): (usize, &Tiling),
    grid: Grid,
    floor: Rect,
    release: Option<&Action>,
    press: &mut Option<Press>,
) -> Option<Square> {
    for tile in &tiling.tiles {
        if let Some(control) = &tile.control {
            canvas.focusable(grid.rect(tile.square).shrink(3.0), control);
        }
    }
    let drag = tiling.drag.as_ref()?;
    let pointer = canvas.draggable(floor, Id::new(("squares", board)));
    let distance = |tile: &&Tile, point: Pos2| grid.rect(tile.square).distance_to_pos(point);
    let meant = |point: Pos2| {
        let tiles = tiling.tiles.iter().filter(|tile| tile.control.is_some());
        let near = tiles.filter(|tile| distance(tile, point) <= FINGER);
        near.min_by(|a, b| distance(a, point).total_cmp(&distance(b, point)))
    };
    let under = pointer.press.and_then(|point| {
        let mut tiles = tiling.tiles.iter();
        tiles.find(|tile| grid.rect(tile.square).contains(point))
    });
    let mut held = press.take_if(|press| press.board == board).or_else(|| {
        let from = meant(pointer.press?)?.square;
        Some(Press {
            board,
            from,
            to: None,
        })
    });
    if let Some((held, tile)) = held.as_mut().zip(under) {
        // A press that began just outside its square has not moved yet.
        let is_still = held.to.is_none()
            && pointer
                .press
                .and_then(meant)
                .is_some_and(|it| it.square == held.from);
        if !is_still && held.to.replace(tile.square) != Some(tile.square) {
            canvas.send(drag.to([held.from, tile.square]));
        }
    }
    let release = release.filter(|_| held.is_some() && !pointer.down);
    match held {
        Some(held) if pointer.down => *press = Some(held),
        Some(Press { from, to: None, .. }) => {
            let tapped = tiling.tiles.iter().find(|tile| tile.square == from);
            if let Some(control) = tapped.and_then(|tile| tile.control.as_ref()) {
                canvas.send(control.action.clone());
            }
        }
        _ => {}
    }
    release
        .into_iter()
        .for_each(|action| canvas.send(action.clone()));
    pointer.hover.and_then(meant).map(|tile| tile.square)
}
