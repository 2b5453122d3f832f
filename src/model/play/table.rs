//! Any ruleset's position, as it stands on the table.

use crate::rules::{Order, Position, Rules, Style};
use crate::view::{Heap, Look, Part, Scene, Token};
use crate::words::{and_list, heap_name, number};

/// The heaps that each heap becomes, from the bottom up: none if it leaves, several if it breaks.
pub type Pieces = Vec<Vec<u64>>;

/// A position that remembers which heap is which, so that the next scene moves the right counters.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    position: Position,
    deal: u64,
    keys: Vec<u64>,
    next_key: u64,
    last_move: String,
}

impl Table {
    pub fn new(rules: &Rules, position: &Position, deal: u64) -> Self {
        let heaps = rules.heaps(position).len() as u64;
        Self {
            rules: rules.clone(),
            position: position.clone(),
            deal,
            keys: (0..heaps).collect(),
            next_key: heaps,
            last_move: String::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn deal(&self) -> u64 {
        self.deal
    }

    pub fn heaps(&self) -> &[u64] {
        self.rules.heaps(&self.position)
    }

    /// The move that led here, in words. Empty at the start.
    pub fn last_move(&self) -> &str {
        &self.last_move
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.deal, self.heaps());
        for (heap, &key) in scene.heaps.iter_mut().zip(&self.keys) {
            heap.key = key;
        }
        scene.ring = self.rules.shape().order == Order::Ring;
        scene.red_heights = self.rules.red_heights(&self.position);
        scene.token = (self.rules.pass_unspent(&self.position)).map(|unspent| Token {
            label: "Pass".to_owned(),
            picked: false,
            spent: !unspent,
            control: None,
        });
        scene
    }

    /// The scene with a legal move lifted, but not yet made.
    pub fn preview(&self, to: &Position) -> Scene {
        let passes = self.rules.pass_unspent(&self.position) != self.rules.pass_unspent(to);
        self.lifted(&self.rules.pieces(&self.position, to), passes)
    }

    /// The table once a legal move is made.
    pub fn after(&self, to: &Position) -> Self {
        self.rearranged(to, &self.rules.pieces(&self.position, to))
    }

    pub(super) fn lifted(&self, pieces: &Pieces, passes: bool) -> Scene {
        let mut scene = self.scene();
        for (index, (heap, pieces)) in scene.heaps.iter_mut().zip(pieces).enumerate() {
            let size = heap.size();
            let (parts, caption) = match pieces[..] {
                [] | [_] => {
                    let left = pieces.first().copied().unwrap_or(0);
                    let Heap { parts, caption, .. } = Heap::changing(index, size, left);
                    (parts, caption)
                }
                _ => broken(size, pieces),
            };
            heap.parts = parts;
            heap.caption = caption;
            if pieces.is_empty() && self.splits() {
                heap.dimmed = true;
                heap.caption = format!("{} → ✗", number(size));
            }
        }
        if let Some(token) = &mut scene.token {
            token.picked = passes;
        }
        scene
    }

    /// Equal heaps can make two moves lead to one position, and `pieces` says which was made.
    pub(super) fn rearranged(&self, to: &Position, pieces: &Pieces) -> Self {
        let mut fresh = self.next_key..;
        let mut keys = Vec::new();
        let refills = self.rules.shape().style == Style::DeleteAndSplit;
        for (&key, pieces) in self.keys.iter().zip(pieces) {
            keys.extend(pieces.first().map(|_| key));
            let newcomers = if refills {
                usize::from(pieces.is_empty())
            } else {
                pieces.len().saturating_sub(1)
            };
            keys.extend(fresh.by_ref().take(newcomers));
        }
        Self {
            rules: self.rules.clone(),
            position: to.clone(),
            deal: self.deal,
            keys,
            next_key: fresh.start,
            last_move: self.describe(to, pieces),
        }
    }

    /// Names the heaps that were touched, even where others would have left the same position.
    pub(super) fn describe(&self, to: &Position, pieces: &Pieces) -> String {
        let gone = pieces.iter().position(Vec::is_empty);
        let split = pieces.iter().position(|pieces| pieces.len() > 1);
        match (gone, split) {
            (Some(gone), Some(split)) => format!(
                "Drop {}, split {} into {}",
                heap_name(gone),
                heap_name(split),
                and_list(&pieces[split])
            ),
            (Some(_), None) => {
                let in_place = pieces.iter().map(|heap| heap.iter().sum()).collect();
                self.rules.describe_move(&self.position, &in_place)
            }
            (None, _) => self.rules.describe_move(&self.position, to),
        }
    }

    pub fn splits(&self) -> bool {
        matches!(self.rules.shape().style, Style::Cut | Style::DeleteAndSplit)
    }
}

/// The pieces stand apart in alternate colours, under any counter that the break costs.
fn broken(size: u64, pieces: &[u64]) -> (Vec<Part>, String) {
    let piece = |(index, &count): (usize, &u64)| Part {
        count,
        look: if index % 2 == 0 {
            Look::Plain
        } else {
            Look::Picked
        },
    };
    let toll = Part {
        count: size.saturating_sub(pieces.iter().sum()),
        look: Look::Picked,
    };
    let parts = pieces.iter().enumerate().map(piece).chain([toll]);
    let sizes: Vec<String> = pieces.iter().map(|&piece| number(piece)).collect();
    let parts = parts.filter(|part| part.count > 0).collect();
    (parts, sizes.join(" + "))
}
