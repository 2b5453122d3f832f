//! Breaks boards that lie side by side into rows.

use egui::{Rect, Vec2, pos2, vec2};

/// Boards change rows only for this much more comfort, and not each time a line of text appears.
const WORTH_MOVING: f32 = 1.3;

/// The size at which a board is comfortable.
pub(super) struct Wanted {
    pub size: Vec2,
    /// It can wrap, to be narrower and taller.
    pub wraps: bool,
}

impl Wanted {
    fn comfort(&self, frame: Rect) -> f32 {
        let scale = frame.size() / self.size;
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
            let boards = wanted.iter().zip(packing.frames(room, wanted));
            let least = boards
                .map(|(it, frame)| it.comfort(frame))
                .fold(f32::MAX, f32::min);
            least
                * if earlier == Some(packing) {
                    WORTH_MOVING
                } else {
                    1.0
                }
        };
        let all = (0..1 << wanted.len().saturating_sub(1)).map(Self);
        all.max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or_default()
    }

    pub fn frames(self, room: Rect, wanted: &[Wanted]) -> Vec<Rect> {
        let sizes: Vec<(usize, Vec2)> = wanted.iter().map(|it| it.size).enumerate().collect();
        let rows = || sizes.chunk_by(|&(board, _), _| self.0 >> board & 1 == 0);
        let height =
            |row: &[(usize, Vec2)]| row.iter().fold(0.0, |most, (_, size)| size.y.max(most));
        let stretch = room.height() / rows().map(height).sum::<f32>();
        let (mut frames, mut top) = (Vec::new(), room.top());
        for row in rows() {
            let (mut left, down) = (room.left(), height(row) * stretch);
            for (_, size) in row {
                let across = size.x * room.width() / row.iter().map(|it| it.1.x).sum::<f32>();
                frames.push(Rect::from_min_size(pos2(left, top), vec2(across, down)));
                left += across;
            }
            top += down;
        }
        frames
    }
}
