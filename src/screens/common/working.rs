//! A working on the screen: its step on the stage, its answer beside that, and its buttons.

use std::time::Duration;

use super::table;
use crate::model::explain::{
    Branch, Diagram, Naming, Original, Pairing, Step, Working, WorkingAction,
};
use crate::model::play::{Lay, Table};
use crate::rules::powers;
use crate::view::{
    Block, Control, Glow, Heap, Icon, Look, Part, Rank, Scene, Screen, Stage, StageId, Tone,
};
use crate::words::number;

/// The first key of the Nim heaps that a position is worth, which no real heap has.
const WORTH_KEY: u64 = 1 << 48;

const UP: &str = "working-up";

/// Puts the present step on the stage, and brings on the next when it is due.
pub fn show<A>(
    screen: &mut Screen<A>,
    id: StageId,
    working: &Working,
    wrap: fn(WorkingAction) -> A,
) {
    screen.show(id, Stage::Table(scene(working)));
    // Each place in the tree is a screen of its own, which begins at the top.
    for branch in working.path() {
        screen.id += &format!("/{branch}");
        screen.first_focus = Some(UP.to_owned());
    }
    match working.is_searching() {
        true => screen.send_after(Some(Duration::ZERO), wrap(WorkingAction::Continue)),
        false => screen.send_after(working.hold(), wrap(WorkingAction::Play)),
    }
}

pub fn scene<A>(working: &Working) -> Scene<A> {
    let Step {
        diagram,
        original,
        caption,
        ..
    } = working.step();
    let mut scene = match diagram {
        Diagram::Heaps(heaps) => Scene::new(heaps),
        Diagram::Lifting(heaps, take) => Scene::lifting(heaps, *take),
        Diagram::Pairing(pairing) if pairing.naming == Naming::Letters => paired(pairing),
        Diagram::Pairing(pairing) => as_worths(paired(pairing), pairing.naming),
        Diagram::Table(table, next) => table::preview(table, next.as_deref()),
        Diagram::Valued(table, values) => valued(table, values),
        Diagram::Worths {
            sizes,
            made,
            naming,
            change,
        } => {
            let heap = |(index, &size): (usize, &u64)| match *change {
                _ if index >= *made => Heap {
                    caption: "?".to_owned(),
                    ..Heap::new(index, 0)
                },
                Some((changed, target)) if changed == index => Heap::changing(index, size, target),
                _ => Heap::new(index, size),
            };
            let heaps = sizes.iter().enumerate().map(heap).collect();
            as_worths(
                Scene {
                    heaps,
                    ..Scene::new(&[])
                },
                *naming,
            )
        }
    };
    if let Some(original) = original {
        scene = Scene::side_by_side(vec![lit(original), scene]);
    }
    (scene.caption, scene.taker) = (Some(caption.clone()), working.step().taker);
    scene
}

fn as_worths<A>(mut scene: Scene<A>, naming: Naming) -> Scene<A> {
    for (index, heap) in scene.heaps.iter_mut().enumerate() {
        (heap.key, heap.name) = (WORTH_KEY + index as u64, naming.name(index));
    }
    scene
}

/// A sum whose first games have each given way to the Nim heap that it is worth.
fn valued<A>(table: &Table, values: &[u64]) -> Scene<A> {
    let mut scene = table::scene(table);
    let worths = as_worths(Scene::new(values), Naming::Numerals).heaps;
    for (board, mut heap) in scene.parts.iter_mut().zip(worths) {
        heap.name = format!("Worth {}", number(heap.size()));
        *board = Scene {
            heaps: vec![heap],
            title: std::mem::take(&mut board.title),
            stands_for: Some(board.footprint()),
            ..Scene::new(&[])
        };
    }
    scene
}

/// The real board, with the squares or the heap picked out that are about to give a Nim heap.
fn lit<A>(Original { table, lit }: &Original) -> Scene<A> {
    let mut scene = table::scene(table);
    for (_, heap) in (0..)
        .zip(&mut scene.heaps)
        .filter(|(index, _)| lit.contains(index))
    {
        heap.parts
            .iter_mut()
            .for_each(|part| part.look = Look::Picked);
    }
    if let Some(tiling) = scene.tiling_mut() {
        // A row of skittles is worth a heap, but does not spell one out.
        // Nor does one strip of several, which is counted by its row.
        let axis = usize::from(tiling.frame.lay != Lay::Strip);
        let glow = if tiling.rows.is_empty() && axis == 0 {
            Glow::Counted
        } else {
            Glow::Lit
        };
        let tiles = tiling
            .tiles
            .iter_mut()
            .filter(|tile| lit.contains(&tile.square[axis]));
        tiles.for_each(|tile| tile.glow = glow);
    }
    scene
}

