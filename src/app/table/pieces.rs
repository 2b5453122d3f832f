//! Which counters and chips stand for a heap.

use egui::Color32;

use crate::app::ui::theme;
use crate::app::view::{Heap, Look, Part};

/// Set by the largest heap, so that all heaps are drawn to one scale.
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
            0..=30 => Self::Singles,
            31..=119 => Self::Tens,
            _ => Self::Digits,
        }
    }
}

/// Follows a piece of one heap from scene to scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PieceId {
    value: u64,
    /// How many pieces of the same value lie below.
    ordinal: usize,
    promised: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub value: u64,
    pub look: Look,
    pub tint: Color32,
    /// In thicknesses of one counter.
    pub thickness: f32,
    /// Written on its rim.
    pub label: Option<String>,
    /// How many counters lie below it.
    pub below: u64,
    /// Which of the heap's parts it belongs to, not counting empty ones.
    pub part: usize,
}

/// From the bottom up.
pub(super) fn pieces(
    heap: &Heap,
    bundling: Bundling,
    red_heights: &[u64],
) -> Vec<(PieceId, Piece)> {
    let mut pieces: Vec<(PieceId, Piece)> = Vec::new();
    let mut below = 0u64;
    for (index, part) in heap.parts.iter().filter(|part| part.count > 0).enumerate() {
        for value in values(part, bundling) {
            let ordinal = pieces.iter().filter(|(id, _)| id.value == value).count();
            let id = PieceId {
                value,
                ordinal,
                promised: part.look == Look::Arriving,
            };
            let red = value == 1 && red_heights.contains(&below.saturating_add(1));
            let chip = !is_power(part.look) && (value > 1 || bundling == Bundling::Digits);
            let label = if chip {
                Some(short_number(value))
            } else {
                red.then(|| "•".to_owned())
            };
            let thickness = thickness(value, part.look, bundling);
            pieces.push((
                id,
                Piece {
                    value,
                    look: part.look,
                    tint: tint(part, value, red),
                    thickness,
                    label,
                    below,
                    part: index,
                },
            ));
            below = below.saturating_add(value);
        }
    }
    pieces
}

pub(super) fn is_power(look: Look) -> bool {
    matches!(look, Look::Power | Look::Lit | Look::Cancelled)
}

fn values(part: &Part, bundling: Bundling) -> Vec<u64> {
    let count = part.count;
    match bundling {
        Bundling::Singles => vec![1; count as usize],
        _ if is_power(part.look) => vec![count],
        Bundling::Tens => [
            vec![10; (count / 10) as usize],
            vec![1; (count % 10) as usize],
        ]
        .concat(),
        Bundling::Digits => {
            let places = (0..=count.ilog10())
                .rev()
                .map(|exponent| 10u64.pow(exponent));
            places
                .map(|place| count / place % 10 * place)
                .filter(|&value| value > 0)
                .collect()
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

fn tint(part: &Part, value: u64, red: bool) -> Color32 {
    match part.look {
        Look::Plain if red => theme::RED_HEIGHT,
        Look::Plain => theme::place(value.ilog10()),
        Look::Picked | Look::Arriving => theme::PICKED,
        Look::Power => theme::power(part.count.ilog2()),
        Look::Lit => theme::power(part.count.ilog2()).lerp_to_gamma(Color32::WHITE, 0.3),
        Look::Cancelled => theme::CANCELLED,
    }
}

/// `700`, `40k`, `3M`.
fn short_number(value: u64) -> String {
    let units = ["", "k", "M", "B", "T"];
    let thousands = (value.ilog10() / 3).min(units.len() as u32 - 1);
    format!(
        "{}{}",
        value / 1000u64.pow(thousands),
        units[thousands as usize]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values_of(heap: &Heap) -> Vec<u64> {
        pieces(heap, Bundling::for_largest(heap.size()), &[])
            .iter()
            .map(|(_, piece)| piece.value)
            .collect()
    }

    #[test]
    fn pieces_add_up_to_the_heap_and_stay_few() {
        for size in [0, 1, 30, 31, 119, 120, 999, 1_999_999_999, u64::MAX] {
            for target in [0, size / 3, size] {
                let values = values_of(&Heap::changing(0, size, target));
                assert_eq!(values.iter().sum::<u64>(), size);
                assert!(values.len() <= 40, "{size} took {} pieces", values.len());
            }
        }
    }

    #[test]
    fn big_heaps_bundle_in_decimal() {
        assert_eq!(values_of(&Heap::new(0, 32)), [10, 10, 10, 1, 1]);
        assert_eq!(values_of(&Heap::new(0, 1024)), [1000, 20, 4]);
    }
}
