//! Breaks boards that lie side by side into rows.

use egui::{Rect, Vec2, pos2, vec2};

/// Boards change rows only for this much more comfort, and not each time a line of text appears.
const WORTH_MOVING: f32 = 1.3;

/// The size at which a board is comfortable.
pub(super) struct Wanted {
    pub size: Vec2,
    /// The height of its titles and edges, which do not shrink with it.
    pub fixed: f32,
    /// It can wrap, to be narrower and taller.
    pub wraps: bool,
}

impl Wanted {
    fn comfort(&self, frame: Rect) -> f32 {
        let scale = (frame.size() - vec2(0.0, self.fixed)) / self.size;
        let wrapped = (scale.x * 2.0).min(scale.y / 2.0) * 0.8;
        scale.min_elem().max(if self.wraps { wrapped } else { 0.0 })
    }
}

/// Bit n ends a row after board n.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Packing(u32);

impl Packing {
    /// The one that leaves the most cramped board the most room.
    pub fn best(room: Rect, wanted: &[Wanted], earlier: Option<Self>) -> Self {
        let merit = |&packing: &Self| {
            let loyalty = if earlier == Some(packing) {
                WORTH_MOVING
            } else {
                1.0
            };
            packing.comfort(room, wanted) * loyalty
        };
        let all = (0..1 << wanted.len().saturating_sub(1)).map(Self);
        all.max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or_default()
    }

    /// That of the most cramped board, where 1 is comfortable.
    pub fn comfort(self, room: Rect, wanted: &[Wanted]) -> f32 {
        let boards = wanted.iter().zip(self.frames(room, wanted));
        boards
            .map(|(it, frame)| it.comfort(frame))
            .fold(f32::MAX, f32::min)
    }

    pub fn frames(self, room: Rect, wanted: &[Wanted]) -> Vec<Rect> {
        let boards: Vec<(usize, &Wanted)> = wanted.iter().enumerate().collect();
        let rows = || boards.chunk_by(|&(board, _), _| self.0 >> board & 1 == 0);
        let height =
            |row: &[(usize, &Wanted)]| row.iter().fold(0.0, |most, it| it.1.size.y.max(most));
        let fixed =
            |row: &[(usize, &Wanted)]| row.iter().fold(0.0, |most, it| it.1.fixed.max(most));
        let shared = (room.height() - rows().map(fixed).sum::<f32>()).max(0.0);
        let stretch = shared / rows().map(height).sum::<f32>();
        let (mut frames, mut top) = (Vec::new(), room.top());
        for row in rows() {
            let (mut left, down) = (room.left(), fixed(row) + height(row) * stretch);
            for (_, Wanted { size, .. }) in row {
                let across = size.x * room.width() / row.iter().map(|it| it.1.size.x).sum::<f32>();
                frames.push(Rect::from_min_size(pos2(left, top), vec2(across, down)));
                left += across;
            }
            top += down;
        }
        frames
    }
}
