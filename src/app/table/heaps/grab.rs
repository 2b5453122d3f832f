//! Lets a pointer take hold of a counter, and the focus rest on a heap.

use egui::{Id, Rect};

use super::arrange::{Arrangement, Scale, Stack};
use crate::app::draw::Canvas;
use crate::app::view::{Heap, Look, Scene};

/// A press on a heap. It goes by the heap as it was when pressed, since lifting moves the counters.
pub(in crate::app::table) struct Drag {
    heap: u64,
    size: u64,
    /// For each counter from the bottom: the screen height of its top edge, and the value below it.
    edges: Vec<(f32, u64)>,
    sent: Option<u64>,
}

impl Drag {
    fn on(heap: &Heap, stack: &Stack, scale: Scale) -> Self {
        let front = stack.base.y + scale.half_face();
        let real = stack.counters.iter().filter(|c| c.look != Look::Arriving);
        let edges = real.map(|counter| (front - counter.top() * scale.thickness, counter.below));
        let mut edges: Vec<_> = edges.collect();
        // The top counter's face is part of it.
        if let Some((top, _)) = edges.last_mut() {
            *top -= 2.0 * scale.half_face();
        }
        Self {
            heap: heap.key,
            size: heap.size(),
            edges,
            sent: None,
        }
    }

    /// The size that the heap is left at by a pointer at this height.
    fn size_left(&self, y: f32) -> u64 {
        let touched = self.edges.iter().find(|(top, _)| y >= *top);
        touched.map_or(self.size, |&(_, below)| below)
    }
}

/// Returns the key of the heap under a hovering mouse, and the size that a click would leave.
/// A press that goes on moves from `earlier` to `drag`.
pub(super) fn follow_pointer(
    canvas: &mut Canvas,
    scene: &Scene,
    arrangement: &Arrangement,
    area: Rect,
    earlier: &mut Option<Drag>,
    drag: &mut Option<Drag>,
) -> Option<(u64, u64)> {
    let mut hovered = None;
    for (heap, stack) in scene.heaps.iter().zip(&arrangement.stacks) {
        let cell = stack.cell.intersect(area);
        match (&heap.control, &heap.grab) {
            (Some(control), Some(_)) => canvas.focusable(cell.shrink(2.0), control),
            (Some(control), None) => _ = canvas.pressable(cell.shrink(2.0), control),
            (None, _) => {}
        }
        let Some(grab) = &heap.grab else { continue };
        let pointer = canvas.draggable(cell, Id::new(("heap", heap.key)));
        let fresh = || Drag::on(heap, stack, arrangement.scale);
        if let Some(point) = pointer.press {
            let held = earlier.take_if(|drag| drag.heap == heap.key);
            let mut held = held.unwrap_or_else(fresh);
            let left = held.size_left(point.y);
            if held.sent.replace(left) != Some(left) {
                canvas.send(grab.to(left));
            }
            if let Some(release) = scene.release.clone().filter(|_| !pointer.down) {
                canvas.send(release);
            }
            *drag = pointer.down.then_some(held);
        } else if let Some(point) = pointer.hover {
            hovered = Some((heap.key, fresh().size_left(point.y)));
        }
    }
    hovered
}
