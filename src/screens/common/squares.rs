//! A table whose pieces stand on squares, as it stands on the stage.

use crate::model::play::{EntryAction, Piece, Pointing, Square, Squares, Table};
use crate::view::{Action, Control, Glow, Look, Setter, Tile, Tiling};
use crate::words::capitalised;

/// Tells a piece's faint preview from the piece itself.
const PREVIEW_KEY: u64 = 1 << 63;

/// The squares, with the pieces picked out that differ in `next`.
pub fn tiling<A>(table: &Table, squares: &Squares, next: Option<&Table>) -> Tiling<A> {
    let tile = |column| Tile::new([column, 0], squares.label([column, 0]));
    let rows = squares.rows.iter();
    let rows: Vec<String> = rows
        .map(|row| format!("{} {}", row.name, row.size()))
        .collect();
    let spoken = match rows.is_empty() {
        true => capitalised(&table.rules().describe_position(table.position())),
        false => format!("Rows: {}", rows.join(", ")),
    };
    let mut tiling = Tiling::new((0..squares.columns).map(tile).collect(), spoken);
    tiling.rows.clone_from(&squares.rows);
    let after = next.and_then(Table::squares);
    let mut previews = Vec::new();
    for &piece in &squares.pieces {
        let later = (after.as_ref()).map_or(Some(&piece), |after| {
            after.pieces.iter().find(|later| later.key == piece.key)
        });
        let look = if later == Some(&piece) {
            Look::Plain
        } else {
            Look::Picked
        };
        tiling.pieces.push((piece, look));
        if let Some(&moved) = later.filter(|later| later.square != piece.square) {
            let key = piece.key | PREVIEW_KEY;
            previews.push((Piece { key, ..moved }, Look::Arriving));
        }
    }
    tiling.pieces.extend(previews);
    tiling
}

/// Shows what has been touched, and gives a control (`square-0`…) to each square that can be.
pub fn take_touches(tiling: &mut Tiling<EntryAction>, squares: &Squares, pointing: &Pointing) {
    let touched = pointing.touched();
    let mut pieces = tiling.pieces.iter_mut().rev();
    let is_held = |(piece, look): &&mut (Piece, Look)| {
        Some(&piece.square) == touched.first() && *look != Look::Arriving
    };
    if let Some((_, look)) = pieces.find(is_held) {
        *look = Look::Picked;
    }
    let starts: Vec<_> = pointing.starts().collect();
    let onward: Vec<_> = pointing.onward().map(|(square, _)| square).collect();
    for tile in &mut tiling.tiles {
        let (square, is_open) = (tile.square, onward.contains(&tile.square));
        if is_open && !touched.is_empty() && !touched.contains(&square) {
            tile.glow = Glow::Open;
        }
        if is_open || starts.contains(&square) {
            let (id, name) = (format!("square-{}", square[0]), squares.name(square));
            let mut control = Control::new(id, name, EntryAction::Touch(square));
            let ends_move = touched.last() == Some(&square) && pointing.next_table().is_some();
            control.confirm = ends_move.then_some(Action::Own(EntryAction::Confirm));
            tile.control = Some(control.selected(touched.contains(&square)));
        }
    }
    tiling.drag = Some(Setter::new(|[from, to]: [Square; 2]| EntryAction::Drag {
        from,
        to,
    }));
}
