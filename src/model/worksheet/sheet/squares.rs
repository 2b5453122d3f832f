//! Draws pieces on squares in black and white. Lengths are in tenths of a millimetre.

use super::escaped;
use crate::model::play::{Figure, Squares};

const WIDEST: u64 = 84;
const NARROWEST: u64 = 52;
/// The room under each line of squares for its numbers.
const FOOT: u64 = 46;

/// The squares in lines that fit `width`.
pub fn svg(squares: &Squares, width: u64, spoken: &str) -> String {
    let lines = squares.columns.div_ceil(width / NARROWEST).max(1);
    let across = squares.columns.div_ceil(lines).max(1);
    let side = (width / across).min(WIDEST);
    let corner = |column: u64| {
        let left = (width - side * across) / 2;
        (
            left + column % across * side,
            4 + column / across * (side + FOOT),
        )
    };
    let text =
        |x: u64, y: u64, words: &str| format!("<text x={x} y={y} font-size=34>{words}</text>");
    let mut shapes = String::new();
    for column in (0..squares.columns).filter(|_| squares.first_number.is_some()) {
        let (x, y) = corner(column);
        shapes += &format!("<rect x={x} y={y} width={side} height={side} />");
        shapes += &text(x + side / 2, y + side + 34, &squares.label([column, 0]));
    }
    for row in &squares.rows {
        let (x, y) = corner(row.columns.start);
        shapes += &text(
            x + side / 2 + 8,
            y + side + 34,
            &format!("{} {}", row.name, row.size()),
        );
    }
    for piece in &squares.pieces {
        let ((x, y), half) = (corner(piece.square[0]), side / 2);
        let (class, across, down) = match piece.figure {
            Figure::Skittle => (" class=red", side / 6, side * 2 / 5),
            Figure::Turtle { upright: false } => ("", side / 3, side / 4),
            Figure::Turtle { upright: true } => (" class=red", side / 3, side / 4),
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
    let (height, spoken) = (lines * (side + FOOT) + 4, escaped(spoken));
    format!(
        "<svg class=heaps viewBox=\"0 0 {width} {height}\" role=img aria-label=\"{spoken}\">{shapes}</svg>"
    )
}
