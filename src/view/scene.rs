//! What stands on the table.
//!
//! A scene says only where things are now. The table animates whatever differs from the scene
//! before: counters that leave one heap fly to another that grew, or else off the table.

use std::time::Duration;

use super::{Control, Setter};
use crate::rules::Take;
use crate::words::{heap_name, number};

/// How long the table takes to play a move, whatever its size.
pub const MOVE_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// Lifted and blue: about to be taken, or moved elsewhere.
    Picked,
    /// Faint and blue: about to be added.
    Arriving,
    /// A block of one power of two, in its colour, with its number beside it.
    Power,
    /// A power that is being paired off, or pointed out, right now.
    Lit,
    /// A power that has been paired off: grey, with its number struck out.
    Cancelled,
}

/// Counters that sit together. Each part stands a little apart from the one below.
#[derive(Clone, Debug)]
pub struct Part {
    pub count: u64,
    pub look: Look,
}

#[derive(Clone, Debug)]
pub struct Heap<A> {
    /// Identifies the heap from one scene to the next, when heaps split or leave.
    pub key: u64,
    pub name: String,
    /// The big figure under the heap: `13`, `13 → 8`.
    pub caption: String,
    /// The heap's parts, from the bottom up.
    pub parts: Vec<Part>,
    /// Drawn faintly, as a heap that this move cannot use.
    pub dimmed: bool,
    /// The marked counters: how many lie below each, and whether the move that it makes wins.
    pub worths: Vec<(u64, bool)>,
    /// Makes the heap a stop for the focus, and a button for a screen reader.
    pub control: Option<Control<A>>,
    /// Sent on a tap or a drag, with the number of counters below the one touched
    /// (all of them, above the top).
    pub grab: Option<Setter<A>>,
}

impl<A> Heap<A> {
    pub fn new(index: usize, size: u64) -> Self {
        Self {
            key: index as u64,
            name: heap_name(index),
            caption: number(size),
            parts: vec![Part {
                count: size,
                look: Look::Plain,
            }],
            dimmed: false,
            worths: Vec::new(),
            control: None,
            grab: None,
        }
    }

    /// A heap about to go from `size` to `target`, either way.
    pub fn changing(index: usize, size: u64, target: u64) -> Self {
        let mut heap = Self::new(index, size.min(target));
        if target != size {
            let look = if target < size {
                Look::Picked
            } else {
                Look::Arriving
            };
            heap.parts.push(Part {
                count: size.abs_diff(target),
                look,
            });
            heap.caption = format!("{} → {}", number(size), number(target));
        }
        heap
    }

    /// The counters that are really there.
    pub fn size(&self) -> u64 {
        let present = self.parts.iter().filter(|part| part.look != Look::Arriving);
        present.fold(0, |size, part| size.saturating_add(part.count))
    }
}

/// A marker beside the heaps, such as the pass.
#[derive(Clone, Debug)]
pub struct Token<A> {
    pub label: String,
    pub picked: bool,
    pub spent: bool,
    /// Whether using it wins, when moves are marked.
    pub wins: Option<bool>,
    pub control: Option<Control<A>>,
}

#[derive(Clone, Debug)]
pub struct Scene<A> {
    pub heaps: Vec<Heap<A>>,
    /// A line or two over the heaps. Its room is kept even while it is empty, so that nothing jumps.
    pub caption: Option<String>,
    /// The heaps stand in a ring, not a row.
    pub ring: bool,
    /// The heaps are hidden while the clock is paused.
    pub covered: bool,
    pub token: Option<Token<A>>,
    /// Heights, counted from 1, whose counters are red and marked.
    pub red_heights: Vec<u64>,
}

impl<A> Scene<A> {
    pub fn new(sizes: &[u64]) -> Self {
        let heap = |(index, &size): (usize, &u64)| Heap::new(index, size);
        Self {
            heaps: sizes.iter().enumerate().map(heap).collect(),
            caption: None,
            ring: false,
            covered: false,
            token: None,
            red_heights: Vec::new(),
        }
    }

    /// A scene of these heaps, with the counters of a move lifted.
    pub fn lifting(sizes: &[u64], take: Take) -> Self {
        let mut scene = Self::new(sizes);
        if let Some(heap) = scene.heaps.get_mut(take.heap) {
            *heap = Heap::changing(take.heap, take.size, take.left);
        }
        scene
    }

    pub fn controls(&self) -> Vec<&Control<A>> {
        let heaps = self.heaps.iter().filter_map(|heap| heap.control.as_ref());
        heaps
            .chain(self.token.iter().filter_map(|token| token.control.as_ref()))
            .collect()
    }

    pub fn has_marks(&self) -> bool {
        self.heaps.iter().any(|heap| !heap.worths.is_empty())
    }

    /// `Heaps: A 3, B 4, C 5`.
    pub fn spoken(&self) -> String {
        if self.covered {
            return "The heaps are covered while the clock is paused".to_owned();
        }
        let heap = |heap: &Heap<A>| {
            let red = if self.red_heights.contains(&heap.size()) {
                " (red)"
            } else {
                ""
            };
            format!("{} {}{red}", heap.name, heap.size())
        };
        let heaps: Vec<String> = self.heaps.iter().map(heap).collect();
        let place = if self.ring { " in a ring" } else { "" };
        let token = self.token.as_ref().map_or_else(String::new, |token| {
            format!(
                ". {}: {}",
                token.label,
                if token.spent { "spent" } else { "available" }
            )
        });
        format!("Heaps{place}: {}{token}", heaps.join(", "))
    }
}
