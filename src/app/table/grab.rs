//! Lets a pointer take hold of a counter, and the focus rest on a heap.

use egui::{CursorIcon, Id, Pos2, Rect, Sense, Ui};

use super::arrange::{Arrangement, Stack};
use super::coin::FLATTENING;
use crate::app::ui::surface::Surface;
use crate::app::view::{Look, Scene};

#[derive(Default)]
pub(super) struct Grip {
    held: Option<Held>,
}

struct Held {
    heap: u64,
    /// Where each piece began when the press did. Lifting moves them, and must not move the target.
    rungs: Vec<Rung>,
    /// The heap may grow under the pointer, too.
    size: u64,
    sent: Option<u64>,
}

struct Rung {
    /// The screen height of the front of its top edge.
    top: f32,
    below: u64,
}

impl Grip {
    /// Returns the heap under a hovering mouse, and how many of its counters a click would leave.
    pub fn follow_pointer(
        &mut self,
        surface: &mut Surface,
        ui: &Ui,
        scene: &Scene,
        arrangement: &Arrangement,
        area: Rect,
    ) -> Option<(u64, u64)> {
        let mut pointed = None;
        let mut held = self.held.take();
        for (heap, stack) in scene.heaps.iter().zip(&arrangement.stacks) {
            let cell = stack.cell.intersect(area);
            let Some(grab) = heap.grab.as_ref().filter(|_| surface.live) else {
                heap.control
                    .iter()
                    .for_each(|control| _ = surface.pressable(ui, cell.shrink(2.0), control));
                continue;
            };
            heap.control
                .iter()
                .for_each(|control| surface.focusable(ui, cell.shrink(2.0), control));
            let response = ui
                .interact(
                    cell,
                    Id::new(("heap", heap.key)),
                    Sense::CLICK | Sense::DRAG,
                )
                .on_hover_cursor(CursorIcon::PointingHand);
            let down = response.is_pointer_button_down_on();
            let Some(point) = response
                .interact_pointer_pos()
                .filter(|_| down || response.clicked())
            else {
                pointed = pointed.or(response.hover_pos().map(|point| {
                    (
                        heap.key,
                        kept(&rungs(stack, arrangement), heap.size(), point),
                    )
                }));
                continue;
            };
            let fresh = || Held {
                heap: heap.key,
                rungs: rungs(stack, arrangement),
                size: heap.size(),
                sent: None,
            };
            let mut hold = held
                .take_if(|hold| hold.heap == heap.key)
                .unwrap_or_else(fresh);
            let kept = kept(&hold.rungs, hold.size, point);
            if hold.sent.replace(kept) != Some(kept) {
                surface.send(grab.to(kept));
            }
            self.held = down.then_some(hold);
        }
        pointed
    }
}

fn rungs(stack: &Stack, arrangement: &Arrangement) -> Vec<Rung> {
    let front = stack.base.y + arrangement.coin_width * FLATTENING;
    let real = stack
        .pieces
        .iter()
        .filter(|(_, piece, _)| piece.look != Look::Arriving);
    let mut rungs: Vec<Rung> = real
        .map(|(_, piece, height)| Rung {
            top: front - height - piece.thickness * arrangement.thickness,
            below: piece.below,
        })
        .collect();
    // The top counter's face is part of it.
    if let Some(top) = rungs.last_mut() {
        top.top -= arrangement.coin_width * 2.0 * FLATTENING;
    }
    rungs
}

fn kept(rungs: &[Rung], size: u64, point: Pos2) -> u64 {
    rungs
        .iter()
        .find(|rung| point.y >= rung.top)
        .map_or(size, |rung| rung.below)
}
