//! Any ruleset's position as it stands on the stage: as heaps, or as a queen on a board.

use crate::model::play::{Pieces, Square, Table};
use crate::rules::Order;
use crate::view::{Board, Heap, Look, Part, Scene, Token};
use crate::words::number;

pub fn scene<A>(table: &Table) -> Scene<A> {
    let (rules, position) = (table.rules(), table.position());
    let mut scene = Scene::new(table.heaps());
    for (heap, &key) in scene.heaps.iter_mut().zip(table.keys()) {
        heap.key = key;
    }
    scene.ring = rules.shape().order == Order::Ring;
    scene.red_heights = rules.red_heights(position);
    scene.token = rules.pass_unspent(position).map(|unspent| Token {
        label: "Pass".to_owned(),
        picked: false,
        spent: !unspent,
        wins: None,
        control: None,
    });
    scene
}

/// `Heaps: A 3, B 4, C 5`.
pub fn spoken(table: &Table) -> String {
    scene::<()>(table).spoken()
}

/// A scene of the table, with the move that leads to `next`, if there is one, lifted but not yet made.
pub fn preview<A>(table: &Table, next: Option<&Table>) -> Scene<A> {
    let Some(next) = next else {
        return scene(table);
    };
    let pass = |table: &Table| table.rules().pass_unspent(table.position());
    lifted(table, next.last_pieces(), pass(table) != pass(next))
}

pub(super) fn lifted<A>(table: &Table, pieces: &Pieces, passes: bool) -> Scene<A> {
    let mut scene = scene(table);
    for (index, (heap, pieces)) in scene.heaps.iter_mut().zip(pieces).enumerate() {
        let (size, key) = (heap.size(), heap.key);
        *heap = Heap::changing(index, size, pieces.first().copied().unwrap_or(0));
        heap.key = key;
        if pieces.len() > 1 {
            show_broken(heap, size, pieces);
        } else if pieces.is_empty() && table.splits() {
            heap.dimmed = true;
            heap.caption = format!("{} → ✗", number(size));
        }
    }
    if let Some(token) = &mut scene.token {
        token.picked = passes;
    }
    scene
}

/// The pieces stand apart in alternate colours, under any counter that the break costs.
fn show_broken<A>(heap: &mut Heap<A>, size: u64, pieces: &[u64]) {
    let toll = (size.saturating_sub(pieces.iter().sum()), Look::Picked);
    let looks = [Look::Plain, Look::Picked].into_iter().cycle();
    let parts = pieces.iter().copied().zip(looks).chain([toll]);
    let parts = parts.map(|(count, look)| Part { count, look });
    heap.parts = parts.filter(|part| part.count > 0).collect();
    let sizes: Vec<String> = pieces.iter().map(|&piece| number(piece)).collect();
    heap.caption = sizes.join(" + ");
}

/// A board that reaches to `corner`, in rules that have a queen.
pub fn board<A>(table: &Table, corner: Square) -> Option<Board<A>> {
    let (rules, queen) = (table.rules(), table.square()?);
    let squares = rules.moves(table.position());
    let squares = squares.filter_map(|to| Square::try_from(rules.heaps(&to)).ok());
    Some(Board {
        corner,
        queen,
        reachable: squares.filter(|&square| square != queen).collect(),
        winning: None,
        aim: None,
        caption: None,
        control: None,
        grab: None,
    })
}
