//! Where each square of a strip lies.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::app::draw::Theme;
use crate::app::view::{Square, Tiling};

const MOST_LINES: u64 = 6;
/// Squares this wide are all that a finger needs, so wrapping gains nothing more.
const ROOMY: f32 = 46.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    corner: Pos2,
    across: u64,
    pub tile: Vec2,
    /// The room under each line for its numbers.
    pub foot: f32,
}

impl Grid {
    /// On one line, unless wrapping makes the squares plainly larger.
    pub fn fitting(theme: &Theme, tiling: &Tiling, floor: Rect) -> Self {
        let (columns, floor) = (tiling.columns().max(1), floor.shrink(3.0));
        // A row of skittles is harder to read across a break than numbered squares are.
        let (tallness, wrap_cost) = if tiling.rows.is_empty() {
            (1.15, 0.7)
        } else {
            (1.9, 0.55)
        };
        let on = |lines: u64| {
            let (across, line) = (columns.div_ceil(lines), floor.height() / lines as f32);
            let foot = (line * 0.3).min(theme.by_screen(34.0, 26.0) * theme.text_scale);
            let width = (floor.width() / across as f32).min(theme.by_screen(88.0, 64.0));
            let height = (line - foot).min((width * tallness).max(ROOMY));
            let tile = vec2(width.min(height * 1.25), height).max(Vec2::splat(2.0));
            let size = vec2(
                tile.x * across as f32,
                (tile.y + foot) * columns.div_ceil(across) as f32,
            );
            let grid = Self {
                corner: floor.center() - size / 2.0,
                across,
                tile,
                foot,
            };
            (
                tile.x.min(tile.y / tallness * 1.15).min(ROOMY)
                    * f32::powi(wrap_cost, lines.ilog2() as i32)
                    - lines as f32,
                grid,
            )
        };
        let best =
            (2..=MOST_LINES).map(on).fold(
                on(1),
                |best, other| if other.0 > best.0 { other } else { best },
            );
        best.1
    }

    pub fn rect(self, [column, _]: Square) -> Rect {
        let (across, down) = ((column % self.across) as f32, (column / self.across) as f32);
        Rect::from_min_size(
            self.corner + vec2(across * self.tile.x, down * (self.tile.y + self.foot)),
            self.tile,
        )
    }

    /// The middle of the room under a square.
    pub fn under(self, square: Square) -> Pos2 {
        pos2(
            self.rect(square).center().x,
            self.rect(square).bottom() + self.foot * 0.42,
        )
    }

    /// Whether two columns are on one line.
    pub fn in_line(self, a: u64, b: u64) -> bool {
        a / self.across == b / self.across
    }

    /// The width of what stands on a square.
    pub fn piece_width(self) -> f32 {
        self.tile.min_elem() * 0.8
    }
}