/// Heaps in blocks of powers of two, lit or grey as their pairing off has got to them.
pub fn paired<A>(pairing: &Pairing) -> Scene<A> {
    let mut scene = Scene::new(&pairing.heaps);
    for (index, heap) in scene.heaps.iter_mut().enumerate() {
        let part = |count: u64| {
            let stays = pairing.left_over(count).contains(&index);
            let look = match (
                pairing.done & count != 0,
                pairing.active == Some(count),
                stays,
            ) {
                (true, _, false) => Look::Cancelled,
                (true, true, true) | (false, true, false) => Look::Lit,
                _ => Look::Power,
            };
            Part { count, look }
        };
        heap.parts = powers(heap.size()).map(part).collect();
    }
    scene
}

/// The binary table, the answer and its reason. Only the table's cells change from step to step.
/// `answer_first` is for a miss, where the table would push the answer off a small screen.
pub fn blocks<A>(working: &Working, answer_first: bool) -> Vec<Block<A>> {
    let conclusion = working.conclusion();
    if working.is_searching() {
        return vec![Block::quiet(&conclusion.answer)];
    }
    let mut blocks = vec![
        Block::Heading(conclusion.answer.clone(), Rank::Section, Tone::Right),
        Block::text(&conclusion.why),
    ];
    if !conclusion.also.is_empty() {
        blocks.push(Block::quiet(&conclusion.also));
    }
    if let Some(table) = working.step().table.clone() {
        blocks.insert(answer_first.into(), Block::Binary(table));
    } else if !working.refutation().is_empty() && !working.is_by_play() {
        // Without a table, the opponent's reply is the working, so it stays in view.
        blocks.push(Block::quiet(working.refutation()));
    }
    blocks
}

/// The same, and then the options or parts that the player can step down into, and the way back up.
pub fn tree<A>(
    working: &Working,
    answer_first: bool,
    wrap: fn(WorkingAction) -> A,
) -> Vec<Block<A>> {
    let (path, branches) = (working.path().collect::<Vec<_>>(), working.branches());
    let mut all = Vec::new();
    if !path.is_empty() {
        let up = Control::new(UP, "Back up", wrap(WorkingAction::Ascend));
        all.push(Block::Cards(vec![
            up.detail(format!("You are in: {}", path.join(" → "))),
        ]));
    }
    all.extend(blocks(working, answer_first));
    let branch = |(index, branch): (usize, &Branch)| {
        let down = Control::new(
            format!("branch-{index}"),
            &branch.label,
            wrap(WorkingAction::Descend(index)),
        );
        down.detail(&branch.detail).enabled(branch.table.is_some())
    };
    if !branches.list.is_empty() {
        all.push(Block::quiet(&branches.heading));
        all.push(Block::Cards(
            branches.list.iter().enumerate().map(branch).collect(),
        ));
    }
    all
}

/// Back, play or pause, forward and skip.
pub fn controls<A>(working: &Working, wrap: fn(WorkingAction) -> A) -> Vec<Control<A>> {
    use WorkingAction::{Back, Forward, Pause, Play, Skip};
    let button = |id, label, icon, action| Control::new(id, label, wrap(action)).icon(icon);
    let (at_start, at_end) = (working.is_at_start(), working.is_at_end());
    let (label, icon, action) = match working.hold() {
        Some(_) => ("Pause the working", Icon::Pause, Pause),
        None if at_end => ("Replay the working", Icon::Replay, Play),
        None => ("Play the working", Icon::Play, Play),
    };
    vec![
        button("working-back", "Step back", Icon::StepBack, Back).enabled(!at_start),
        button("working-play", label, icon, action).enabled(!(at_start && at_end)),
        button("working-on", "Step on", Icon::StepOn, Forward).enabled(!at_end),
        button("working-skip", "Skip the working", Icon::SkipToEnd, Skip).enabled(!at_end),
    ]
}
