//! Any ruleset's position as it stands on the stage: as heaps, on squares, as games side by side,
//! or as a queen on a board.

use super::squares;
use crate::model::play::{GraphDrawing, Pieces, Square, Table};
use crate::rules::{MoveStyle, Order};
use crate::view::{Board, Floor, Heap, Look, Part, Scene, Token};
use crate::words::{number, part_name};

/// How far apart the heaps' keys are from one game of a sum to the next.
const KEYS_A_PART: u64 = 1 << 32;

pub fn scene<A>(table: &Table) -> Scene<A> {
    preview(table, None)
}

/// The boards of a sum's games, as one scene.
pub(super) fn side_by_side<A>(table: &Table, mut boards: Vec<Scene<A>>) -> Scene<A> {
    for (index, (board, part)) in boards.iter_mut().zip(table.parts()).enumerate() {
        let name = match part.rules().is_over(part.position()) {
            true => "No move left".to_owned(),
            false => part.rules().short_name(),
        };
        board.title = format!("{} · {name}", part_name(index));
        (board.heaps.iter_mut()).for_each(|heap| heap.key += KEYS_A_PART * (index as u64 + 1));
    }
    Scene::side_by_side(boards)
}

fn heaps<A>(table: &Table) -> Scene<A> {
    let (rules, position) = (table.rules(), table.position());
    let mut scene = Scene::new(table.heaps());
    let graph = rules.shape().graph.as_ref();
    let is_stairs = rules.shape().style == MoveStyle::Downstairs;
    for (index, (heap, &key)) in scene.heaps.iter_mut().zip(table.keys()).enumerate() {
        heap.key = key;
        if is_stairs || (rules.size_name(index).is_some() && graph.is_none()) {
            heap.name = rules.full_name(index);
        }
    }
    scene.floor = match rules.shape().order {
        Order::Ring => Floor::Ring,
        _ if is_stairs => Floor::Stairs,
        _ if let Some(graph) = graph => {
            let marker = rules.shape().split(position).1.first();
            Floor::Graph(GraphDrawing::new(
                graph,
                marker.map(|&vertex| vertex as usize),
            ))
        }
        _ => Floor::Row,
    };
    scene.red_heights = rules.red_heights(position);
    let token = |label: &str, face, spent| Token {
        label: label.to_owned(),
        face,
        picked: false,
        spent,
        wins: None,
        control: None,
    };
    scene.token = match rules.shape().style {
        MoveStyle::Roll => Some(token(
            "Die",
            Some(position.get(2).copied().unwrap_or(0)),
            false,
        )),
        _ => (rules.pass_unspent(position)).map(|unspent| token("Pass", None, !unspent)),
    };
    scene
}

/// `Heaps: A 3, B 4, C 5`.
pub fn spoken(table: &Table) -> String {
    scene::<()>(table).spoken()
}

/// A scene of the table, with the move that leads to `next`, if there is one, lifted but not yet made.
pub fn preview<A>(table: &Table, next: Option<&Table>) -> Scene<A> {
    if table.rules().is_sum() {
        let board = |(index, part): (usize, &Table)| {
            let next = next.and_then(|next| next.parts().get(index));
            preview(part, next.filter(|next| next.position() != part.position()))
        };
        return side_by_side(table, table.parts().iter().enumerate().map(board).collect());
    }
    if let Some(squares) = table.squares() {
        return Scene::on(Floor::Squares(squares::tiling(table, &squares, next)));
    }
    let Some(next) = next else {
        return heaps(table);
    };
    let pass = |table: &Table| table.rules().pass_unspent(table.position());
    lifted(table, next.last_pieces(), pass(table) != pass(next))
}

pub(super) fn lifted<A>(table: &Table, pieces: &Pieces, passes: bool) -> Scene<A> {
    let mut scene = heaps(table);
    for (index, (heap, pieces)) in scene.heaps.iter_mut().zip(pieces).enumerate() {
        let size = heap.size();
        let Heap::<A> { parts, caption, .. } =
            Heap::changing(index, size, pieces.first().copied().unwrap_or(0));
        (heap.parts, heap.caption) = (parts, caption);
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
