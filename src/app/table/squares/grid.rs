//! Where each square lies.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::app::draw::Theme;
use crate::app::view::{Square, Tiling};
use crate::model::play::Lay;
use crate::rules::{MOST_HEAPS_PLAYED, Track};

const MOST_WRAPPED: u64 = 6;
/// Squares this wide are all that a finger needs, so wrapping gains nothing more.
const ROOMY: f32 = 46.0;
/// The room beside a board for the names of its rows.
pub(super) const MARGIN: f32 = 20.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    corner: Pos2,
    pub lay: Lay,
    rows: u64,
    /// The first column of each further line of a strip. Those not needed are out of reach.
    breaks: [u64; MOST_HEAPS_PLAYED],
    pub tile: Vec2,
    /// The room under each line of a strip, or under a whole board, for its numbers.
    pub foot: f32,
}

impl Grid {
    pub fn fitting(theme: &Theme, tiling: &Tiling, floor: Rect) -> Self {
        match tiling.frame.lay {
            Lay::Strip => Self::strip(theme, tiling, floor.shrink(3.0)),
            _ => Self::board(theme, tiling, floor.shrink(2.0)),
        }
    }

    fn board(theme: &Theme, tiling: &Tiling, floor: Rect) -> Self {
        let (lay, [columns, rows]) = (tiling.frame.lay, tiling.frame.size);
        // The plane has its numbers on the squares that lead off it.
        let (margin, shift) = match lay {
            Lay::Track(Track::Plane { .. }) => (0.0, 0.0),
            Lay::Chess => (MARGIN, 1.0),
            _ => (MARGIN, -1.0),
        };
        let counts = vec2(columns as f32, rows.max(1) as f32);
        let most = ((floor.size() - Vec2::splat(margin)) / counts)
            .clamp(Vec2::splat(2.0), Vec2::splat(theme.by_screen(80.0, 64.0)));
        let tile = match lay {
            Lay::Track(Track::Lanes | Track::Star(_)) => {
                vec2(most.x.min(most.y * 1.25), most.y.min(most.x * 1.7))
            }
            _ => Vec2::splat(most.min_elem()),
        };
        let corner = floor.center() - (tile * counts - vec2(shift, -1.0) * margin) / 2.0;
        Self {
            corner,
            lay,
            rows,
            breaks: [u64::MAX; _],
            tile,
            foot: margin,
        }
    }

    /// On one line, unless more make the squares plainly larger.
    fn strip(theme: &Theme, tiling: &Tiling, floor: Rect) -> Self {
        let (columns, rows) = (tiling.frame.size[0].max(1), &tiling.frame.breaks);
        // A row of skittles is harder to read across a break than numbered squares are.
        let (tallness, wrap_cost) = if rows.is_empty() {
            (1.15, 0.7)
        } else {
            (1.9, 0.55)
        };
        let on = |starts: &[u64], across: u64, plainness: f32| {
            let line = floor.height() / starts.len() as f32;
            let foot = (line * 0.3).min(theme.by_screen(34.0, 26.0) * theme.text_scale);
            let width = (floor.width() / across as f32).min(theme.by_screen(88.0, 64.0));
            let height = (line - foot).min((width * tallness).max(ROOMY));
            let tile = vec2(width.min(height * 1.25), height).max(Vec2::splat(2.0));
            let size = vec2(
                tile.x * across as f32,
                (tile.y + foot) * starts.len() as f32,
            );
            let breaks =
                std::array::from_fn(|line| starts.get(line + 1).copied().unwrap_or(u64::MAX));
            let grid = Self {
                corner: floor.center() - size / 2.0,
                lay: Lay::Strip,
                rows: 1,
                breaks,
                tile,
                foot,
            };
            (
                tile.x.min(tile.y / tallness * 1.15).min(ROOMY) * plainness - starts.len() as f32,
                grid,
            )
        };
        let wrapped = |lines: u64| {
            let across = columns.div_ceil(lines);
            let starts: Vec<u64> = (0..columns).step_by(across as usize).collect();
            on(&starts, across, f32::powi(wrap_cost, lines.ilog2() as i32))
        };
        let ends = rows.iter().skip(1).map(|next| next - 1).chain([columns]);
        let longest = rows.iter().zip(ends).map(|(start, end)| end - start).max();
        let row_by_row = longest.map(|across| on(rows, across.max(1), 1.0));
        let ways = (2..=MOST_WRAPPED).map(wrapped).chain(row_by_row);
        ways.fold(
            wrapped(1),
            |best, other| if other.0 > best.0 { other } else { best },
        )
        .1
    }

    /// A column's line, and the first column of that.
    fn line(self, column: u64) -> (usize, u64) {
        let line = self.breaks.partition_point(|&start| start <= column);
        (line, self.breaks[..line].last().copied().unwrap_or(0))
    }

    pub fn rect(self, [column, row]: Square) -> Rect {
        let (line, start) = self.line(column);
        let down = match self.lay {
            Lay::Strip => line as f32 * (self.tile.y + self.foot),
            Lay::Chess => self.rows.saturating_sub(row + 1) as f32 * self.tile.y,
            Lay::Track(_) => row as f32 * self.tile.y,
        };
        let rect = Rect::from_min_size(
            self.corner + vec2((column - start) as f32 * self.tile.x, down),
            self.tile,
        );
        // Strips stand apart, since no coin goes from one to another.
        let gap = vec2(0.0, self.tile.y * 0.09);
        match self.lay {
            Lay::Track(Track::Star(_)) if column == 0 => rect
                .with_max_y(self.corner.y + self.tile.y * self.rows as f32)
                .shrink2(gap),
            Lay::Track(Track::Star(_) | Track::Lanes) => rect.shrink2(gap),
            _ => rect,
        }
    }

    /// The middle of the room under a square.
    pub fn under(self, square: Square) -> Pos2 {
        pos2(
            self.rect(square).center().x,
            self.rect(square).bottom() + self.foot * 0.48,
        )
    }

    /// Whether two columns are on one line.
    pub fn in_line(self, a: u64, b: u64) -> bool {
        self.line(a) == self.line(b)
    }

    /// The width of what stands on a square.
    pub fn piece_width(self) -> f32 {
        self.tile.min_elem() * 0.8
    }
}
