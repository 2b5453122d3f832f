//! Draws pieces on squares in black and white. Lengths are in tenths of a millimetre.

use super::escaped;
use crate::model::play::{Figure, Lay, Square, Squares};
use crate::rules::Track;
use crate::words::heap_name;

const WIDEST: u64 = 84;
const TALLEST: u64 = 520;
const NARROWEST: u64 = 52;
/// The room under each line of squares for its numbers.
const FOOT: u64 = 46;

/// The squares in lines that fit `width`.
pub fn svg(squares: &Squares, width: u64, spoken: &str) -> String {
    let ([columns, rows], lay) = (squares.frame.size, squares.frame.lay);
    let across = match lay {
        Lay::Strip => columns
            .div_ceil(columns.div_ceil(width / NARROWEST).max(1))
            .max(1),
        _ => columns,
    };
    let (side, lines) = match lay {
        Lay::Strip => (
            (width / across).min(WIDEST),
            columns.div_ceil(across).max(1),
        ),
        _ => (
            (width / (across + 2))
                .min(WIDEST)
                .min(TALLEST / rows.max(1)),
            1,
        ),
    };
    let corner = |[column, row]: Square| {
        let down = if lay == Lay::Chess {
            rows - 1 - row
        } else {
            row
        };
        let left = (width - side * across) / 2;
        (
            left + column % across * side,
            4 + column / across * (side + FOOT) + down * side,
        )
    };
    let text =
        |x: u64, y: u64, words: &str| format!("<text x={x} y={y} font-size=34>{words}</text>");
    let mut shapes = String::new();
    let is_drawn = |square: &Square| squares.rows.is_empty() && !squares.frame.is_off(*square);
    for square @ [column, row] in squares.frame.squares().filter(is_drawn) {
        let ((x, y), is_hub) = (
            corner(square),
            column == 0 && matches!(lay, Lay::Track(Track::Star(_))),
        );
        let height = if is_hub { side * rows } else { side };
        shapes += &format!("<rect x={x} y={y} width={side} height={height} />");
        if is_hub || row == if lay == Lay::Chess { 0 } else { rows - 1 } {
            let number = squares.first_number.unwrap_or(0) + column;
            shapes += &text(x + side / 2, y + height + 34, &number.to_string());
        }
        let name = match lay {
            Lay::Strip => continue,
            Lay::Chess | Lay::Track(Track::Plane { .. }) => row.to_string(),
            Lay::Track(_) => heap_name(row as usize),
        };
        if column + 1 == columns {
            shapes += &text(x + side + 26, y + side / 2 + 12, &name);
        }
    }
    for row in &squares.rows {
        let (x, y) = corner([row.columns.start, 0]);
        shapes += &text(
            x + side / 2 + 8,
            y + side + 34,
            &format!("{} {}", row.name, row.size()),
        );
    }
    for piece in &squares.pieces {
        let ((x, y), half) = (corner(piece.square), side / 2);
        let (class, across, down) = match piece.figure {
            Figure::Skittle => (" class=red", side / 6, side * 2 / 5),
            Figure::Turtle { upright: false } => ("", side / 3, side / 4),
            Figure::Turtle { upright: true } => (" class=red", side / 3, side / 4),
            Figure::Block => {
                shapes += &text(x + half, y + half + 12, "×");
                continue;
            }
            Figure::Queen => (" class=red", side * 3 / 8, side * 3 / 8),
            Figure::Coin => ("", side * 3 / 8, side * 3 / 8),
        };
        let (left, top, wide, high) = (x + half - across, y + half - down, 2 * across, 2 * down);
        shapes +=
            &format!("<rect x={left} y={top} width={wide} height={high} rx={across}{class} />");
        let pile = squares
            .pieces
            .iter()
            .filter(|it| it.square == piece.square)
            .count();
        if pile > 1 {
            shapes += &text(x + half, y + half + 12, &format!("×{pile}"));
        }
    }
    let (height, spoken) = (lines * (side * rows + FOOT) + 4, escaped(spoken));
    format!(
        "<svg class=heaps viewBox=\"0 0 {width} {height}\" role=img aria-label=\"{spoken}\">{shapes}</svg>"
    )
}
