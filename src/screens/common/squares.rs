//! A table whose pieces stand on squares, as it stands on the stage.

use crate::model::play::{EntryAction, Figure, Piece, Square, Squares, Table, Touches};
use crate::view::{Action, Control, Glow, Look, Setter, Tile, Tiling};
use crate::words::capitalised;

/// Tells a piece's faint preview from the piece itself.
const PREVIEW_KEY: u64 = 1 << 63;

/// The squares, with the pieces picked out that differ in `next`.
pub fn tiling<A>(table: &Table, squares: &Squares, next: Option<&Table>) -> Tiling<A> {
    let tile = |square| Tile::new(square, squares.label(square));
    let rows = squares.rows.iter();
    let rows: Vec<String> = rows
        .map(|row| format!("{} {}", row.name, row.size()))
        .collect();
    let spoken = match rows.is_empty() {
        true => capitalised(&table.rules().describe_position(table.position())),
        false => format!("Rows: {}", rows.join(", ")),
    };
    let mut tiling = Tiling::new(squares.frame.squares().map(tile).collect(), spoken);
    (tiling.frame, tiling.rows, tiling.exits) = (
        squares.frame.clone(),
        squares.rows.clone(),
        squares.exits.clone(),
    );
    let after = next.and_then(Table::squares);
    for &piece in &squares.pieces {
        let look = match after
            .as_ref()
            .is_none_or(|after| after.pieces.contains(&piece))
        {
            true => Look::Plain,
            // A block lasts one turn, so it is gone once the queen has a square to go to.
            false if piece.figure == Figure::Block => continue,
            false => Look::Picked,
        };
        tiling.pieces.push((piece, look));
    }
    let later = after
        .iter()
        .flat_map(|after| after.pieces.iter().chain(&after.exits));
    let stays = |later: &Piece| {
        (squares.pieces.iter()).any(|it| (it.key, it.square) == (later.key, later.square))
    };
    let preview = |&piece: &Piece| {
        (
            Piece {
                key: piece.key | PREVIEW_KEY,
                ..piece
            },
            Look::Arriving,
        )
    };
    tiling
        .pieces
        .extend(later.filter(|it| !stays(it)).map(preview));
    tiling
}

/// Shows what has been touched, and gives a control (`square-0`…) to each square that can be.
pub fn take_touches(
    tiling: &mut Tiling<EntryAction>,
    squares: &Squares,
    touches: Touches,
    is_whole: bool,
) {
    let Touches {
        touched,
        starts,
        onward,
    } = touches;
    let mut pieces = tiling.pieces.iter_mut().rev();
    let is_held = |(piece, look): &&mut (Piece, Look)| {
        Some(&piece.square) == touched.first() && *look != Look::Arriving
    };
    if let Some((_, look)) = pieces.find(is_held) {
        *look = Look::Picked;
    }
    for tile in &mut tiling.tiles {
        let (square, is_open) = (tile.square, onward.contains(&tile.square));
        if is_open && !touched.is_empty() && !touched.contains(&square) {
            tile.glow = Glow::Open;
        }
        if is_open || starts.contains(&square) {
            let (name, id) = (
                squares.name(square),
                match square {
                    [column, 0] => format!("square-{column}"),
                    [column, row] => format!("square-{column}-{row}"),
                },
            );
            let mut control = Control::new(id, name, EntryAction::Touch(square));
            let ends_move = touched.last() == Some(&square) && is_whole;
            control.confirm = ends_move.then_some(Action::Own(EntryAction::Confirm));
            tile.control = Some(control.selected(touched.contains(&square)));
        }
    }
    tiling.drag = Some(Setter::new(|[from, to]: [Square; 2]| EntryAction::Drag {
        from,
        to,
    }));
}
