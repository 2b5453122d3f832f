//! What stands on the table.
//!
//! A scene says only where things are now. The table animates whatever differs from the scene
//! before: counters that leave one heap fly to another that grew, or else off the table.

use std::time::Duration;

use super::{Action, Control, Setter, Tiling};
use crate::model::play::{GraphDrawing, Lay, Side};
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
    /// It is a die that shows this many pips, which are none before the first roll.
    pub face: Option<u64>,
    pub picked: bool,
    pub spent: bool,
    /// Whether using it wins, when moves are marked.
    pub wins: Option<bool>,
    pub control: Option<Control<A>>,
}

/// What the pieces stand on.
#[derive(Clone, Debug)]
pub enum Floor<A> {
    Row,
    Ring,
    /// Each heap stands a step above the one before.
    Stairs,
    Graph(GraphDrawing),
    /// Squares with pieces of their own, and no heaps.
    Squares(Tiling<A>),
}

/// How much there is on a board, which decides its share of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    Heaps(usize),
    Graph,
    /// Columns and rows.
    Squares([u64; 2]),
}

#[derive(Clone, Debug)]
pub struct Scene<A> {
    pub floor: Floor<A>,
    pub heaps: Vec<Heap<A>>,
    /// Boards side by side, in place of a floor and heaps of its own.
    pub parts: Vec<Scene<A>>,
    /// A board with a title has a frame, and may have a second line under the title.
    pub title: String,
    pub subtitle: String,
    /// The board whose room this one takes over, so that its neighbours stay where they are.
    pub stands_for: Option<Footprint>,
    /// A line or two over the heaps. Its room is kept even while it is empty, so that nothing jumps.
    pub caption: Option<String>,
    /// The heaps are hidden while the clock is paused.
    pub covered: bool,
    pub token: Option<Token<A>>,
    /// Sent as a pointer lets go of a piece.
    pub release: Option<Action<A>>,
    /// Sent as a pointer presses the board, where it is one of several to choose from.
    pub press: Option<Action<A>>,
    /// It is the one chosen.
    pub picked: bool,
    /// Whose side of the table any counters leave for: the player's is the left.
    pub taker: Side,
    /// Heights, counted from 1, whose counters are red and marked.
    pub red_heights: Vec<u64>,
}

impl<A> Scene<A> {
    pub fn new(sizes: &[u64]) -> Self {
        let heap = |(index, &size): (usize, &u64)| Heap::new(index, size);
        Self {
            heaps: sizes.iter().enumerate().map(heap).collect(),
            ..Self::on(Floor::Row)
        }
    }

    /// A floor with no heaps on it.
    pub fn on(floor: Floor<A>) -> Self {
        Self {
            floor,
            heaps: Vec::new(),
            parts: Vec::new(),
            title: String::new(),
            subtitle: String::new(),
            stands_for: None,
            caption: None,
            covered: false,
            token: None,
            release: None,
            press: None,
            picked: false,
            taker: Side::Player,
            red_heights: Vec::new(),
        }
    }

    pub fn side_by_side(parts: Vec<Self>) -> Self {
        Self {
            parts,
            ..Self::on(Floor::Row)
        }
    }

    /// Its parts, or else itself.
    pub fn boards(&self) -> &[Self] {
        match self.parts.is_empty() {
            true => std::slice::from_ref(self),
            false => &self.parts,
        }
    }

    pub fn boards_mut(&mut self) -> &mut [Self] {
        match self.parts.is_empty() {
            true => std::slice::from_mut(self),
            false => &mut self.parts,
        }
    }

    pub fn tiling(&self) -> Option<&Tiling<A>> {
        match &self.floor {
            Floor::Squares(tiling) => Some(tiling),
            _ => None,
        }
    }

    pub fn tiling_mut(&mut self) -> Option<&mut Tiling<A>> {
        match &mut self.floor {
            Floor::Squares(tiling) => Some(tiling),
            _ => None,
        }
    }

    pub fn is_ring(&self) -> bool {
        matches!(self.floor, Floor::Ring)
    }

    pub fn footprint(&self) -> Footprint {
        self.stands_for.unwrap_or(match &self.floor {
            Floor::Squares(tiling) => Footprint::Squares(tiling.frame.size),
            Floor::Graph(_) => Footprint::Graph,
            _ => Footprint::Heaps(self.heaps.len() + usize::from(self.token.is_some())),
        })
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
        let heaps = self.heaps.iter().map(|heap| &heap.control);
        let tiles = self
            .tiling()
            .into_iter()
            .flat_map(|it| &it.tiles)
            .map(|tile| &tile.control);
        let own = heaps
            .chain(tiles)
            .chain(self.token.iter().map(|token| &token.control));
        own.flatten()
            .chain(self.parts.iter().flat_map(Self::controls))
            .collect()
    }

    /// Where the focus begins. On a chessboard that is the queen, whose square comes last.
    pub fn first_control(&self) -> Option<&Control<A>> {
        let mut controls = self.controls().into_iter();
        match self.tiling().map(|tiling| tiling.frame.lay) {
            Some(Lay::Chess) => controls.next_back(),
            _ => controls.next(),
        }
    }

    /// Those of its own board, to be changed.
    pub fn controls_mut(&mut self) -> impl Iterator<Item = &mut Control<A>> {
        let tiles = match &mut self.floor {
            Floor::Squares(tiling) => &mut tiling.tiles[..],
            _ => &mut [],
        };
        let heaps = self.heaps.iter_mut().map(|heap| &mut heap.control);
        let own = heaps.chain(tiles.iter_mut().map(|tile| &mut tile.control));
        own.chain(self.token.iter_mut().map(|token| &mut token.control))
            .flatten()
    }

    /// Whether it has so many boards that the player can enlarge one.
    pub fn is_crowded(&self) -> bool {
        self.parts.len() > 3
    }

    /// Whether any counter bears a mark.
    pub fn has_marks(&self) -> bool {
        let mut heaps = self.boards().iter().flat_map(|board| &board.heaps);
        heaps.any(|heap| !heap.worths.is_empty())
    }

    /// `Heaps: A 3, B 4, C 5`.
    pub fn spoken(&self) -> String {
        if self.covered {
            return "The heaps are covered while the clock is paused".to_owned();
        }
        let board = |board: &Self| {
            let pieces = board
                .tiling()
                .map_or_else(|| board.spoken_heaps(), |it| it.spoken.clone());
            let lines = [&board.title, &board.subtitle, &pieces].map(String::as_str);
            lines
                .into_iter()
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join(". ")
        };
        self.boards()
            .iter()
            .map(board)
            .collect::<Vec<_>>()
            .join(". ")
    }

    fn spoken_heaps(&self) -> String {
        let heap = |heap: &Heap<A>| {
            let red = if self.red_heights.contains(&heap.size()) {
                " (red)"
            } else {
                ""
            };
            let holds = if matches!(self.floor, Floor::Stairs) {
                " holds"
            } else {
                ""
            };
            format!("{}{holds} {}{red}", heap.name, heap.size())
        };
        let heaps: Vec<String> = self.heaps.iter().map(heap).collect();
        let place = if self.is_ring() { " in a ring" } else { "" };
        let token = self
            .token
            .as_ref()
            .filter(|token| token.face.is_none())
            .map_or_else(String::new, |token| {
                format!(
                    ". {}: {}",
                    token.label,
                    if token.spent { "spent" } else { "available" }
                )
            });
        format!("Heaps{place}: {}{token}", heaps.join(", "))
    }
}
