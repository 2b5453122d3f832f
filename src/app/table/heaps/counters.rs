//! Which counters and chips stand for a heap.

use bevy::prelude::Component;
use egui::vec2;

use super::arrange::Scale;
use crate::app::draw::Palette;
use crate::app::table::motion::Pose;
use crate::app::view::{Heap, Look, Part};
use crate::model::play::MOST_SINGLES;

/// How counters are bundled into chips. The largest heap decides, so that all are drawn to one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bundling {
    Singles,
    /// Chips of ten, then single counters.
    Tens,
    /// One chip for each decimal digit. Never powers of two, which would give the answer away.
    Digits,
}

impl Bundling {
    pub fn for_largest(size: u64) -> Self {
        match size {
            0..=MOST_SINGLES => Self::Singles,
            size if size < 120 => Self::Tens,
            _ => Self::Digits,
        }
    }

    /// The gap between a heap's parts, in thicknesses of a single counter.
    pub fn part_gap(self) -> f32 {
        if self == Self::Singles { 1.5 } else { 0.9 }
    }
}

/// Identifies a counter within its heap, from scene to scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CounterId {
    pub value: u64,
    /// How many counters of the same value lie below.
    ordinal: usize,
    /// Whether this only previews a counter that a move would add.
    preview: bool,
}

/// One counter, or one chip that stands for several.
#[derive(Component, Clone, Copy, Debug)]
pub struct Counter {
    pub(super) id: CounterId,
    pub(super) look: Look,
    /// Its thickness, and the height of its underside, in thicknesses of a single counter.
    pub(super) thickness: f32,
    pub(super) height: f32,
    /// The total value of those below it.
    pub(super) below: u64,
    /// The index of its part of the heap, not counting empty parts.
    pub(super) part: usize,
    pub(super) part_size: u64,
    is_chip: bool,
    is_red: bool,
}

impl Counter {
    pub fn value(&self) -> u64 {
        self.id.value
    }

    pub(super) fn top(&self) -> f32 {
        self.height + self.thickness
    }

    /// What is written on its rim.
    pub(super) fn label(&self) -> Option<String> {
        match self.is_chip {
            true => Some(short_number(self.value())),
            false => self.is_red.then(|| "•".to_owned()),
        }
    }

    /// The pose of the `index`th counter of `heap`. Counters lie slightly askew, each always the same way.
    pub(super) fn resting_pose(
        &self,
        palette: &Palette,
        heap: &Heap,
        index: usize,
        scale: Scale,
    ) -> Pose {
        let askew = (index as f32 * 2.4 + (heap.key % 64) as f32 * 1.7).sin() * 0.014;
        let power = palette.block(self.part_size.ilog2());
        let tint = match self.look {
            Look::Plain if self.is_red => palette.red_counter,
            // Every other five is a shade paler, so that a heap reads without counting.
            Look::Plain if self.value() == 1 && !self.is_chip && self.id.ordinal / 5 % 2 == 1 => {
                palette.place(0).lerp_to_gamma(palette.shine, 0.42)
            }
            Look::Plain => palette.place(self.value().ilog10()),
            Look::Picked | Look::Arriving => palette.picked_counter,
            Look::Power => power,
            Look::Lit => power.lerp_to_gamma(palette.shine, 0.3),
            Look::Cancelled => palette.cancelled_counter,
        };
        Pose {
            place: vec2(askew * scale.coin_width, -self.height * scale.thickness),
            width: scale.coin_width * if self.look == Look::Lit { 1.07 } else { 1.0 },
            thickness: self.thickness * scale.thickness,
            tint: tint.lerp_to_gamma(palette.panel, if heap.dimmed { 0.55 } else { 0.0 }),
            opacity: if self.id.preview { 0.3 } else { 1.0 },
        }
    }
}

/// A heap's counters, from the bottom up.
pub(super) fn stack(heap: &Heap, bundling: Bundling, red_heights: &[u64]) -> Vec<Counter> {
    let mut stack: Vec<Counter> = Vec::new();
    let (mut below, mut height) = (0u64, 0.0);
    for (index, part) in heap.parts.iter().filter(|part| part.count > 0).enumerate() {
        for value in values(part, bundling) {
            let thickness = thickness(value, part.look, bundling);
            stack.push(Counter {
                id: CounterId {
                    value,
                    ordinal: stack.iter().filter(|other| other.value() == value).count(),
                    preview: part.look == Look::Arriving,
                },
                look: part.look,
                thickness,
                height: height + index as f32 * bundling.part_gap(),
                below,
                part: index,
                part_size: part.count,
                is_chip: !is_power(part.look) && (value > 1 || bundling == Bundling::Digits),
                is_red: value == 1 && red_heights.contains(&below.saturating_add(1)),
            });
            below = below.saturating_add(value);
            height += thickness;
        }
    }
    stack
}

pub(super) fn is_power(look: Look) -> bool {
    matches!(look, Look::Power | Look::Lit | Look::Cancelled)
}

fn values(part: &Part, bundling: Bundling) -> Vec<u64> {
    let count = part.count;
    match bundling {
        Bundling::Singles => vec![1; count as usize],
        _ if is_power(part.look) => vec![count],
        Bundling::Tens => [vec![10; count as usize / 10], vec![1; count as usize % 10]].concat(),
        Bundling::Digits => {
            let places = (0..=count.ilog10()).rev().map(|power| 10u64.pow(power));
            let digits = places.map(|place| count / place % 10 * place);
            digits.filter(|&value| value > 0).collect()
        }
    }
}

fn thickness(value: u64, look: Look, bundling: Bundling) -> f32 {
    match bundling {
        Bundling::Singles => 1.0,
        _ if is_power(look) => 1.0 + (value.ilog2() as f32 * 0.3).min(1.5),
        Bundling::Tens if value == 1 => 0.7,
        Bundling::Tens => 1.9,
        Bundling::Digits => 1.3 + (value / 10u64.pow(value.ilog10())) as f32 * 0.1,
    }
}

/// `700`, `40k`, `3M`.
fn short_number(value: u64) -> String {
    let units = ["", "k", "M", "B", "T"];
    let thousands = (value.ilog10() / 3).min(units.len() as u32 - 1);
    let unit = units[thousands as usize];
    format!("{}{unit}", value / 1000u64.pow(thousands))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values_of(heap: &Heap) -> Vec<u64> {
        let counters = stack(heap, Bundling::for_largest(heap.size()), &[]);
        counters.iter().map(Counter::value).collect()
    }

    #[test]
    fn counters_add_up_to_the_heap_and_stay_few() {
        for size in [0, 1, 30, 31, 119, 120, 999, 1_999_999_999, u64::MAX] {
            for target in [0, size / 3, size] {
                let values = values_of(&Heap::changing(0, size, target));
                assert_eq!(values.iter().sum::<u64>(), size);
                assert!(values.len() <= 40, "{size} took {} counters", values.len());
            }
        }
    }

    #[test]
    fn big_heaps_bundle_in_decimal() {
        assert_eq!(values_of(&Heap::new(0, 32)), [10, 10, 10, 1, 1]);
        assert_eq!(values_of(&Heap::new(0, 1024)), [1000, 20, 4]);
    }
}
