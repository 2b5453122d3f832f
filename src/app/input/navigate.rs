//! Where an arrow leads.

use egui::{Rangef, Rect};

use super::{Spot, Spots};
use crate::app::view::{Control, Direction, Screen};

/// How far an arrow scrolls, in heights of the scrolling area, and so the most text that it may skip.
const SCROLL_STEP: f32 = 0.4;

pub(super) enum Destination<'a> {
    Control(&'a Control),
    Scroll(f32),
}

/// The control after `from` in reading order, or before it, going round at the ends.
pub(super) fn neighbour<'a>(
    controls: &[&'a Control],
    from: &str,
    back: bool,
) -> Option<&'a Control> {
    let at = controls.iter().position(|control| control.id == from)?;
    let count = controls.len();
    let step = if back { count - 1 } else { 1 };
    (1..count)
        .map(|steps| controls[(at + steps * step) % count])
        .find(|control| control.enabled)
}

pub(super) fn destination<'a>(
    screen: &'a Screen,
    spots: &Spots,
    from: &Control,
    direction: Direction,
) -> Option<Destination<'a>> {
    let mut controls = screen.controls();
    let back = matches!(direction, Direction::Up | Direction::Left);
    let vertical = matches!(direction, Direction::Up | Direction::Down);
    // Overshooting the options must not land on Stop, with Enter already on its way.
    if from.picks_on_focus && vertical {
        controls.retain(|control| control.picks_on_focus);
        return neighbour(&controls, &from.id, back).map(Destination::Control);
    }
    // Heaps keep Up and Down for themselves, so Left and Right must reach them all, even in a ring.
    if !vertical
        && screen
            .scene()
            .is_some_and(|scene| scene.controls().iter().any(|heap| heap.id == from.id))
    {
        return neighbour(&controls, &from.id, back).map(Destination::Control);
    }
    let origin = spots.unrolled(spots.get(&from.id)?);
    let others = controls
        .iter()
        .filter(|control| control.enabled && control.id != from.id);
    let nearest = others
        .filter_map(|&control| {
            let spot = spots.get(&control.id)?;
            Some((
                distance(origin, spots.unrolled(spot), direction)?,
                control,
                spot,
            ))
        })
        .min_by(|a, b| a.0.total_cmp(&b.0));
    if vertical && skips_text(spots, nearest.map(|(_, _, spot)| spot), back) {
        return Some(Destination::Scroll(if back {
            -SCROLL_STEP
        } else {
            SCROLL_STEP
        }));
    }
    match nearest {
        Some((_, control, _)) => Some(Destination::Control(control)),
        None if vertical => None,
        // Reading order makes every control reachable by Left and Right alone.
        None => neighbour(&controls, &from.id, back).map(Destination::Control),
    }
}

/// Whether going to `target` would jump over text that has not been in view.
fn skips_text(spots: &Spots, target: Option<&Spot>, up: bool) -> bool {
    let Some(area) = spots.scrolling else {
        return false;
    };
    let hidden = if up { area.above } else { area.below };
    let beyond = |rect: Rect| {
        if up {
            area.rect.top() - rect.bottom()
        } else {
            rect.top() - area.rect.bottom()
        }
    };
    hidden > 1.0
        && target.is_none_or(|spot| {
            let skippable = if spot.scrolls {
                area.rect.height() * SCROLL_STEP
            } else {
                0.0
            };
            beyond(spots.unrolled(spot)) > skippable
        })
}

/// How far `to` lies in that direction, if it does. Sideways, only the same line counts.
fn distance(from: Rect, to: Rect, direction: Direction) -> Option<f32> {
    let gap = |a: Rangef, b: Rangef| (a.min - b.max).max(b.min - a.max).max(0.0);
    let (ahead, aside) = match direction {
        Direction::Up => (from.top() - to.bottom(), gap(from.x_range(), to.x_range())),
        Direction::Down => (to.top() - from.bottom(), gap(from.x_range(), to.x_range())),
        Direction::Left => (from.left() - to.right(), gap(from.y_range(), to.y_range())),
        Direction::Right => (to.left() - from.right(), gap(from.y_range(), to.y_range())),
    };
    let sideways = matches!(direction, Direction::Left | Direction::Right);
    let tie_break = from.center().distance(to.center()) / 100.0;
    (ahead > -2.0 && !(sideways && aside > 0.0)).then_some(ahead + aside / 2.0 + tie_break)
}
