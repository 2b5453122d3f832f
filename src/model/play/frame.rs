//! The squares of a board, which stay as they are for a whole game.

use crate::rules::{MoveStyle, Position, Rules, Square, Track, tallest};

/// A strip is at least this long, so that a game's last squares do not fill the table.
const SHORTEST_STRIP: u64 = 6;
const SMALLEST_GRID: u64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lay {
    /// One strip, which wraps onto further lines where the screen is narrow.
    #[default]
    Strip,
    /// The board of a track. Any squares that are off it are there too, to be moved to.
    Track(Track),
    /// A chessboard, with square (0, 0) at the bottom left.
    Chess,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub lay: Lay,
    /// How many columns and rows there are.
    pub size: [u64; 2],
    /// The first column of each row of skittles, as the game began.
    pub breaks: Vec<u64>,
}

impl Frame {
    pub fn strip(columns: u64) -> Self {
        Self {
            size: [columns, 1],
            ..Self::default()
        }
    }

    /// The board that a game from this position needs.
    pub(super) fn of(rules: &Rules, position: &Position) -> Self {
        let beyond = tallest(rules.heaps(position)).saturating_add(1);
        let (strip, grid) = (beyond.max(SHORTEST_STRIP), beyond.max(SMALLEST_GRID));
        let (lay, size) = match (rules.shape().track, rules.shape().style) {
            (Some(track @ Track::Plane { .. }), _) => (Lay::Track(track), [grid; 2]),
            (Some(track), _) => (
                Lay::Track(track),
                [strip, (position.len() / track.group()) as u64],
            ),
            (_, MoveStyle::Block) => (
                Lay::Chess,
                [0, 1].map(|axis| position[axis].saturating_add(1).max(SMALLEST_GRID)),
            ),
            (_, MoveStyle::Flip) => return Self::strip(position.len() as u64),
            (_, MoveStyle::Knock) => {
                let breaks: Vec<u64> = row_starts(position).collect();
                let last = breaks.last().zip(position.last());
                let columns = last.map_or(0, |(start, &size)| start.saturating_add(size));
                return Self {
                    breaks,
                    ..Self::strip(columns)
                };
            }
            _ => return Self::strip(strip),
        };
        Self {
            lay,
            size,
            breaks: Vec::new(),
        }
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let ([columns, rows], lay) = (self.size, self.lay);
        let all = (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]));
        all.filter(move |&[column, row]| match lay {
            Lay::Track(Track::Star(_)) => column > 0 || row == 0,
            Lay::Track(Track::Plane { .. }) => column + row > 0,
            _ => true,
        })
    }

    pub fn is_off(&self, square: Square) -> bool {
        matches!(self.lay, Lay::Track(track) if track.is_off(square))
    }
}

/// The first column of each row of skittles, with one square between rows.
fn row_starts(rows: &[u64]) -> impl Iterator<Item = u64> {
    rows.iter().scan(0_u64, |next, &size| {
        Some(std::mem::replace(
            next,
            next.saturating_add(size).saturating_add(1),
        ))
    })
}
