//! The part of a map that is in view.

use std::ops::Range;

use super::Coordinates;

/// The fewest cells that can fill the view.
const LEAST_SPAN: f32 = 8.0;

/// A drag, a turn of the wheel or a pinch. Lengths are fractions of the view, from its bottom left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub drag: [f32; 2],
    /// The factor to zoom by. More than 1 comes closer.
    pub zoom: f32,
    /// The point that stays still.
    pub about: [f32; 2],
}

/// A square, measured in cells. Cell `n` reaches from `n` to `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub corner: [f32; 2],
    pub span: f32,
}

impl Viewport {
    pub fn from_origin(span: f32) -> Self {
        Self {
            corner: [0.0; 2],
            span,
        }
    }

    /// The nearest view that lies on a map with this side.
    pub fn within(self, side: u64) -> Self {
        let side = side as f32;
        let span = self.span.max(LEAST_SPAN).min(side);
        Self {
            corner: self.corner.map(|edge| edge.min(side - span).max(0.0)),
            span,
        }
    }

    pub fn after(self, gesture: Gesture, side: u64) -> Self {
        let span = Self::from_origin(self.span / gesture.zoom)
            .within(side)
            .span;
        let edge = |axis: usize| {
            self.corner[axis] + gesture.about[axis] * (self.span - span) - gesture.drag[axis] * span
        };
        let corner = [0, 1].map(edge);
        Self { corner, span }.within(side)
    }

    /// Zooms about `place` if that is in view, and otherwise about the middle.
    pub fn zoomed(self, zoom: f32, place: Coordinates, side: u64) -> Self {
        let about = [0, 1].map(|axis| (place[axis] as f32 + 0.5 - self.corner[axis]) / self.span);
        let in_view = about.iter().all(|part| (0.0..=1.0).contains(part));
        let gesture = Gesture {
            drag: [0.0; 2],
            zoom,
            about: if in_view { about } else { [0.5; 2] },
        };
        self.after(gesture, side)
    }

    /// Slides just far enough to show `place` and its neighbours.
    pub fn showing(self, place: Coordinates, side: u64) -> Self {
        let edge = |axis: usize| {
            let cell = place[axis] as f32;
            self.corner[axis]
                .min(cell - 1.0)
                .max(cell + 2.0 - self.span)
        };
        let corner = [0, 1].map(edge);
        Self { corner, ..self }.within(side)
    }

    /// The cells along an axis that are at least partly in view.
    pub fn range(self, axis: usize) -> Range<u64> {
        let edge = self.corner[axis];
        edge as u64..(edge + self.span).ceil() as u64
    }

    /// The side of the smallest map that fills the view.
    pub fn reach(self) -> u64 {
        self.range(0).end.max(self.range(1).end)
    }
}
